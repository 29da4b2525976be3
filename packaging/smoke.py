"""Tries a built executable on this system's own desktop. Needs only the standard library."""

import argparse
import os
import re
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

_PATIENCE = 180
_BOT = "from bsgame.bots.baselines import Honest as make\n"
_SHORT_GAME = "aside = 46\nplay_limit = 4\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path)
    program = parser.parse_args().executable.resolve()
    # The game refuses a display that shows nothing, unless it is told to use one.
    for name in [name for name in os.environ if name.startswith("SDL_")]:
        del os.environ[name]
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        os.environ["BSGAME_HOME"] = str(folder / "home")
        (folder / "mine.py").write_text(_BOT)
        (folder / "short.toml").write_text(_SHORT_GAME)
        _command(folder, program, "--self-test")
        _command(folder, program, "simulate", "--seats", "mine:make,sly", "--games", "40")
        _play_in_a_window(folder, program)
        _serve_a_phone(folder, program)


def _command(folder: Path, *words: str | Path) -> None:
    # Through a pipe, since a windowed program has no other way to speak.
    done = subprocess.run(words, cwd=folder, capture_output=True, timeout=_PATIENCE, check=False)
    print((done.stdout + done.stderr).decode("ascii", "backslashreplace"), end="")
    if done.returncode:
        sys.exit(f"{words[1]} ended with status {done.returncode}")


def _play_in_a_window(folder: Path, program: Path) -> None:
    words = (program, "--seats", "mine:make,sly,duke", "--rules", "short.toml")
    game, deadline = subprocess.Popen(words, cwd=folder), time.monotonic() + _PATIENCE
    try:
        while not any(folder.glob("home/games/*.json")):
            if logs := [log.read_text("utf-8") for log in folder.glob("home/logs/*.log")]:
                sys.exit("\n".join(logs))
            if game.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"No game was finished in the window; its status is {game.returncode}")
            time.sleep(0.2)
    finally:
        _end(game)
    print("It played a game in a real window.")


def _serve_a_phone(folder: Path, program: Path) -> None:
    game = subprocess.Popen(
        (program, "--phones", "127.0.0.1:0"), cwd=folder, stdout=subprocess.PIPE
    )
    try:
        assert game.stdout
        if not (link := re.search(rb"http://([\d.:]+)", game.stdout.readline())):
            sys.exit("--phones printed no link")
        page = HTTPConnection(link[1].decode(), timeout=_PATIENCE)
        page.request("GET", "/")
        if b"page.js" not in page.getresponse().read():
            sys.exit("--phones served no page")
    finally:
        _end(game)
    print("It served the phones' page.")


def _end(game: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(game.pid)], check=False)
    game.terminate()
    game.wait(_PATIENCE)


if __name__ == "__main__":
    main()
