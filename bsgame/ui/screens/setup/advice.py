"""The one thing most worth knowing about a table that is being set."""

from functools import partial

from bsgame.core.cards import PACK
from bsgame.core.rules import MIN_SEATS
from bsgame.model.deck_edits import with_packs
from bsgame.model.seating import Seating
from bsgame.text import setup as words
from bsgame.text.rules import why_not
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box, cut_bottom, cut_left, cut_top
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import button, fitted_paragraph

_BIG_TABLE = 5


def draw_advice(ui: GameFrame, box: Box, seating: Seating, evening: bool) -> None:
    """It takes its room from the bottom of `box`, or on a compact page from the top."""
    rules, seats = seating.rules, len(seating.seats)
    if problem := why_not(rules, seats):
        _note(ui, box, "warning", words.CANNOT_DEAL(reason=problem), palette.CORAL)
    elif warning := words.long_game(rules, seats):
        _note(ui, box, "clock", warning, palette.GOLD)
    elif seats == MIN_SEATS and not rules.aside:
        _note(ui, box, "hint", words.OPEN_HANDS(), palette.SKY)
    elif seats < _BIG_TABLE:
        _note(ui, box, "hint", words.EVENING() if evening else words.SEAT_ADVICE())
    elif rules.packs == 1 and len(rules.deck()) < 2 * len(PACK):
        place = None if ui.compact else cut_bottom(box, 46, 4)
        _note(ui, box, "hint", words.BIG_TABLE(), palette.SKY)
        accept = partial(seating.choose_rules, with_packs(rules, 2))
        label = words.USE_TWO_PACKS()
        button(ui, "two_packs", place or cut_top(box, 50), label, accept, size=Size.BODY)


def _note(
    ui: GameFrame, box: Box, icon: str, note: str, colour: palette.Colour = palette.MUTED
) -> None:
    height = ui.paragraph_height(note, box.w - 32, Size.SMALL)
    place = cut_top(box, height + 1, 6) if ui.compact else cut_bottom(box, min(box.h, height), 6)
    ui.icon(icon, (cut_left(place, 32).x + 11, place.y + 13), 22, colour)
    fitted_paragraph(ui, note, place, Size.SMALL, colour)
