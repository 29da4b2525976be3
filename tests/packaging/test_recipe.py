"""The parts of a build that need no build. .ci/run makes and runs the real thing."""

import configparser
import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PACKAGING = ROOT / "packaging"
audit = SimpleNamespace(**runpy.run_path(str(PACKAGING / "audit.py")))


def test_every_dependency_is_pinned_to_a_version_that_the_project_accepts():
    lines = (PACKAGING / "requirements.txt").read_text().splitlines()
    pins = {}
    for pin in (Requirement(line) for line in lines if line and not line.startswith("#")):
        (exactly,) = pin.specifier
        assert exactly.operator == "=="
        pins[canonicalize_name(pin.name)] = exactly.version
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, project["dependencies"]):
        assert pins[canonicalize_name(needed.name)] in needed.specifier


@pytest.mark.parametrize(
    ("headers", "newest"),
    [
        ("GLIBC_2.2.5 GLIBC_2.17 GLIBC_2.9 GLIBCXX_3.4.19", (2, 17)),
        ("GLIBC_2.34 GLIBC_2.4", (2, 34)),
        ("GLIBC_2.17 GLIBC_ABI_DT_RELR", (2, 36)),
    ],
)
def test_the_audit_finds_the_newest_glibc(headers, newest):
    assert audit.newest_glibc(headers) == newest


def test_the_audit_finds_a_library_that_a_player_may_lack():
    headers = "NEEDED  libc.so.6\nNEEDED  libffi.so.8\nNEEDED  libSDL2.so"
    assert audit.missing_libraries(headers, ["libs/libSDL2.so"]) == ["libffi.so.8"]


def test_the_audit_finds_what_is_spare_and_what_is_missing():
    faults = list(audit.content_faults(["numpy.core", "pygame/docs/index.html", "pygame.draw"]))
    assert faults[:3] == [
        "it holds numpy.core",
        "it holds pygame/docs/index.html",
        "it holds 0 fonts, not 4",
    ]
    assert {"it lacks the licence of Python", "it cannot decode Ogg Opus"} <= set(faults)
    unheard = "it cannot speak to a screen reader"
    assert unheard in audit.content_faults(["accesskit", "accesskit/__init__.py"])
    assert unheard not in audit.content_faults(["accesskit/accesskit.pyd"])
    faults = list(audit.content_faults(["pygame/SDL2_ttf.dll", "pygame/libxmp.dll"]))
    assert {"it lacks the licence of HarfBuzz", "it holds libxmp.dll"} <= set(faults)


@pytest.mark.skipif(sys.platform != "linux", reason="it installs a Linux menu entry")
def test_the_menu_entry_starts_the_installed_program(tmp_path):
    unpacked = shutil.copytree(PACKAGING / "linux", tmp_path / "my downloads")
    for name in ("bsgame", "bsgame.png"):
        (unpacked / name).touch()
    user = tmp_path / "Zoë & co"
    environment = {"HOME": str(user), "PATH": os.defpath}
    subprocess.run(["sh", unpacked / "install.sh"], env=environment, check=True)
    entry = configparser.ConfigParser()
    entry.read(user / ".local/share/applications/bsgame.desktop", encoding="utf-8")
    assert os.access(entry["Desktop Entry"]["Exec"].strip('"'), os.X_OK)
    assert list(user.rglob(entry["Desktop Entry"]["Icon"] + ".png"))
