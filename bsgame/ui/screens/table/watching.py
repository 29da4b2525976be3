"""The hunch and the stare, which lie above the call button."""

from collections.abc import Callable, Mapping
from functools import partial

from bsgame.match.watching import Watching
from bsgame.model.notebook import Skill
from bsgame.text import watching as words
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.offers import Offer
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit.geometry import Box, columns
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style

_HEIGHT, _GAP = 44, 6


def above_skills(shown: TableFrame) -> Box:
    """The corner from which the rank chooser and notes grow upwards."""
    return shown.layout.note.move(0, -(_HEIGHT + _GAP) * bool(shown.prompt.skills))


def is_marked(shown: TableFrame, watching: Watching) -> bool:
    claim, offered = shown.prompt.claim, Skill.HUNCH in shown.prompt.skills
    return bool(claim and offered and claim.number in watching.marked(shown.view.seat))


def skill_offers(
    shown: TableFrame, watching: Watching, stare: Callable[[], object]
) -> dict[Skill, Offer]:
    claim, seat, offers = shown.prompt.claim, shown.view.seat, {}
    if claim and Skill.STARE in shown.prompt.skills:
        count = watching.stares_left
        offers[Skill.STARE] = Offer(
            "stare",
            words.STARE(count=count),
            stare,
            Command.STARE,
            enabled=count > 0,
            value=words.STARES_LEFT(count),
            takes_confirm=False,
            occasion=(claim, count),
        )
    if claim and Skill.HUNCH in shown.prompt.skills and seat is not None:
        marked = is_marked(shown, watching)
        offers[Skill.HUNCH] = Offer(
            "hunch",
            words.MARKED() if marked else words.HUNCH(),
            partial(watching.mark, seat),
            Command.HUNCH,
            style=Style.PRIMARY if marked else Style.PLAIN,
            selected=marked,
            takes_confirm=False,
            occasion=(claim, marked),
        )
    return offers


def draw_skills(shown: TableFrame, offers: Mapping[Skill, Offer]) -> None:
    actions = shown.layout.actions
    row = Box(actions.x, actions.y - _HEIGHT - _GAP, actions.w, _HEIGHT)
    # Each keeps its own half, whether or not the other is offered.
    for skill, half in zip((Skill.STARE, Skill.HUNCH), columns(row, 2, _GAP), strict=True):
        if skill in offers:
            offers[skill].draw(shown.ui, half, Size.SMALL)
