"""The notices and the leaving out, against the pygame-ce that is installed."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"
PYGAME = Path(pygame.__file__).parent
WHEELS = PYGAME.with_name("pygame_ce.libs")
libraries = SimpleNamespace(**runpy.run_path(str(PACKAGING / "libraries.py")))
KNOWN = {library.name: library for library in libraries.known()}
on_linux = pytest.mark.skipif(not WHEELS.is_dir(), reason="it reads the Linux wheel's libraries")

USE_EVERYTHING = """
import io, pathlib, sys
import pygame, pygame.freetype

pygame.init()
for name in ("house_lo.wav", "house_lo.opus"):
    path = pathlib.Path(sys.argv[1], name)
    assert pygame.mixer.Sound(path).get_length() > 1
    pygame.mixer.music.load(path)
    pygame.mixer.music.play()
    pygame.time.wait(50)
square = b'<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>'
pygame.image.save(pygame.image.load_sized_svg(io.BytesIO(square), (8, 8)), "square.png")
assert pygame.image.load("square.png").get_at((4, 4)) == pygame.Color("red")
pygame.image.save(pygame.image.load("square.png"), io.BytesIO(), "jpg")
assert pygame.Font().render("Lie", True, "red").width
pygame.quit()
print(pathlib.Path("/proc/self/maps").read_text())
"""


def test_every_library_has_its_own_text_and_every_lgpl_one_its_exact_source():
    for library in KNOWN.values():
        notice = library.notice()
        assert len(notice) > 500, library.name
        if "LESSER GENERAL PUBLIC LICENSE" in notice:
            assert library.version in library.source != "", library.name
            assert library.source in notice
    used = {name for library in KNOWN.values() for name in library.texts} | {"python-parts"}
    assert {path.stem for path in (PACKAGING / "licences").iterdir()} == used


def test_the_notices_are_those_of_the_pinned_pygame():
    pins = (PACKAGING / "requirements.txt").read_text().split()
    assert f"pygame-ce=={KNOWN['pygame-ce'].version}" in pins


@on_linux
@pytest.mark.skipif(pygame.__version__ != KNOWN["pygame-ce"].version, reason="it is not the pin")
def test_the_sources_are_of_the_versions_in_the_wheel():
    assert KNOWN["SDL_mixer"].version == ".".join(map(str, pygame.mixer.get_sdl_mixer_version()))
    for name in ("FluidSynth", "libsndfile", "mpg123"):
        (binary,) = (path for path in WHEELS.iterdir() if KNOWN[name].is_in(path.name))
        assert KNOWN[name].version.encode() + b"\0" in binary.read_bytes()


@pytest.mark.parametrize(
    "binary", ["/x/pygame_ce.libs/libnew.so.1", "/x/pygame/.dylibs/new.dylib", r"C:\pygame\new.dll"]
)
def test_a_library_with_no_notice_stops_the_build(binary):
    with pytest.raises(SystemExit, match="new"):
        libraries.among([binary])


@on_linux
def test_pygame_works_without_the_spare_libraries_and_still_decodes_opus(tmp_path):
    unlink = runpy.run_path(str(PACKAGING / "unlink.py"))["unlink"]
    shutil.copytree(PYGAME, tmp_path / "pygame", ignore=shutil.ignore_patterns("docs", "tests"))
    (tmp_path / WHEELS.name).mkdir()
    for path in WHEELS.iterdir():
        copy = tmp_path / WHEELS.name / path.name
        if not libraries.is_spare(path.name) and not unlink(path, copy, libraries.is_spare):
            shutil.copy(path, copy)
    command = [sys.executable, "-c", USE_EVERYTHING, PYGAME / "examples" / "data"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"{tmp_path / WHEELS.name}/libSDL2_mixer" in done.stdout
    assert "fluidsynth" not in done.stdout
