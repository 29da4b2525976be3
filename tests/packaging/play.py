"""Plays a built executable by real clicks: python -m tests.packaging.play dist/bsgame[.exe]

It runs alone in a folder with spaces and accents, with no Python on the path and no audio device.
An .exe runs under Wine, in a new prefix.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from bsgame.storage.store import Store
from tests.desktop import PATIENCE, missing_tools, open_desktop, wait_for
from tests.player import Player

NO_STREAMS = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
OWN_BOT = """
import statistics

from bsgame.bots.baselines import BASELINES


def make(rng):
    return BASELINES["honest"](rng)
"""
# An own bot is the one way to get a fault into a finished executable.
BREAKING_BOT = f"""{OWN_BOT}
from bsgame.bots import own

own._plain = lambda move: 1 / 0
"""


class Installed:
    """The executable in a home of its own."""

    def __init__(self, executable, desktop, scratch, shots):
        self.desktop, self.scratch, self.shots = desktop, scratch, shots
        self.folder = scratch / "Mes jeux d’été à Zoë"
        self.folder.mkdir()
        self.command = [shutil.copy(executable, self.folder)]
        self.user = scratch / "Zoë Ångström"
        (self.user / "bin").mkdir(parents=True)
        self.environment = {
            "HOME": str(self.user),
            "PATH": str(self.user / "bin"),
            "LANG": "C.UTF-8",
            "SDL_AUDIODRIVER": "no-such-device",
        }
        self.wine = executable.suffix == ".exe"
        if self.wine:
            self.command.insert(0, shutil.which("wine"))
            self.environment |= {
                # For Wine's own scripts. A Windows program does not see this path.
                "PATH": os.defpath,
                "WINEPREFIX": str(self.user / "wine"),
                "WINEDEBUG": "-all",
                "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d",
            }
            self._wine_tool("wineboot", "--init")
            (self.home,) = (
                user / "AppData" / "Local" / "bsgame"
                for user in self.user.glob("wine/drive_c/users/*")
                if user.name != "Public"
            )
        else:
            self.home = self.user / ".local" / "share" / "bsgame"

    def close(self):
        if self.wine:
            self._wine_tool("wineserver", "--kill")
            self._wine_tool("wineserver", "--wait")

    def output(self, *words):
        """Of a command that must succeed, run in the user's folder."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with self.running(*words, **pipes) as program:
            printed = program.communicate(timeout=3 * PATIENCE)[0].decode(errors="replace")
        assert program.returncode == 0, f"status {program.returncode}: {printed}"
        return printed.strip()

    @contextmanager
    def launched(self, *words):
        """With no standard streams to speak of, as after a double click. The player must quit."""
        with self.running(*words, **NO_STREAMS) as program:
            try:
                yield Player(self.desktop.window(), self.home, self.scratch)
                assert program.wait(PATIENCE) == 0, f"it ended with status {program.returncode}"
            except BaseException:
                self.photograph("failure")
                for log in self.home.glob("logs/*.log"):
                    print(log.read_text(encoding="utf-8"))
                raise

    def photograph(self, name):
        pygame.image.save(self.desktop.picture(), self.shots / f"{name}.png")

    def running(self, *words, **streams):
        command = [*self.command, *words]
        return self.desktop.running(command, self.environment, cwd=self.user, **streams)

    def _wine_tool(self, *command):
        environment = {**self.environment, "DISPLAY": self.desktop.display}
        subprocess.run(command, env=environment, stderr=subprocess.DEVNULL, check=False)


def check_commands(game):
    print(game.output("--self-test"))
    (game.user / "my_bot.py").write_text(OWN_BOT)
    words = ("simulate", "--seats", "my_bot:make,sly,caller", "--games", "60", "--seed", "1")
    alone, shared = (game.output(*words, "--json", "--workers", count) for count in "12")
    assert json.loads(alone) == json.loads(shared), f"{alone}\ndiffers from\n{shared}"
    print("simulate runs an own bot, with the same result in one process and in two.")


def check_first_game(game):
    with game.launched() as player:
        player.click("name.bullshit", then="skip")
        player.click("skip", then="about")
        game.photograph("1-title")
        player.click("about")
        time.sleep(2)
        game.photograph("2-about")
        player.key("escape")
        player.click("setup")
        player.click("bots.1")
        player.see("deal")
        game.photograph("3-setup")
        player.click("deal")
        player.play_until("two plays", lambda: len(player.own_plays()) >= 2)
        time.sleep(1.5)
        game.photograph("4-table")
        player.key("escape")
        player.click("quit")
    (record,) = player.games().values()
    assert len(record["seats"]) == 3, "the choice of two bots was not taken"
    print("It sets a table, plays and quits.")
    return record


def check_restart(game, before):
    with game.launched() as player:
        player.see("play")
        game.photograph("5-restarted")
        plays = len(player.own_plays())
        player.click("continue")
        player.play_until("one more play", lambda: len(player.own_plays()) > plays)
        after = player.games()[before["id"]]["actions"]
        assert after[: len(before["actions"])] == before["actions"] != after
        player.key("escape")
        player.click("leave")
        player.click("play")
        player.play_until("a new game", lambda: len(player.games()) == 2)
        assert all(record["seats"] == before["seats"] for record in player.games().values())
        player.key("escape")
        player.click("quit")
    print("After a restart, Continue resumes that game and Play deals the same table.")


def check_whole_game(game):
    (game.user / "règles.toml").write_text("aside = 46\nplay_limit = 12\n")
    with game.launched("--bots", "2", "--rules", "règles.toml") as player:
        player.play_until("the end", lambda: player.games("games"))
        player.follow_to_result()
        player.see("review")
        time.sleep(2)
        game.photograph("6-result")
        player.click("menu")
        if Store(game.home).unseen_prizes():
            time.sleep(2)
            player.window.key("Escape")
        player.click("quit")
    print("It plays a short game to its result.")


def check_crash(game):
    desktop = game.desktop
    (game.user / "breaker.py").write_text(BREAKING_BOT)
    with game.running("--seats", "breaker:make,sly", **NO_STREAMS) as program:
        wait_for("the box", lambda: any(box.h < 500 for box in desktop.windows().values()))
        time.sleep(2)
        game.photograph("7-crash")
        (log,) = game.home.glob("logs/*.log")
        assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
        wait_for("the end", lambda: desktop.press_in_any_window("Return") or program.poll(), 0.5)
        assert program.returncode == 1
    print("A crash leaves a log and shows a box.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path)
    parser.add_argument("--shots", type=Path, help="where screenshots go; under build/ by default")
    arguments = parser.parse_args()
    if missing := missing_tools():
        sys.exit(f"This check needs {', '.join(missing)}.")
    shots = arguments.shots or Path("build", "shots", arguments.executable.name)
    shots.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, open_desktop() as desktop:
        game = Installed(arguments.executable, desktop, Path(scratch), shots)
        try:
            check_commands(game)
            check_restart(game, check_first_game(game))
            check_whole_game(game)
            check_crash(game)
        finally:
            game.close()
        assert len(list(game.folder.iterdir())) == 1, "it left files beside itself"
    print(f"All passed. Screenshots are in {shots}.")


if __name__ == "__main__":
    main()
