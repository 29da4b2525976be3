"""Which character takes a seat, and at what level."""

from dataclasses import replace
from functools import partial

from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.level import Level
from bsgame.model.seating import Seating, character_player
from bsgame.text import setup as words
from bsgame.text.characters import blurb as character_blurb
from bsgame.text.levels import level_blurb, level_names
from bsgame.text.names import character_name
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.people.choosing import face_tile
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    cut_bottom,
    cut_cells,
    cut_top,
    grid,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    cut_paragraph,
    segments,
)


class BotSeat:
    def __init__(self, seating: Seating, seat: int) -> None:
        self._seating, self._seat, self._player = seating, seat, seating.seats[seat]
        known = characters().get(self._player.bot or "")
        self.blurb = character_blurb(known.id) if known else level_blurb(None)

    def draw(self, ui: GameFrame, box: Box) -> None:
        """On a compact page it is cut off the top of `box`."""
        level = self._player.level
        about = level_blurb(level) if level else ""
        if ui.compact:
            self._draw_characters(ui, cut_cells(box, len(CHARACTER_IDS), 104, 100, 8))
            cut_paragraph(ui, self.blurb, box, Size.BODY, palette.MUTED, face=Face.ITALIC)
            if level:
                self._draw_levels(ui, cut_top(box, 50, 8))
                cut_paragraph(ui, about, box, Size.SMALL, palette.MUTED)
            return
        ui.text(about, cut_bottom(box, 30, 6), Size.SMALL, palette.MUTED)
        levels = cut_bottom(box, 50, 18)
        self._draw_characters(ui, grid(box, 5, 2, 8))
        self._draw_levels(ui, levels)

    def _draw_characters(self, ui: GameFrame, places: list[Box]) -> None:
        for who, place in zip(CHARACTER_IDS, places, strict=False):
            chosen = who == self._player.face
            face_tile(
                ui,
                f"face.{who}",
                place,
                who,
                character_name(who),
                partial(self._choose_character, who),
                chosen=chosen,
                taken=not chosen and any(player.face == who for player in self._seating.seats),
                default=chosen,
            )

    def _draw_levels(self, ui: GameFrame, box: Box) -> None:
        if self._player.bot in CHARACTER_IDS:
            level = self._player.level
            segments(ui, "level", box, level_names(), level, self._set_level, label=words.LEVEL())

    def _set_level(self, level: str) -> None:
        self._seating.change(self._seat, replace(self._player, level=level))

    def _choose_character(self, who: str) -> None:
        self._seating.change(self._seat, character_player(who, self._player.level or Level.MEDIUM))
