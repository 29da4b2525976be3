"""Showing a folder in the desktop's own file manager."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_SECONDS_TO_FAIL = 0.3


def show_folder(folder: Path) -> bool:
    """Make the folder if need be, and open it. False if this desktop cannot."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())]
            quiet = subprocess.DEVNULL
            opener = subprocess.Popen(
                command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )
            # Some openers last as long as the window that they open.
            with suppress(subprocess.TimeoutExpired):
                return opener.wait(_SECONDS_TO_FAIL) == 0
    except OSError:
        return False
    return True
