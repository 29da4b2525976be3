"""The controls that lie in front of the table: which of them show, and in what order."""

from collections.abc import Callable, Sequence
from functools import partial

from bsgame.core import View
from bsgame.ui.screens.table.compact import words as compact
from bsgame.ui.screens.table.compact.dock import draw_buttons
from bsgame.ui.screens.table.compact.layout import CompactLayout
from bsgame.ui.screens.table.dock import draw_dock, draw_endings
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.hot_seat.call_buttons import draw_call_buttons
from bsgame.ui.screens.table.hot_seat.curtain import CurtainPanel
from bsgame.ui.screens.table.hot_seat.pads import Pads
from bsgame.ui.screens.table.hot_seat.room_dock import draw_room_dock
from bsgame.ui.screens.table.hud import Tool, draw_short_log, draw_tools
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.offers import ending_offers
from bsgame.ui.screens.table.status import Note, draw_note, draw_status
from bsgame.ui.screens.table.watching import draw_skills, is_marked, skill_offers


def draw_choices(
    shown: TableFrame, moves: Moves, curtain: CurtainPanel, pads: Pads, stare: Callable[[], object]
) -> None:
    """Whatever answers the prompt."""
    match = moves.match
    skills = skill_offers(shown, match.watching, stare)
    if isinstance(shown.layout, CompactLayout):
        draw_buttons(shown, shown.layout, moves, skills.values())
    elif endings := ending_offers(shown, match):
        draw_endings(shown, endings)
    elif shown.view.seat is not None:
        draw_dock(shown, moves)
    if shown.view.seat is None and not ending_offers(shown, match):
        draw_room_dock(shown, moves, curtain)
    if match.shared:
        draw_call_buttons(shown, moves, pads.call_labels)
    if not shown.ui.compact:
        draw_skills(shown, skills)


def draw_guidance(
    shown: TableFrame,
    moves: Moves,
    note: Note | None,
    tools: Sequence[Tool],
    open_log: Callable[[View], object],
    has_focus: bool,
) -> None:
    """Whatever says how things stand, or helps."""
    if note:
        (compact.draw_note if shown.ui.compact else draw_note)(shown, note)
    watching = moves.match.watching
    draw_status(shown, moves.picking.play(shown.facing), is_marked(shown, watching), has_focus)
    draw_short_log(shown, watching, partial(open_log, shown.view))
    draw_tools(shown, tools)
