"""Decides what a screen reader is told, and when.

A reader drops what it is saying when the focus moves. So the focus that it is given follows the
player's own moves at once, but the game's only when all has been said.
"""

from collections.abc import Hashable
from math import inf
from typing import Protocol
from weakref import WeakKeyDictionary

from bsgame.match.timing import STRETCH
from bsgame.model.settings import Settings
from bsgame.text import reader as words
from bsgame.text.widgets import STOP_TAPPING
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.layer import Layer, Telling
from bsgame.ui.shell.reader.announcer import Announcer
from bsgame.ui.shell.reader.link import Item, Link, Page, Wish
from bsgame.ui.shell.reader.outline import Outline, outline_of
from bsgame.ui.shell.reader.walking import walk
from bsgame.ui.toolkit.control import Role
from bsgame.ui.toolkit.navigation import Device

_SECONDS_BETWEEN_SEARCHES = 3.0
_FIRST_KEYS = (Command.NEXT, Command.SAY_SCREEN)


class Host(Protocol):
    """What the reader needs of the app."""

    now: float
    settings: Settings
    has_focus: bool

    @property
    def scene(self) -> Layer: ...
    def scene_for_input(self) -> Layer: ...


class Reader:
    def __init__(self, app: Host, link: Link | None) -> None:
        self._app, self.link = app, link
        self.running = False
        self._searched_at = -inf
        self._announcer = Announcer()
        self._taught: set[Hashable] = set()
        # By scene, the text that has been read of it.
        self._heard: WeakKeyDictionary[Layer, set[str]] = WeakKeyDictionary()
        self._outline, self._telling = Outline(""), Telling()
        self._showing: object = None
        self._number = 0
        # The control with the game's focus, and the one with the reader's, as it was last heard.
        self._focused: Item | None = None
        self._held: Item | None = None
        self._left: Item | None = None
        self._announcement = ""
        self._published: tuple[Page, bool] | None = None
        self._stirred = self._just_opened = self._ignoring = False

    @property
    def is_ready(self) -> bool:
        """Whether what is said now will be sent now."""
        return self._app.has_focus and self._announcer.is_quiet(self._app.now)

    @property
    def is_speaking(self) -> bool:
        """Or has yet to say something."""
        return self.running and (self._announcer.has_lines or not self.is_ready)

    def say(self, *lines: str, keeps: bool = True) -> None:
        """After all that waits. Unless they `keep`, a key or another screen drops them."""
        if self.running:
            self._announcer.add(lines, keeps)

    def is_new(self, lesson: Hashable) -> bool:
        """True the first time only, for advice that nobody wants twice."""
        new = lesson not in self._taught
        self._taught.add(lesson)
        return new

    def stir(self, still_held: bool = False) -> None:
        """The player has pressed something. What is waiting outlasts a key that stays down."""
        self._stirred = True
        if still_held:
            self._expect("")
        else:
            self._announcer.move_on()
        self.look_for_reader()

    def look_for_reader(self) -> None:
        """Only at the start and after input, so that an idle game pays nothing."""
        if self.link and self._app.now >= self._searched_at + _SECONDS_BETWEEN_SEARCHES:
            self._searched_at = self._app.now
            self.link.look_for_reader()

    def has_come_or_gone(self) -> bool:
        if self.running == bool(self.link and self.link.is_heard):
            return False
        self.running, self._announcer = not self.running, Announcer()
        self._showing = self._published = None
        self._heard.clear()
        return True

    def obey(self, command: Command, backwards: bool) -> bool:
        """Says whether the command was the reader's alone."""
        if not self.running:
            return False
        # Enter plays the cards, and that they are then no longer picked is no news.
        scene, self._stirred = self._app.scene, command is not Command.CONFIRM
        if scene.narrator and scene.narrator.answer(command):
            return True
        if command is Command.SAY_SCREEN:
            focused = [self._focused.name] if self._focused else []
            self.say(self._outline.title, *self._outline.texts, *focused, keeps=False)
            return True
        if self._telling.withheld:
            return False
        if (bound := scene.controls.bound_to(command)) and not bound.enabled:
            self.say(words.NOT_NOW(control=bound.label), keeps=False)
        return walk(scene.controls, command, backwards)

    def follow(self, ui: GameFrame) -> None:
        """Take in the frame that the top scene has just drawn."""
        scene, before = self._app.scene, self._focused
        telling = self._telling = scene.narrator.telling if scene.narrator else Telling()
        outline = Outline("") if telling.withheld else outline_of(ui)
        self._outline = outline._replace(title=telling.title or outline.title)
        self._focused = focused = outline.control(scene.controls.focus)
        changed = focused and before and focused.sound != before.sound
        if self._showing != (scene, telling.secret):
            self._showing = (scene, telling.secret)
            self._open_page()
        # A control that has gone took the focus with it, which was not the player's move.
        elif self._stirred and changed and focused and before and outline.control(before.key):
            self._give_focus(focused)
        if scene.controls.ignoring and not self._ignoring:
            self.say(STOP_TAPPING(), keeps=False)
        self._ignoring = bool(scene.controls.ignoring)
        if not scene.narrator and self.is_new(words.WELCOME):
            next_, read = (ui.key_label(c, Device.KEYBOARD) for c in _FIRST_KEYS)
            self.say(words.WELCOME(next=next_, read=read))

    def step(self) -> None:
        """After any drawing. There is nothing to tell of a scene until it has been drawn."""
        app, self._stirred = self._app, False
        if not (self.link and self.running and self._showing == (app.scene, self._telling.secret)):
            return
        if narrator := app.scene.narrator:
            narrator.follow()
        if self.is_ready and narrator is app.scene.narrator:
            self._go_on()
        if (news := (self._page(), app.has_focus)) != self._published:
            self._published = news
            self.link.publish(*news)
        self._left = None
        for wish, name in self.link.take_wishes():
            self._grant(wish, name)

    def _open_page(self) -> None:
        self._number += 1
        self._announcer.move_on()
        self._held = self._left = None
        self._announcement, self._just_opened = "", True
        self._expect(self._outline.title)

    def _go_on(self) -> None:
        """The text of a screen comes before its first control, and any later text after."""
        focused, held = self._focused, self._held
        focus_waits = focused and (held is None or held.sound != focused.sound)
        focus_waits = focus_waits and self._telling.wants_focus
        if self._just_opened or not focus_waits:
            self._read_new_text()
        self._just_opened = False
        if self._announcer.has_lines:
            lines = self._announcer.take()
            # A reader says only what has changed.
            self._announcement = lines + " " * (lines == self._announcement)
            self._expect(lines)
        elif focused and focus_waits:
            self._give_focus(focused)

    def _read_new_text(self) -> None:
        scene, texts = self._app.scene, self._outline.texts
        if not scene.narrator:
            heard, self._heard[scene] = self._heard.get(scene, set()), set(texts)
            just_said = self._held.name.casefold() if self._held else ""
            new = (text for text in texts if text not in heard and text.casefold() != just_said)
            self.say(*new, keeps=False)

    def _give_focus(self, item: Item) -> None:
        held, self._held = self._held, item
        moved = held is None or held.key != item.key
        if moved:
            self._announcement, self._left = "", held
        renamed = held is None or moved or held.name != item.name
        self._expect(item.name if renamed else "")

    def _expect(self, spoken: str) -> None:
        settings = self._app.settings
        rate = settings.reader_words_a_minute / STRETCH[settings.pace]
        self._announcer.expect(spoken, self._app.now, rate)

    def _page(self) -> Page:
        """A control stays as it was heard, even if it has gone, until the reader has left it."""
        items, held = {item.key: item for item in self._outline.items}, self._held
        for heard in filter(None, (self._left, held)):
            if heard.key not in items or items[heard.key].sound != heard.sound:
                items[heard.key] = heard
        focus = held.key if held else None
        title = self._outline.title
        return Page(self._number, title, tuple(items.values()), focus, self._announcement)

    def _grant(self, wish: Wish, name: str) -> None:
        scene = self._app.scene_for_input()
        controls = scene.controls
        if self._showing != (scene, self._telling.secret) or not self._outline.control(name):
            return
        self.stir()
        control = controls.all[name]
        controls.move_focus(name)
        if wish is Wish.PRESS:
            controls.press_outright(name, self._app.now)
        elif wish is not Wish.FOCUS and control.enabled and control.on_arrow:
            way = 1 if wish is Wish.MORE else -1
            control.on_arrow(*((0, way) if control.role is Role.SCROLL_BAR else (way, 0)))
