"""The two questions of a first launch: the game's name, and the tutorial."""

from collections.abc import Callable
from functools import partial

from bsgame.model.settings import Shout
from bsgame.text import title as words
from bsgame.text.settings import UNCENSORED
from bsgame.text.shouts import game_title
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.title.menu import at_the_foot
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, columns, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, fitted_text

_MILDEST_FIRST = (Shout.I_DOUBT_IT, Shout.CHEAT, Shout.BS, Shout.BULLSHIT)


def draw_name_question(ui: GameFrame, choose: Callable[[Shout], object]) -> None:
    places = columns(_ask(ui, words.ASK_NAME(), words.NAME_NOTE()), len(_MILDEST_FIRST), 8)
    for name, place in zip(_MILDEST_FIRST, places, strict=True):
        label = UNCENSORED() if name is Shout.BULLSHIT else game_title(name)
        button(ui, f"name.{name}", place, label, partial(choose, name))


def draw_tutorial_offer(
    ui: GameFrame, accept: Callable[[], object], decline: Callable[[], object]
) -> None:
    learn, skip = columns(_ask(ui, words.WELCOME(), words.INVITATION()), 2)
    button(ui, "learn", learn, words.TEACH_ME(), accept, style=Style.PRIMARY, icon="cap")
    button(ui, "skip", skip, words.SKIP(), decline)


def _ask(ui: GameFrame, question: str, note: str) -> Box:
    """Returns the room for the answers."""
    box = at_the_foot(ui, 200) if ui.compact else box_at((ui.width / 2, ui.stage.y + 610), 780, 224)
    ui.glow(box, radius=20)
    decor.board(ui, box)
    box = inset(box, 12) if ui.compact else inset(box, 28, 22)
    ui.text(question, cut_top(box, 46), Size.HEADING, face=Face.DISPLAY, align="centre")
    place = cut_top(box, 58, 8) if ui.compact else cut_top(box, 44, 26)
    fitted_text(ui, note, place, Size.BODY, palette.MUTED, align="centre")
    return box
