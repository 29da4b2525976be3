"""A player's preferences, each applied at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from bsgame.model.prizes import Kind
from bsgame.model.settings import WAIT_FOR_ME, HandOrder, Pace, Shout
from bsgame.text import settings as words
from bsgame.text.prizes import name_of
from bsgame.text.shouts import shout
from bsgame.ui import art
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.parts import scrolling_board
from bsgame.ui.screens.common.sight_button import sight_button
from bsgame.ui.screens.prizes.pictures import draw_prize
from bsgame.ui.screens.prizes.scene import open_prizes
from bsgame.ui.screens.settings.keys import KeysScene
from bsgame.ui.screens.settings.sight import SightScene, setter, topic
from bsgame.ui.screens.settings.volumes import VolumesScene, loudness, volume_slider
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    abreast,
    box_at,
    columns,
    cut_bottom,
    cut_cells,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import button, page, segments, stepper, switch, tile

_CALL_SECONDS = (2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60)
_SAMPLE_HANDS = {HandOrder.RANK: "3C 7D 7S JH KC", HandOrder.COMING: "7D 7S JH 3C KC"}
_SAMPLE_SITTERS = (("sly", art.Mood.NERVOUS), ("duke", art.Mood.SHOUTING))


class SettingsScene(Scene):
    def draw(self, ui: GameFrame) -> None:
        if self.controls.focus is None:
            self.controls.focus = f"pace.{list(Pace).index(ui.settings.pace)}"
        body = page(ui, words.TITLE(), self.app.pop)
        if ui.compact:
            with scrolling_board(ui, body) as content, abreast(content, 2, 460) as (left, right):
                self._draw_sight(ui, cut_top(left, 52, 10))
                self._draw_play(ui, left)
                self._draw_keys(ui, cut_top(left, 52, 14))
                self._draw_looks(ui, right, 220)
            return
        left, right = columns(body, 2, 20)
        for side in (left, right):
            decor.board(ui, side)
        left, right = inset(left, 24, 18), inset(right, 24, 20)
        keys, sight = cut_bottom(left, 56), cut_bottom(right, 56).move(0, 2)
        self._draw_play(ui, left)
        self._draw_keys(ui, keys)
        self._draw_looks(ui, right, 358)
        self._draw_sight(ui, sight)

    def _draw_keys(self, ui: GameFrame, box: Box) -> None:
        open_keys = partial(self.app.push, KeysScene(self.app))
        button(ui, "keys", box, words.CHANGE_KEYS(), open_keys, icon="gear")

    def _draw_sight(self, ui: GameFrame, box: Box) -> None:
        sight_button(ui, box, partial(self.app.push, SightScene(self.app)))

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume)
        self.app.play(Sound.FLIP)

    def _draw_play(self, ui: GameFrame, box: Box) -> None:
        now = ui.settings

        timer = "reader_call_seconds" if self.app.reader.running else "call_seconds"
        seconds = sorted({*_CALL_SECONDS, getattr(now, timer)} - {WAIT_FOR_ME})
        timers = {n: words.SECONDS(n) for n in seconds} | {WAIT_FOR_ME: words.WAIT_FOR_ME()}
        shouts = {each: shout(each) for each in Shout}
        if now.shout is not Shout.BULLSHIT:
            shouts[Shout.BULLSHIT] = words.UNCENSORED()
        paces = {pace: name() for pace, name in words.PACES.items()}
        chatter = {amount: name() for amount, name in words.CHATTER.items()}
        orders = {order: name() for order, name in words.HAND_ORDERS.items()}
        settings: list[tuple[str, str, words.Topic, Callable[..., None], Mapping[Any, str]]] = [
            ("pace", "bolt", words.PACE, segments, paces),
            (timer, "clock", words.CALL_TIMER, stepper, timers),
            ("hand_order", "sort", words.HAND_ORDER, segments, orders),
            ("shout", "mask", words.SHOUT, segments, shouts),
            ("talk", "speech", words.TALK, segments, chatter),
        ]
        for name, icon, (title, note), widget, choices in settings:
            place = topic(ui, box, icon, title(), note())
            widget(
                ui, name, place, choices, getattr(now, name), setter(self.app, name), label=title()
            )
        place = topic(ui, box, "sound", words.VOLUME(), loudness(now.volume))
        balance = cut_right(place, 170, 14)
        volume_slider(ui, "volume", place, words.VOLUME(), self._set_volume)
        button(
            ui, "balance", balance, words.BALANCE(), partial(self.app.push, VolumesScene(self.app))
        )
        place, change = cut_top(box, 44).move(0, -4), setter(self.app, "two_presses")
        switch(ui, "two_presses", place, words.TWO_PRESSES(), now.two_presses, change)

    def _draw_looks(self, ui: GameFrame, box: Box, preview_height: float) -> None:
        _preview(ui, cut_top(box, preview_height, 14))
        room, back = columns(cut_top(box, 144, 12), 2)
        self._draw_look(ui, Kind.ROOM, words.ROOM(), room)
        self._draw_look(ui, Kind.CARD_BACK, words.CARD_BACK(), back)
        places = cut_cells(box, len(words.SWITCHES), 400 if ui.compact else 0, 44)
        for (key, label), place in zip(words.SWITCHES.items(), places, strict=True):
            switch(ui, key, place, label(), getattr(ui.settings, key), setter(self.app, key))

    def _draw_look(self, ui: GameFrame, kind: Kind, label: str, box: Box) -> None:
        """The one in use. It leads to the rest, which are among the prizes."""
        look = getattr(ui.settings, kind)
        name = name_of(kind, look)
        tile(ui, kind, box, partial(open_prizes, self.app, kind), label=label, value=name)
        inner = inset(box, 9)
        caption = cut_bottom(inner, 26, 6)
        draw_prize(ui, kind, look, inner)
        ui.icon("right", cut_right(caption, 20).center, 18, palette.GOLD)
        cut_left(caption, 20)
        ui.text(name, caption, Size.SMALL, face=Face.BOLD, align="centre")


def _preview(ui: GameFrame, box: Box) -> None:
    decor.snapshot(ui, box, _SAMPLE_SITTERS, horizon=0.6)
    with ui.clipped(inset(box, 2)):
        hand = _SAMPLE_HANDS[ui.settings.hand_order]
        decor.fan(ui, hand, (box.centerx, box.bottom - 26), 78, 10)
        decor.fan(ui, "? ?", (box.x + 100, box.bottom - 42), 46, 16, -8)
    call = shout(ui.settings.shout)
    bubble = box_at((box.right - 84, box.bottom - 44), 148, 46)
    ui.panel(bubble, palette.RED, radius=12)
    ui.text(call, inset(bubble, 8), Size.BODY, (255, 255, 255), face=Face.DISPLAY, align="centre")
