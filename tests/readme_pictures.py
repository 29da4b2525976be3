"""Film the README's pictures in the real game: python -m tests.readme_pictures"""

import os
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from bsgame.core import Manner, Stand
from tests.games import deal_of, play
from tests.ui.rig import open_app
from tests.ui.tables import Puppet, settle, sit, table_for, until

FOLDER = Path(__file__).parent.parent / "docs" / "images"
FRAME_SECONDS = 0.05
HANDS = (
    "2C 3D 4H 5S 7C 7D 9H 10C JD QS KH AS 8C",
    "3C 3H 6C 6D 8D 8H 9C 10D JC QC KC AC 5C",
    "4C 4D 7H 7S 8S 9D 10H JH QD KD AD 5D 2D",
    "5H 6H 6S 2H 2S 3S 4S 9S 10S JS QH KS AH",
)
SO_FAR = ((0, "2C"), (1, "3C 3H"), (2, "4C 4D"), (3, "5H"), (0, "9H"))


def sly_is_about_to_lie(size):
    driver = open_app(size)
    actions = []
    for rank, (seat, laid) in enumerate(SO_FAR, 2):
        actions += [play(seat, laid, rank), Stand()]
    sly = Puppet(play(1, "QC KC", 7, manner=Manner.CONFIDENT))
    sit(driver, table_for(4), deal_of(*HANDS), actions, bots={1: sly})
    settle(driver)
    return driver


def screenshot():
    driver = sly_is_about_to_lie((1600, 900))
    until(driver, "call")
    driver.wait(2)
    settle(driver)
    pygame.image.save(driver.app.screen.surface, FOLDER / "table.png")


def clip():
    driver, frames = sly_is_about_to_lie((1280, 720)), []
    scene = driver.app.scene

    def film(done):
        while not done():
            driver.step(FRAME_SECONDS)
            settle(driver)
            surface = driver.app.screen.surface
            frame = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            frames.append(frame.resize((800, 450), Image.Resampling.LANCZOS))

    film(lambda: scene.match.window and scene.match.window.elapsed > 1.2)
    driver.click("call")
    film(lambda: scene.playback.beat is None)
    # One palette for all, so that what stands still costs nothing from frame to frame.
    samples = frames[:: len(frames) // 8]
    strip = Image.new("RGB", (800, 450 * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, 450 * index))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "call.gif", append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["BSGAME_HOME"] = home
        screenshot()
        clip()
