"""Builds dist/bsgame.exe on Linux, by running the Windows Python under Wine."""

import argparse
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import toolchain
from toolchain import CACHE, DIST, HERE, REQUIREMENTS, Word

_ONLY_ON_WINDOWS = '; sys_platform == "win32"'


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    toolchain.need("wine", "On Debian: apt-get install --no-install-recommends wine wine64")
    toolchain.need("xvfb-run", "On Debian: apt-get install xvfb xauth")
    home = toolchain.cached("windows", _make_python)
    python = partial(_run_python, home)
    toolchain.freeze(toolchain.stage("wine", sys.executable), python)
    python("-I", HERE / "audit.py", DIST / "bsgame.exe")


def _make_python(folder: Path) -> None:
    toolchain.conda_python(folder, "--platform", "win-64")
    # Wine would take it for Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    # pip judges markers by the system that it runs on, whichever it installs for.
    pins = folder / "requirements.txt"
    pins.write_text(REQUIREMENTS.read_text().replace(_ONLY_ON_WINDOWS, ""))
    toolchain.pip_install(
        sys.executable,
        *("--target", folder / "Lib" / "site-packages", "--upgrade", "--no-compile"),
        *("--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"),
        *("--requirement", pins),
    )


def _run_python(home: Path, *arguments: Word) -> None:
    wine = {
        "WINEPREFIX": str(CACHE / "wine"),
        "WINEPATH": ";".join(map(_as_windows, (home, home / "Library" / "bin"))),
        "WINEDEBUG": "-all",
        # No offer to download .NET or a browser, and no debugger waiting for a click.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d",
        "LC_ALL": "C.UTF-8",
    }
    # Wine's server must be gone before its display is.
    script = 'wine "$@"; status=$?; wineserver --wait; exit $status'
    command = ["xvfb-run", "--auto-servernum", "sh", "-c", script, "sh"]
    # Under Wine, Python starts only if its output is a pipe or a terminal.
    done = subprocess.run(
        [*command, *map(_as_windows, (home / "python.exe", *arguments))],
        env={**os.environ, **wine},
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    print(done.stdout.decode(errors="replace"), end="")
    if done.returncode:
        sys.exit(f"The build stopped: status {done.returncode} from Python under Wine")


def _as_windows(word: Word) -> str:
    return "Z:" + str(word).replace("/", "\\") if isinstance(word, Path) else word


if __name__ == "__main__":
    main()
