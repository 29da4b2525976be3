"""The two questions of a first launch: the game's name, and the tutorial."""

from collections.abc import Callable
from functools import partial

from bsgame.model.settings import Shout
from bsgame.text import title as words
from bsgame.text.settings import UNCENSORED
from bsgame.text.shouts import game_title
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, columns, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button

_MILDEST_FIRST = (Shout.I_DOUBT_IT, Shout.CHEAT, Shout.BS, Shout.BULLSHIT)


def draw_name_question(ui: GameFrame, box: Box, choose: Callable[[Shout], object]) -> None:
    places = columns(_ask(ui, box, words.ASK_NAME(), words.NAME_NOTE()), len(_MILDEST_FIRST), 8)
    for name, place in zip(_MILDEST_FIRST, places, strict=True):
        label = UNCENSORED() if name is Shout.BULLSHIT else game_title(name)
        button(ui, f"name.{name}", place, label, partial(choose, name))


def draw_tutorial_offer(
    ui: GameFrame, box: Box, accept: Callable[[], object], decline: Callable[[], object]
) -> None:
    learn, skip = columns(_ask(ui, box, words.WELCOME(), words.INVITATION()), 2)
    button(ui, "learn", learn, words.TEACH_ME(), accept, style=Style.PRIMARY, icon="cap")
    button(ui, "skip", skip, words.SKIP(), decline)


def _ask(ui: GameFrame, box: Box, question: str, note: str) -> Box:
    """Returns the room for the answers."""
    ui.glow(box, radius=20)
    decor.board(ui, box)
    box = inset(box, 28, 22)
    ui.text(question, cut_top(box, 46), Size.HEADING, face=Face.DISPLAY, align="centre")
    ui.text(note, cut_top(box, 44, 26), Size.BODY, palette.MUTED, align="centre")
    return box
