"""Shows that an installed copy is whole: its assets load, and its screens play a game."""

import os
import tomllib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count, product
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import pygame

from bsgame.catalogues import LANGUAGES, SPOKEN, catalogue
from bsgame.core import Rules
from bsgame.core.cards import PACK
from bsgame.language import speaking
from bsgame.licences import licences
from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.ladder import ladder
from bsgame.model.seating import first_table
from bsgame.model.settings import Shout
from bsgame.resources import asset_path
from bsgame.storage.store import Store
from bsgame.talk.lines import voice_of
from bsgame.text import looks
from bsgame.text import self_test as words
from bsgame.ui import art
from bsgame.ui.art.shelf import KEEPSAKES, shelf
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.title.scene import TitleScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import DEFAULT_KEYS, Command
from bsgame.ui.shell.driver import Driver
from bsgame.ui.shell.placement import MIN_SIZE
from bsgame.ui.shell.screen import Screen
from bsgame.ui.shell.sound import DEALER, Sound
from bsgame.ui.shell.sound.clips import Pack, open_mixer
from bsgame.ui.shell.sound.effects import sound_files
from bsgame.ui.toolkit import fonts, palette
from bsgame.ui.toolkit.control import Role
from bsgame.ui.toolkit.render.text import lettering

# Five cards each and a limit on plays keep the game to a few seconds, however it is dealt.
_RULES = Rules(aside=32, play_limit=40)
_PAGES = ("rules", "settings", "ladder", "history", "statistics", "prizes", "about")
_FRAME_SECONDS = 0.5
_CALL_EVERY = 3
_MOST_DECISIONS = 500
_SAMPLE_PIXELS = 48


class SelfTest:
    def __init__(self) -> None:
        # What to say of an `error` in the step now running.
        self.failure: Callable[..., str] = words.STARTING

    def run(self) -> str:
        """Says what was checked, or raises."""
        with _unseen_and_unheard(), TemporaryDirectory(prefix="bsgame-") as folder:
            files = self._read_files()
            self._load_assets()
            store = Store(folder)
            store.save_last_table(replace(first_table(), rules=_RULES))
            with closing(App(Screen(MIN_SIZE), store)) as app:
                app.push(TitleScene(app))
                driver = Driver(app, _FRAME_SECONDS)
                self._play(driver)
                self._review(driver)
                self._open_pages(driver)
            self.failure = words.SAVED_GAME
            (game,) = Store(folder).past_games()
        return words.PASSED(assets=files, plays=game.plays)

    def _read_files(self) -> int:
        files = sorted(path for path in asset_path().rglob("*") if path.is_file())
        for path in files:
            self.failure = partial(words.READING, file=path.relative_to(asset_path()).as_posix())
            content = path.read_bytes()
            if path.suffix == ".toml":
                tomllib.loads(content.decode())
            elif path.suffix == ".svg":
                ElementTree.fromstring(content)
        return len(files)

    def _load_assets(self) -> None:
        """Asks for each by the name that the game knows, which finds those that are missing."""
        size = _SAMPLE_PIXELS
        for sound in Sound:
            for path in sound_files(sound):
                self.failure = partial(words.SOUND, file=path.name)
                pygame.mixer.Sound(path)
        for folder, name in (("music", "lounge"), *product(["voices"], (DEALER, *CHARACTER_IDS))):
            self.failure = partial(words.SOUND, file=f"{name}.zip")
            with Pack(folder, name) as pack:
                _require(pack.testzip() is None and pack.samples(min(pack.clips)), "it is damaged")
        for face in fonts.Face:
            self.failure = partial(words.FONT, file=face.value)
            # Hebrew needs the modules that are loaded only for other scripts.
            lettering("Zoë שרה", face, size, palette.CREAM)
        self.failure = words.CARDS
        for card in PACK:
            art.card_face(card, size)
        for back in looks.CARD_BACKS:
            art.card_back(size, back)
        for name in art.FACES:
            self.failure = partial(words.FACE, face=name)
            for mood in art.Mood:
                art.portrait(name, size, mood)
        self.failure = words.ROOM
        for theme in looks.ROOMS:
            art.room((320, 200), theme)
            shelf((size, size), 3, theme, KEEPSAKES)
        art.app_icon(size)
        self.failure = words.CHARACTERS
        for character in characters():
            voice_of(character)
        ladder()
        for code in LANGUAGES:
            self.failure = partial(words.READING, file=f"{code}.mo")
            with speaking(catalogue(code)):
                _require(SPOKEN() == code, "it holds another language")
        self.failure = words.LICENCES
        found = {licence.name for licence in licences() if licence.text}
        for name in ("bsgame", "pygame-ce"):
            _require(name in found, f"{name}'s is missing")

    def _play(self, driver: Driver) -> None:
        self.failure = words.SETTING_UP
        for name in (f"name.{Shout.CHEAT}", "skip", "setup", "deal"):
            driver.click(name)
        self.failure = words.PLAYING
        app = driver.app

        def over() -> bool:
            return isinstance(app.scene, ResultScene)

        for decision in count():
            _require(decision < _MOST_DECISIONS, "the game does not end")
            driver.wait_until(lambda: over() or _is_turn(driver) or driver.has("call"))
            if over():
                return
            if _is_turn(driver):
                driver.key(DEFAULT_KEYS[Command.SELECT_DUE])
                if not driver.has("play"):
                    controls = app.scene.controls.all.values()
                    driver.click(next(card.id for card in controls if card.role is Role.ITEM))
                driver.click("play")
            elif decision % _CALL_EVERY == 0 or not driver.has("let_go"):
                driver.click("call")
            else:
                driver.click("let_go")

    def _review(self, driver: Driver) -> None:
        self.failure = words.REVIEWING
        driver.wait_until(lambda: driver.has("review"))
        for name in ("review", "watch", "next", "last", "previous"):
            driver.click(name)
        self._go_back(driver)

    def _open_pages(self, driver: Driver) -> None:
        for page in _PAGES:
            self.failure = partial(words.SCREEN, screen=page)
            driver.click(page)
            driver.wait()
            _require(driver.app.scenes[1:], "it did not open")
            self._go_back(driver)

    def _go_back(self, driver: Driver) -> None:
        # One more, for the prize that a win brings.
        for _ in range(len(driver.app.scenes) + 1):
            driver.wait()
            if driver.app.scenes[1:]:
                driver.key("escape")
        _require(not driver.app.scenes[1:], "Escape does not lead back to the title")


def _is_turn(driver: Driver) -> bool:
    return "play" in driver.app.scene.controls.all


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise RuntimeError(otherwise)


@contextmanager
def _unseen_and_unheard() -> Iterator[None]:
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    before = {name: os.environ[name] for name in drivers if name in os.environ}
    os.environ.update(drivers)
    try:
        pygame.display.init()
        open_mixer()
        yield
    finally:
        # Not pygame.quit(), which would spoil the fonts that are cached.
        pygame.mixer.quit()
        pygame.display.quit()
        for name in drivers:
            del os.environ[name]
        os.environ.update(before)
