"""Whether a screen reader is running.

That the window's tree is asked for does not tell: input methods and window managers ask too.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x00100000


def reader_is_running() -> bool:
    """It can take some milliseconds. The variable is for a reader that is not recognised."""
    if told := os.environ.get("BSGAME_READER"):
        return told != "0"
    with suppress(OSError):
        return _is_found()
    return False


if sys.platform == "win32":

    def _is_found() -> bool:
        """NVDA and JAWS raise the system's flag. Narrator holds a mutex instead."""
        import ctypes

        flag, kernel = ctypes.c_int(), ctypes.windll.kernel32
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        return bool(flag.value or narrator)

elif sys.platform == "darwin":

    def _is_found() -> bool:
        import subprocess

        search = ["/usr/bin/pgrep", "-x", "VoiceOver"]
        return subprocess.run(search, capture_output=True, check=False).returncode == 0

else:

    def _is_found() -> bool:
        for process in Path("/proc").iterdir():
            with suppress(OSError):
                if process.name.isdigit() and (process / "comm").read_bytes() == b"orca\n":
                    return True
        return False
