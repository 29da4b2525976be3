"""The rank track: what is due, what is coming to you, what you hold and what is gone."""

from collections import Counter

from bsgame.core import Claim, Passing, Turn, View
from bsgame.core.cards import RANKS
from bsgame.core.course import keeps_course
from bsgame.core.sequence import in_rounds, live_ranks
from bsgame.core.words import rank_letter
from bsgame.text import table as words
from bsgame.ui.screens.table.beats import Dealing
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.schedule import is_lead, own_ranks
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, Point, box_at, columns, cut_right, inset
from bsgame.ui.toolkit.type_scale import Size

_COMING_SHOWN = 3
_DISC = 34
_MOST_PIPS = 4


def draw_track(shown: TableFrame) -> None:
    ui, view, phase = shown.ui, shown.facing, shown.facing.phase
    due = (
        phase.ranks
        if isinstance(phase, Turn)
        else (phase.rank,)
        if isinstance(phase, Claim)
        else ()
    )
    own_turn = isinstance(phase, Turn) and phase.seat == view.seat
    coming = (
        own_ranks(view, _COMING_SHOWN + own_turn)[own_turn:] if keeps_course(view.rules) else []
    )
    rounds, lead = in_rounds(view.rules), is_lead(view)
    # A compact track leaves what the viewer holds to their hand.
    legend = (view.seat is not None or rounds) and not ui.compact
    pips = view.seat is not None and not ui.compact
    whole = inset(shown.layout.track, 0 if legend or ui.compact else 46, 0)
    ui.panel(whole, palette.GLASS, radius=22)
    inner = inset(whole, 4 if ui.compact else 12, 0)
    if legend:
        _draw_legend(shown, cut_right(inner, 116, 4))
    dealing = isinstance(shown.beat.motion, Dealing)
    held = Counter(() if dealing or not pips else (card.rank for card in view.hand))
    for rank, cell in zip(RANKS, columns(inner, len(RANKS), 0), strict=True):
        side = min(_DISC, cell.w + 2)
        disc = box_at((cell.centerx, cell.centery - 6 * pips), side, side)
        gone = rank not in live_ranks(view.copies)
        # While a round lasts, no other rank can come.
        ink = palette.FAINT if gone or (rounds and not lead) else palette.CREAM
        if lead and rank in due:
            ink = palette.GOLD
        elif rank in due:
            ui.panel(disc, palette.GOLD, radius=_DISC)
            ink = palette.INK
        elif rank in coming:
            _draw_ring(shown, disc, first=rank == coming[0])
        ui.text(rank_letter(rank), disc, Size.BODY, ink, face=Face.BOLD, align="centre")
        if gone:
            ui.panel(box_at(disc.center, side - 4, 3), palette.CORAL, radius=1)
        _draw_held(shown, (cell.centerx, cell.bottom - 10), held[rank])


def _draw_held(shown: TableFrame, centre: Point, count: int) -> None:
    if count > _MOST_PIPS:
        shown.ui.text(f"×{count}", box_at(centre, 34, 14), Size.TINY, palette.MUTED, align="centre")
        return
    for pip in range(count):
        dot = box_at((centre[0] + (pip - (count - 1) / 2) * 7.5, centre[1]), 5, 8)
        shown.ui.panel(dot, palette.MUTED, radius=1.5)


def _draw_ring(shown: TableFrame, disc: Box, first: bool) -> None:
    fill = (*palette.SKY, 60) if first else None
    shown.ui.panel(disc, fill, radius=disc.h, outline=palette.SKY, line=3 if first else 1.2)


def _draw_legend(shown: TableFrame, box: Box) -> None:
    ui, view = shown.ui, shown.facing
    upper, lower = (Box(box.x + 22, box.y + top, box.w - 20, 20) for top in (8, 30))
    if keeps_course(shown.view.rules):
        _draw_ring(shown, box_at((box.x + 10, upper.centery), 14, 14), first=True)
        ui.text(words.YOUR_TURNS(), upper, Size.CAPTION, palette.MUTED)
    elif in_rounds(view.rules):
        line = Box(box.x + 6, upper.y if view.seat is not None else box.centery - 10, box.w, 20)
        ui.text(round_so_far(view), line, Size.CAPTION, palette.GOLD)
    else:
        lower.centery = box.centery
    if view.seat is None:
        return
    ui.panel(box_at((box.x + 10, lower.centery), 5, 8), palette.MUTED, radius=1.5)
    ui.text(words.YOU_HOLD(), lower, Size.CAPTION, palette.MUTED)


def round_so_far(view: View) -> str:
    if is_lead(view):
        return words.NEW_ROUND()
    if view.rules.passing is Passing.NEVER or not view.seats_in:
        return words.SAME_RANK()
    return words.PASSED(passed=view.passes, seats=len(view.seats_in))
