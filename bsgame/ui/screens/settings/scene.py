"""A player's preferences, each applied at once."""

from collections.abc import Callable
from functools import partial

from bsgame.model.settings import WAIT_FOR_ME, HandOrder, Pace
from bsgame.text.shouts import SHOUTS
from bsgame.ui import art
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.settings.keys import KeysScene
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import button, heading, page, segments, slider, stepper, switch, tile

_PACES = {pace: pace.capitalize() for pace in Pace}
_HAND_ORDERS = {HandOrder.RANK: "By rank", HandOrder.COMING: "As the ranks come to me"}
_CALL_SECONDS = (2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60)
_SAMPLE_HANDS = {HandOrder.RANK: "3C 7D 7S JH KC", HandOrder.COMING: "7D 7S JH 3C KC"}
_SAMPLE_SITTERS = (("sly", art.Mood.NERVOUS), ("duke", art.Mood.SHOUTING))
_SWITCHES = {
    "four_colour": "Four-colour deck",
    "large_text": "Larger text",
    "reduced_motion": "Reduced motion",
    "full_screen": "Full screen",
}


class SettingsScene(Scene):
    def draw(self, ui: GameFrame) -> None:
        if self.controls.focus is None:
            self.controls.focus = f"pace.{list(Pace).index(ui.settings.pace)}"
        left, right = columns(page(ui, "Settings", self.app.pop), 2, 20)
        for side in (left, right):
            decor.board(ui, side)
        self._draw_play(ui, inset(left, 24, 18))
        self._draw_looks(ui, inset(right, 24, 20))

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume)
        self.app.play(Sound.FLIP)

    def _draw_play(self, ui: GameFrame, box: Box) -> None:
        now = ui.settings

        def row(icon: str, title: str, note: str) -> Box:
            header = cut_top(box, 28, 6)
            ui.icon(icon, cut_left(header, 22, 10).center, 22, palette.GOLD)
            heading(ui, title, cut_left(header, 160))
            ui.text(note, header, Size.SMALL, palette.MUTED, align="right")
            return cut_top(box, 52, 25)

        place = row("bolt", "Pace", "How quickly cards and bots move")
        segments(ui, "pace", place, _PACES, now.pace, self._setter("pace"))
        seconds = sorted({*_CALL_SECONDS, now.call_seconds} - {WAIT_FOR_ME})
        timers = {n: f"{n} seconds" for n in seconds} | {WAIT_FOR_ME: "Wait for me"}
        place = row("clock", "Call timer", "How long you have to call a claim")
        stepper(ui, "call_seconds", place, timers, now.call_seconds, self._setter("call_seconds"))
        place = row("sort", "Your hand", "The order of your cards")
        segments(ui, "hand_order", place, _HAND_ORDERS, now.hand_order, self._setter("hand_order"))
        place = row("mask", "Shout", "It also names the game")
        shouts = dict(SHOUTS)
        if now.shout is not (rude := next(iter(SHOUTS))):
            shouts[rude] = "Uncensored"
        segments(ui, "shout", place, shouts, now.shout, self._setter("shout"), size=Size.BODY)
        place = row("sound", "Volume", f"{now.volume}%" if now.volume else "Silent")
        slider(ui, "volume", place, now.volume, 100, self._set_volume, step=5)
        open_keys = partial(self.app.push, KeysScene(self.app))
        button(ui, "keys", cut_bottom(box, 58), "Change the keys", open_keys, icon="gear")

    def _draw_looks(self, ui: GameFrame, box: Box) -> None:
        now = ui.settings
        _preview(ui, cut_top(box, 232, 14))
        places = columns(cut_top(box, 132, 12), len(art.THEMES))
        for (theme, label), place in zip(art.THEMES.items(), places, strict=True):
            picture = self._choice(ui, "theme", theme, label, place, theme == ui.theme)
            decor.snapshot(ui, picture, theme=theme, horizon=0.5)
        places = columns(cut_top(box, 140, 12), len(art.CARD_BACKS))
        for (back, label), place in zip(art.CARD_BACKS.items(), places, strict=True):
            picture = self._choice(ui, "card_back", back, label, place, back == ui.card_back)
            ui.put(ui.picture(art.card_back, ui.px(66), back), picture.center)
        halves = [*columns(cut_top(box, 44, 6), 2), *columns(cut_top(box, 44), 2)]
        for (name, label), place in zip(_SWITCHES.items(), halves, strict=True):
            switch(ui, name, place, label, getattr(now, name), self._setter(name), size=Size.BODY)

    def _choice(
        self, ui: GameFrame, name: str, value: str, label: str, box: Box, chosen: bool
    ) -> Box:
        """A captioned tile. Returns the room for its picture."""
        tile(ui, f"{name}.{value}", box, partial(self._setter(name), value), chosen=chosen)
        inner = inset(box, 7)
        caption = cut_bottom(inner, 26, 4)
        if chosen:
            ui.icon("check", cut_right(caption, 20).center, 17, palette.GOLD)
        ui.text(
            label, caption, Size.CAPTION, palette.GOLD if chosen else palette.CREAM, align="centre"
        )
        return inner


def _preview(ui: GameFrame, box: Box) -> None:
    decor.snapshot(ui, box, _SAMPLE_SITTERS, horizon=0.6)
    with ui.clipped(inset(box, 2)):
        hand = _SAMPLE_HANDS[ui.settings.hand_order]
        decor.fan(ui, hand, (box.centerx, box.bottom - 26), 78, 10)
        decor.fan(ui, "? ?", (box.x + 100, box.bottom - 42), 46, 16, -8)
    shout = SHOUTS[ui.settings.shout]
    bubble = box_at((box.right - 84, box.bottom - 44), 148, 46)
    ui.panel(bubble, palette.RED, radius=12)
    ui.text(shout, inset(bubble, 8), Size.BODY, (255, 255, 255), face=Face.DISPLAY, align="centre")
