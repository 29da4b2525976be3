"""Small pieces that several screens share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from bsgame.core import Card, Rank
from bsgame.core.cards import is_true
from bsgame.model.outing import Kind
from bsgame.model.people import Person
from bsgame.model.table import GUEST_FACES, Player
from bsgame.text import history
from bsgame.text.widgets import DONE
from bsgame.ui import art
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, cut_paragraph, fitted_paragraph, scrolling

Mark = tuple[str, str, Colour]
"""A badge's icon, words and colour."""


def faces_of(players: Sequence[Player]) -> tuple[str, ...]:
    """A face for each seat. Those that a record leaves without one all get different ones."""
    own = [next((f for f in (p.face, p.bot) if f in art.FACES), None) for p in players]
    spare = (face for face in dict.fromkeys((*GUEST_FACES, *art.FACES)) if face not in own)
    return tuple(face or next(spare) for face in own)


def face_of(person: Person) -> str:
    return person.face if person.face in art.FACES else GUEST_FACES[0]


@contextmanager
def scrolling_board(ui: GameFrame, box: Box, name: str = "page") -> Iterator[Box]:
    """A compact page's body, as tall as all that is cut off the top of what it yields."""
    decor.board(ui, box)
    with scrolling(ui, name, inset(box, 14, 12)) as content:
        yield content


def draw_done(ui: GameFrame, box: Box, on_press: Callable[[], object]) -> None:
    button(ui, "done", box, DONE(), on_press, style=Style.PRIMARY, icon="check")


def badge_width(ui: GameFrame, words: str) -> float:
    return ui.text_width(words, Size.CAPTION, Face.BOLD) + 50


def badge(ui: GameFrame, icon: str, words: str, box: Box, colour: Colour = palette.GOLD) -> None:
    ui.panel(
        box, palette.NIGHT, radius=box.h, outline=palette.mix(colour, palette.NIGHT, 0.5), line=1.5
    )
    inner = inset(box, 11, 0)
    ui.icon(icon, cut_left(inner, 18, 6).center, 18, colour)
    ui.text(words, inner, Size.CAPTION, colour, face=Face.BOLD, align="centre")


def marks(
    *, practice: bool, helped: bool, ladder: bool = False, outing: Kind | None = None
) -> list[Mark]:
    """What sets a game apart from an ordinary one."""
    known = (
        (practice, "cap", history.PRACTICE, palette.LILAC),
        (ladder, "ladder", history.LADDER, palette.MINT),
        (outing is Kind.EVENING, "trophy", history.EVENING, palette.MINT),
        (outing is Kind.NIGHT, "heart", history.NIGHT, palette.MINT),
        (helped, "hint", history.HELPED, palette.SKY),
    )
    return [(icon, phrase(), colour) for earned, icon, phrase, colour in known if earned]


def badges(ui: GameFrame, box: Box, shown: Sequence[Mark]) -> None:
    """Side by side, cut from the right of `box`."""
    for icon, said, colour in reversed(shown):
        cell = cut_right(box, badge_width(ui, said), 8)
        badge(ui, icon, said, box_at(cell.center, cell.w, 32), colour)


def false_first(cards: Sequence[Card], rank: Rank) -> list[Card]:
    return sorted(cards, key=lambda card: is_true(card, rank))


def empty_state(ui: GameFrame, box: Box, face: str, title: str, words: str) -> None:
    """A page with nothing on it yet: somebody to say so, and what will fill it."""
    if ui.compact:
        _compact_empty_state(
            ui, box_at(box.center, min(box.w, 760), min(box.h, 300)), face, title, words
        )
        return
    card = box_at(box.center, 640, 440)
    ui.panel(card, palette.GLASS, radius=22)
    stand = Box(card.centerx - 150, card.y + 244, 300, 8)
    ui.portrait(face, Box(card.centerx - 110, card.y + 26, 220, 220), art.Mood.THINKING)
    ui.panel(stand, palette.GOLD, radius=4)
    ui.text(
        title,
        Box(card.x + 30, card.y + 272, 580, 48),
        Size.HEADING,
        face=Face.DISPLAY,
        align="centre",
    )
    below = Box(card.x + 50, card.y + 326, 540, 96)
    fitted_paragraph(ui, words, below, Size.BODY, palette.MUTED, align="centre", down=0)


def _compact_empty_state(ui: GameFrame, card: Box, face: str, title: str, words: str) -> None:
    ui.panel(card, palette.GLASS, radius=22)
    inner = inset(card, 20)
    portrait = box_at(cut_left(inner, 160, 20).center, 160, 160)
    ui.portrait(face, portrait, art.Mood.THINKING)
    ui.panel(Box(portrait.x, portrait.bottom - 2, portrait.w, 8), palette.GOLD, radius=4)
    height = ui.paragraph_height(title, inner.w, Size.HEADING, Face.DISPLAY)
    cut_top(inner, max(0, inner.h - height - ui.paragraph_height(words, inner.w) - 8) / 2)
    cut_paragraph(ui, title, inner, Size.HEADING, face=Face.DISPLAY)
    fitted_paragraph(ui, words, inner, Size.BODY, palette.MUTED)
