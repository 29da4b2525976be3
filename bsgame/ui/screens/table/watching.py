"""The hunch and the stare, which lie above the call button."""

from collections.abc import Callable
from functools import partial

from bsgame.match.watching import Watching
from bsgame.model.notebook import Skill
from bsgame.text import watching as words
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit.geometry import Box, columns
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button

_HEIGHT, _GAP = 44, 6


def above_skills(shown: TableFrame) -> Box:
    """The corner from which the rank chooser and notes grow upwards."""
    return shown.layout.note.move(0, -(_HEIGHT + _GAP) * bool(shown.prompt.skills))


def is_marked(shown: TableFrame, watching: Watching) -> bool:
    claim, offered = shown.prompt.claim, Skill.HUNCH in shown.prompt.skills
    return bool(claim and offered and claim.number in watching.marked(shown.view.seat))


def draw_skills(shown: TableFrame, watching: Watching, stare: Callable[[], object]) -> None:
    claim, actions = shown.prompt.claim, shown.layout.actions
    if claim is None:
        return
    row = Box(actions.x, actions.y - _HEIGHT - _GAP, actions.w, _HEIGHT)
    # Each keeps its own half, whether or not the other is offered.
    left, right = columns(row, 2, _GAP)
    if Skill.STARE in shown.prompt.skills:
        count = watching.stares_left
        button(
            shown.ui,
            "stare",
            left,
            words.STARE(count=count),
            stare,
            command=Command.STARE,
            enabled=count > 0,
            size=Size.SMALL,
            value=words.STARES_LEFT(count),
            takes_confirm=False,
            occasion=(claim, count),
        )
    if Skill.HUNCH in shown.prompt.skills and (seat := shown.view.seat) is not None:
        marked = is_marked(shown, watching)
        button(
            shown.ui,
            "hunch",
            right,
            words.MARKED() if marked else words.HUNCH(),
            partial(watching.mark, seat),
            style=Style.PRIMARY if marked else Style.PLAIN,
            command=Command.HUNCH,
            size=Size.SMALL,
            selected=marked,
            takes_confirm=False,
            occasion=claim,
        )
