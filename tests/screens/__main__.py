"""Draw every screen: python -m tests.screens FOLDER [GROUP ...] [--size 1920x1080 ...]"""

import argparse
import os
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from bsgame.catalogues import ENGLISH, LANGUAGES, catalogue
from bsgame.language import speaking
from bsgame.model.settings import TEXT_SIZES
from tests.screens import groups, shots
from tests.text.pseudo import Pseudo
from tests.ui.rig import layout_faults, naming_faults, opening_with, screenfuls, translation_faults

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("groups", nargs="*", default=groups())
parser.add_argument("--size", nargs="+", default=["1024x640", "1920x1080"])
parser.add_argument("--pseudo", action="store_true", help="in the pseudo-language")
parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
parser.add_argument("--text", type=int, choices=TEXT_SIZES, default=100, help="its size, per cent")
arguments = parser.parse_args()
arguments.folder.mkdir(parents=True, exist_ok=True)
for size in arguments.size:
    for group in arguments.groups:
        language = Pseudo() if arguments.pseudo else catalogue(arguments.language)
        with (
            tempfile.TemporaryDirectory() as home,
            speaking(language),
            opening_with(text_size=arguments.text),
        ):
            os.environ["BSGAME_HOME"] = home
            for name, driver in shots(group, tuple(map(int, size.split("x")))):
                for page, _ in enumerate(screenfuls(driver)):
                    path = (
                        arguments.folder / f"{group}-{name}-{size}{f'-{page}' if page else ''}.png"
                    )
                    pygame.image.save(driver.app.screen.surface, path)
                    faults = layout_faults(driver) + naming_faults(driver)
                    faults += translation_faults(driver) if arguments.pseudo else []
                    print(path, *faults, sep="\n    ")
