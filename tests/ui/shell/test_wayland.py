"""The game under a real Wayland compositor at scale 2, with no X display to fall back on.

Weston's headless output has no mouse, so for clicks it shows itself on a virtual X display.
"""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.desktop import (
    FROM_SOURCE,
    PATIENCE,
    needs,
    open_desktop,
    players_environment,
    started,
    wait_for,
)
from tests.player import Player

POINTS, PIXELS = (800, 500), (1600, 1000)
REPORT = """
import pygame
from bsgame.cli import main
from bsgame.ui.shell.app import App

def report(app):
    for _ in range(5):
        app.step(0.2)
    print(pygame.display.get_driver(), app.screen.density, *app.frame.pixels)

App.run = report
raise SystemExit(main([]))
"""


@contextmanager
def weston(backend, shell, start=started):
    """Gives the environment of a player on that desktop."""
    size = (f"--width={POINTS[0]}", f"--height={POINTS[1]}", "--scale=2")
    parts = (f"--backend={backend}-backend.so", f"--shell={shell}-shell.so", "--use-pixman")
    command = ("weston", *parts, *size, "--socket=wayland-0", "--no-config", "--idle-time=0")
    # Not pytest's folder, whose path can be too long for a socket.
    with TemporaryDirectory() as sockets:
        environment = {**players_environment(), "XDG_RUNTIME_DIR": sockets}
        environment.pop("DISPLAY", None)
        with start(command, environment, stderr=subprocess.DEVNULL):
            wait_for("weston", Path(sockets, "wayland-0").exists)
            yield {**environment, "WAYLAND_DISPLAY": "wayland-0"}


def test_it_draws_every_pixel_and_takes_clicks_and_keys(home, tmp_path):
    """`Player` clicks a control only once it is shown as sharply as the game can draw it."""
    needs("weston")
    with (
        open_desktop(PIXELS) as desktop,
        weston("x11", "kiosk", desktop.running) as environment,
        started(FROM_SOURCE, environment) as game,
    ):
        player = Player(desktop.window(), home, tmp_path)
        assert player.window.place.size == PIXELS
        # Weston draws the pointer, which must not lie on the next control.
        player.click("name.i_doubt_it", then="skip")
        player.click("skip", then="play")
        player.click("setup", then="deal")
        player.key("escape")
        player.click("quit")
        assert game.wait(PATIENCE) == 0


def test_it_opens_at_its_remembered_size_on_a_headless_desktop(home):
    needs("weston")
    home.mkdir()
    (home / "window.json").write_text('{"x": 20, "y": 40, "width": 700, "height": 420}')
    with weston("headless", "desktop") as environment:
        command = (sys.executable, "-c", REPORT)
        said = subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE)
    assert said.split() == ["wayland", "2.0", "1400", "840"]
