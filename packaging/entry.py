"""Where an executable starts."""

import sys

from bsgame.cli import main


def join_console() -> None:
    """A windowed program gets no streams from cmd or PowerShell, so a command would say nothing."""
    if sys.platform == "win32" and sys.argv[1:] and None in (sys.stdout, sys.stderr):
        import ctypes

        parent_process = -1
        if ctypes.windll.kernel32.AttachConsole(parent_process):
            console = open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: PTH123, SIM115
            sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


if __name__ == "__main__":
    join_console()
    sys.exit(main())
