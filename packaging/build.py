"""Builds the executable for the system that this runs on, into dist/."""

import argparse
import platform
import shutil
import sys
import tarfile
import venv
from functools import partial
from pathlib import Path

import toolchain
from toolchain import DIST, HERE, REQUIREMENTS, ROOT, VERSION, run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--portable",
        action="store_true",
        help="on Linux, fail unless the result runs on glibc 2.28 (needs micromamba)",
    )
    portable = parser.parse_args().portable
    linux = sys.platform == "linux"
    if linux:
        toolchain.need("objdump", "Install binutils.")
    if linux and (portable or shutil.which("micromamba")):
        python = toolchain.cached("conda", _make_conda) / "bin" / "python"
    else:
        python = _python_in(toolchain.cached(f"venv-{platform.python_version()}", _make_venv))
    work = toolchain.stage(sys.platform, python)
    toolchain.freeze(work, partial(run, python))
    audit = partial(run, python, "-I", HERE / "audit.py")
    if linux:
        audit(DIST / "bsgame", *(["--portable"] if portable else []))
        print(f"Made {_archive_for_linux(work)}")
    elif platform.system() == "Darwin":
        audit(_archive_for_macos())
    else:
        audit(DIST / "bsgame.exe")


def _make_conda(folder: Path) -> None:
    """conda-forge builds its Python against an old glibc, and a distribution against its own."""
    toolchain.conda_python(folder)
    toolchain.pip_install(folder / "bin" / "python", "--requirement", REQUIREMENTS)


def _make_venv(folder: Path) -> None:
    venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    toolchain.pip_install(_python_in(folder), "--requirement", REQUIREMENTS)


def _python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _archive_for_linux(work: Path) -> Path:
    """Unlike a bare download, an archive keeps the right to run."""
    path = DIST / f"bsgame-{VERSION}-linux-{platform.machine()}.tar.gz"
    contents = {
        DIST / "bsgame": 0o755,
        HERE / "linux" / "install.sh": 0o755,
        HERE / "linux" / "bsgame.desktop": 0o644,
        work / "bsgame.png": 0o644,
        ROOT / "LICENSE": 0o644,
    }
    with tarfile.open(path, "w:gz") as archive:
        for source, mode in contents.items():
            entry, status = tarfile.TarInfo(f"bsgame-{VERSION}/{source.name}"), source.stat()
            entry.size, entry.mtime, entry.mode = status.st_size, int(status.st_mtime), mode
            with source.open("rb") as file:
                archive.addfile(entry, file)
    return path


def _archive_for_macos() -> Path:
    path = DIST / f"bsgame-{VERSION}-macos-{platform.machine()}.zip"
    # ditto keeps the bundle's links, without which its signature would not hold.
    run("ditto", "-c", "-k", "--keepParent", DIST / "bsgame.app", path)
    return path


if __name__ == "__main__":
    main()
