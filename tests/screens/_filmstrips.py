"""Film every sign of every character at a table of ten, and shuffle the strips on to sheets.

python -m tests.screens._filmstrips FOLDER [--size 3840x2160] [--per-sheet 9] [--held]

The strips are only numbered. FOLDER.json says what each shows, for marking a reader's answers.
"""

import argparse
import json
import os
import tempfile
from pathlib import Path
from random import Random

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from bsgame.core import Manner
from bsgame.model.characters import characters
from bsgame.ui.screens.table.figures import in_pixels
from bsgame.ui.screens.table.layout import table_layout
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.render.text import lettering
from tests.screens.signs import claim
from tests.ui.rig import open_app
from tests.ui.tables import settle

FRAMES, SECONDS_APART = 7, 0.15
FADING_IN = 0.145
NUMBER_WIDTH, GAP = 56, 4


def film(driver, seat, signs, manner):
    """The seat's part of the window, pixel for pixel."""
    claim(driver, seat, signs, manner)
    ui = driver.app.frame
    place = table_layout(ui.width, ui.height, 10, 0).seats[seat]
    area = pygame.Rect(in_pixels(ui, place.portrait.union(place.plate)))
    frames = []
    for _ in range(FRAMES):
        driver.step(SECONDS_APART if frames else FADING_IN)
        settle(driver)
        frames.append(driver.app.screen.surface.subsurface(area).copy())
    return frames


def sheet(numbered):
    width, height = (side + GAP for side in numbered[0][1][0].size)
    surface = pygame.Surface((NUMBER_WIDTH + FRAMES * width, len(numbered) * height))
    for row, (number, frames) in enumerate(numbered):
        surface.blit(lettering(str(number), Face.BOLD, 32, palette.CREAM), (8, row * height + 8))
        for column, frame in enumerate(frames):
            surface.blit(frame, (NUMBER_WIDTH + column * width, row * height))
    return surface


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1024x640")
    parser.add_argument("--per-sheet", type=int, default=9)
    parser.add_argument("--held", action="store_true", help="with reduced motion")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    rng, key, numbered = Random(arguments.size), {}, []
    takes = [
        (seat, character.id, sign, manner)
        for seat, character in enumerate(characters().values(), 1)
        for sign, manner in zip(character.signs, rng.sample(list(Manner), 4), strict=True)
    ]
    rng.shuffle(takes)
    with tempfile.TemporaryDirectory() as os.environ["BSGAME_HOME"]:
        size = tuple(map(int, arguments.size.split("x")))
        driver = open_app(size, reduced_motion=arguments.held)
        for number, (seat, character, sign, manner) in enumerate(takes, 1):
            key[number] = {"sign": sign, "character": character, "manner": manner}
            numbered.append((number, film(driver, seat, [sign], manner)))
    for first in range(0, len(numbered), arguments.per_sheet):
        path = arguments.folder / f"{arguments.size}-from-{first + 1:02}.png"
        pygame.image.save(sheet(numbered[first : first + arguments.per_sheet]), path)
    arguments.folder.with_suffix(".json").write_text(json.dumps(key, indent=1))


if __name__ == "__main__":
    main()
