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


def mend_process_pools_under_wine() -> None:
    """A pool wakes its manager with empty messages, on which it now and then hangs under Wine."""
    if sys.platform == "win32" and "simulate" in sys.argv:
        import ctypes
        from concurrent.futures.process import _ThreadWakeup

        def wakeup(self: _ThreadWakeup) -> None:
            if not self._closed:
                self._writer.send_bytes(b"!")

        if hasattr(ctypes.windll.ntdll, "wine_get_version"):
            _ThreadWakeup.wakeup = wakeup


if __name__ == "__main__":
    join_console()
    mend_process_pools_under_wine()
    sys.exit(main())
