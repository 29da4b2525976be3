"""The steps that every build shares. Needs only the standard library and pip."""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
REQUIREMENTS = HERE / "requirements.txt"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "bsgame-build")
VERSION: str = runpy.run_path(str(ROOT / "bsgame" / "__init__.py"))["__version__"]
# Python 3.12 aborts under Wine 8, so every executable carries 3.11.
CONDA_PYTHON = "python=3.11.16"

Word = str | Path


def run(*command: Word, env: Mapping[str, str] | None = None) -> None:
    status = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, check=False).returncode
    if status:
        sys.exit(f"The build stopped: status {status} from {' '.join(map(str, command))}")


def need(program: str, advice: str) -> None:
    if not shutil.which(program):
        sys.exit(f"This build needs {program}. {advice}")


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder of tools that later builds reuse, until a pinned version changes."""
    pins = hashlib.sha256(REQUIREMENTS.read_bytes() + CONDA_PYTHON.encode()).hexdigest()[:8]
    folder = CACHE / f"{name}-{pins}"
    if not (folder / "complete").exists():
        print(f"Setting up {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        make(folder)
        (folder / "complete").touch()
    return folder


def conda_python(folder: Path, *options: str) -> None:
    need("micromamba", "See docs/building.md.")
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "-qy", "--prefix", folder, *channel, *options, CONDA_PYTHON, "pip")


def pip_install(python: Word, *arguments: Word) -> None:
    quietly = {"PIP_ROOT_USER_ACTION": "ignore", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    command = (python, "-I", "-m", "pip", "install", "-qq", "--no-deps", *arguments)
    run(*command, env={**os.environ, **quietly})


def stage(system: str, python: Word) -> Path:
    """An empty work folder, with the game installed in its `site` as its wheel lays it out."""
    work = ROOT / "build" / system
    shutil.rmtree(work, ignore_errors=True)
    pip_install(python, "--no-compile", "--target", work / "site", ROOT)
    return work


def freeze(work: Path, python: Callable[..., None]) -> None:
    """`python` runs the target's interpreter with the arguments given."""
    folders = ("--distpath", DIST, "--workpath", work / "pyinstaller")
    options = ("--noconfirm", "--log-level", "WARN", *folders)
    python("-I", "-m", "PyInstaller", *options, HERE / "bsgame.spec", "--", work)
