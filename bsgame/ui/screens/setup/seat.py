"""Who takes one seat: a human with a name and a face, or a character at a level."""

from dataclasses import replace
from functools import partial
from typing import Any

from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.level import Level
from bsgame.model.seating import ALL_FACES, Seating, character_player, is_default_name
from bsgame.model.table import MAX_NAME, Player
from bsgame.text import looks
from bsgame.text import setup as words
from bsgame.text.characters import blurb as character_blurb
from bsgame.text.levels import level_blurb, level_names
from bsgame.text.names import full_name
from bsgame.text.widgets import DONE
from bsgame.ui import art
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.keyboard import KeyboardScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from bsgame.ui.toolkit.navigation import Device
from bsgame.ui.toolkit.text_buffer import TextBuffer
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    Style,
    button,
    dialog,
    fitted_paragraph,
    fitted_text,
    heading,
    icon_button,
    segments,
    switch,
    tile,
)
from bsgame.ui.toolkit.widgets.text_field import text_field


class SeatScene(Scene):
    """Changes `seating` as it goes. The name is taken when it closes, however that happens."""

    overlay = True

    def __init__(self, app: App, seating: Seating, seat: int) -> None:
        super().__init__(app)
        self._seating, self._seat = seating, seat
        self._removing = False
        self._name = self._new_entry()

    @property
    def _player(self) -> Player:
        return self._seating.seats[self._seat]

    @property
    def _typed(self) -> str:
        """A name that the game gave is shown translated, and stored as it was."""
        return self._player.name if self._name.fresh else self._name.text

    def on_closed(self) -> None:
        if self._removing:
            self._seating.remove(self._seat)
        elif self._player.is_human:
            self._change(name=self._typed)

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 1060, 680, words.SEAT(number=self._seat + 1), self.app.pop)
        self._draw_moves(ui, Box(body.right - 180, body.y - 61, 100, 44))
        side = cut_left(body, 310, 28)
        removal = cut_bottom(side, 56, 12)
        self._draw_sitter(ui, side)
        if not self._seating.is_needed(self._seat):
            kinds = {True: words.A_PERSON(), False: words.A_BOT()}
            place, human = cut_top(body, 50, 14), self._player.is_human
            segments(ui, "kind", place, kinds, human, self._set_human, label=words.WHO_SITS())
        footer = cut_bottom(body, 56, 14)
        done = cut_right(footer, 220, 90)
        if self._player.is_human and self._seating.humans[1:]:
            switch(ui, "hints", footer, words.HINTS(), self._player.hints, self._set_hints)
        if self._player.is_human:
            self._draw_human(ui, body)
        else:
            self._draw_bot(ui, body)
        button(ui, "done", done, DONE(), self.app.pop, style=Style.PRIMARY, icon="check")
        if self._seating.can_remove(self._seat):
            label = words.REMOVE()
            button(ui, "remove", removal, label, self._remove, icon="trash", size=Size.BODY)

    def _draw_moves(self, ui: GameFrame, box: Box) -> None:
        label = Box(box.x - 252, box.y, 240, box.h)
        ui.text(words.MOVE(), label, Size.SMALL, palette.MUTED, align="right")
        ways = (("left", words.MOVE_EARLIER, -1), ("right", words.MOVE_LATER, 1))
        for (icon, tip, by), place in zip(ways, columns(box, 2), strict=True):
            icon_button(ui, f"move.{icon}", place, icon, partial(self._move, by), tip=tip())

    def _move(self, by: int) -> None:
        self._seat = self._seating.move(self._seat, by)

    def _set_hints(self, hints: bool) -> None:
        self._change(hints=hints)

    def _draw_sitter(self, ui: GameFrame, box: Box) -> None:
        player = self._player
        mood = art.Mood.HAPPY if player.is_human else art.Mood.CONFIDENT
        decor.snapshot(ui, cut_top(box, 310, 10), [(player.face, mood)], horizon=0.82)
        if player.is_human:
            name = full_name(self._seating.name_for(self._seat, self._typed))
            blurb = words.KEPT_UNDER_NAME()
        else:
            known = characters().get(player.bot or "")
            name, blurb = player.name, character_blurb(known.id) if known else level_blurb(None)
        line = cut_top(box, 46, 2)
        ui.text(
            name, line, Size.HEADING, palette.GOLD, face=Face.DISPLAY, align="centre", may_cut=True
        )
        fitted_paragraph(ui, blurb, box, Size.BODY, palette.MUTED, face=Face.ITALIC, align="centre")

    def _draw_human(self, ui: GameFrame, box: Box) -> None:
        heading(ui, words.NAME(), cut_top(box, 26, 4))
        line = cut_top(box, 58, 4)
        letters = cut_right(line, 190, 12)
        text_field(
            ui,
            "name",
            line,
            self._name,
            self._press_name,
            label=words.NAME(),
            hint=words.TYPE_A_NAME(),
        )
        button(ui, "letters", letters, words.PICK_LETTERS(), self._pick_letters, size=Size.BODY)
        typed = " ".join(self._name.text.split())
        note = cut_top(box, 28, 4)
        if not self._name.fresh and typed != self._seating.name_for(self._seat, typed):
            why = words.NAME_TAKEN() if typed else words.NO_NAME()
            ui.text(why, note, Size.SMALL, palette.CORAL)
        heading(ui, words.FACE(), cut_top(box, 26, 6))
        box.h = min(box.h, 250)
        for face, place in zip(ALL_FACES, grid(box, 7, 2, 6), strict=False):
            self._face_tile(ui, face, looks.FACES[face](), place)

    def _draw_bot(self, ui: GameFrame, box: Box) -> None:
        level = self._player.level or ""
        blurb = level_blurb(level) if level else ""
        ui.text(blurb, cut_bottom(box, 30, 6), Size.SMALL, palette.MUTED)
        levels = cut_bottom(box, 50, 18)
        for who, place in zip(CHARACTER_IDS, grid(box, 5, 2, 8), strict=False):
            self._face_tile(ui, who, characters()[who].name, place)
        if self._player.bot in CHARACTER_IDS:
            segments(
                ui, "level", levels, level_names(), level, self._set_level, label=words.LEVEL()
            )

    def _face_tile(self, ui: GameFrame, face: str, label: str, box: Box) -> None:
        chosen = face == self._player.face
        taken = not chosen and any(player.face == face for player in self._seating.seats)
        choose, default = partial(self._choose_face, face), chosen and not self._player.is_human
        state = words.SEATED() if taken else ""
        tile(
            ui,
            f"face.{face}",
            box,
            choose,
            label=label,
            value=state,
            chosen=chosen,
            enabled=not taken,
            default=default,
        )
        inner = inset(box, 6, 8)
        caption = inset(cut_bottom(inner, 24, 2), -4, 0)
        head = ui.picture(art.head_icon, face, ui.px(min(inner.size) - 4))
        ui.put(head, inner.center, 0.3 if taken else 1)
        ink = palette.GOLD if chosen else palette.FAINT if taken else palette.CREAM
        fitted_text(ui, state or label, caption, Size.SMALL, ink, align="centre")
        if chosen:
            ui.icon("check", (box.right - 15, box.top + 15), 16, palette.GOLD)

    def _new_entry(self) -> TextBuffer:
        name = self._player.name
        return TextBuffer(full_name(name), MAX_NAME, fresh=is_default_name(name))

    def _change(self, **changes: Any) -> None:
        self._seating.change(self._seat, replace(self._player, **changes))

    def _set_level(self, level: str) -> None:
        self._change(level=level)

    def _choose_face(self, face: str) -> None:
        if self._player.is_human:
            self._change(face=face)
        else:
            level = self._player.level or Level.MEDIUM
            self._seating.change(self._seat, character_player(face, level))

    def _set_human(self, human: bool) -> None:
        if human != self._player.is_human:
            self._seating.set_human(self._seat, human)
            self._name = self._new_entry()
            if human:
                self.controls.focus = "name"

    def _press_name(self) -> None:
        if self.app.input.device is Device.GAMEPAD:
            self._pick_letters()
        elif self.app.input.device is Device.KEYBOARD:
            self.app.pop()

    def _pick_letters(self) -> None:
        def move_on() -> None:
            self.controls.focus = "done"

        self.app.push(KeyboardScene(self.app, words.YOUR_NAME(), self._name, move_on))

    def _remove(self) -> None:
        self._removing = True
        self.app.pop()
