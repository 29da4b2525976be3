"""Films the README's pictures in the real game: python packaging/media/make_pictures.py [FOLDER]"""

import argparse
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from bsgame.bots.roster import make_bot
from bsgame.core import Action, Card, Deal, Discard, Manner, Pass, Play, Rank, Rules, Stand, View
from bsgame.match.match import Match
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.record import Record
from bsgame.model.settings import Settings
from bsgame.model.table import table_of
from bsgame.storage.store import Store
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.driver import Driver
from bsgame.ui.shell.screen import Screen

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "images"
FRAME_SECONDS = 0.05
CLIP_SIZE = (800, 450)
SECONDS_BEFORE_CALL = 1.2
SEED = 1
HANDS = (
    "2C 3D 4H 5S 7C 7D 9H 10C JD QS KH AS 8C",
    "3C 3H 6C 6D 8D 8H 9C 10D JC QC KC AC 5C",
    "4C 4D 7H 7S 8S 9D 10H JH QD KD AD 5D 2D",
    "5H 6H 6S 2H 2S 3S 4S 9S 10S JS QH KS AH",
)
SO_FAR = ((0, "2C"), (1, "3C 3H"), (2, "4C 4D"), (3, "5H"), (0, "9H"))


class Actor:
    """Tells Sly's lie when it can, and otherwise plays honestly. It never calls."""

    def take_turn(self, view: View) -> Play | Pass | Discard:
        lie = Play(1, cards("QC KC"), Rank.SEVEN, 2, Manner.CONFIDENT)
        return make_bot("honest", Random(0)).take_turn(view) if view.refusal(lie) else lie

    def wants_call(self, view: View) -> bool:
        return False


def cards(names: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, names.split()))


@contextmanager
def sly_is_about_to_lie(size: tuple[int, int]) -> Iterator[tuple[Driver, TableScene]]:
    actions: list[Action] = []
    for rank, (seat, laid) in zip(Rank, SO_FAR, strict=False):
        actions += [Play(seat, cards(laid), rank, len(cards(laid))), Stand()]
    table = table_of([None, *CHARACTER_IDS[:3]], "medium", Rules(), Random(0))
    record = Record(table, Deal(tuple(map(cards, HANDS)), first=0), tuple(actions))
    pygame.display.init()
    with TemporaryDirectory() as home:
        store = Store(home)
        store.save_settings(Settings(volume=0))
        with closing(App(Screen(size), store)) as app:
            bots = dict.fromkeys((1, 2, 3), Actor())
            scene = TableScene(
                app, Match(record, store, app.settings, SEED, bots), lambda record: None, SEED
            )
            app.push(scene)
            driver = Driver(app)
            driver.step()
            yield driver, scene


def painted(driver: Driver) -> pygame.Surface:
    """The screen once every picture on it is painted, which takes a few frames but no time."""
    unchanged = 0
    while unchanged < 4:
        before = driver.app.frame.sprites
        driver.app.redraw()
        driver.step()
        unchanged = unchanged + 1 if driver.app.frame.sprites == before else 0
    return driver.app.screen.surface


def screenshot(path: Path) -> None:
    with sly_is_about_to_lie((1600, 900)) as (driver, _):
        driver.wait_until(lambda: driver.has("call"))
        driver.wait(2)
        pygame.image.save(painted(driver), path)


def film(driver: Driver, done: Callable[[], bool]) -> Iterator[Image.Image]:
    while not done():
        driver.step(FRAME_SECONDS)
        surface = painted(driver)
        frame = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        yield frame.resize(CLIP_SIZE, Image.Resampling.LANCZOS)


def clip(path: Path) -> None:
    with sly_is_about_to_lie((1280, 720)) as (driver, scene):
        frames = [*film(driver, lambda: driver.has("call") and scene.playback.beat is None)]
        calls_at = driver.app.now + SECONDS_BEFORE_CALL
        frames += film(driver, lambda: driver.app.now > calls_at)
        driver.click("call")
        frames += film(driver, lambda: scene.playback.beat is None)
    # One palette for all, so that what stands still costs nothing from frame to frame.
    samples = frames[:: len(frames) // 8]
    width, height = CLIP_SIZE
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, height * index))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Film the README's pictures.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    screenshot(folder / "table.png")
    clip(folder / "call.gif")
