"""Naming the rank of a claim, where the rules leave a choice. It lies above the play button.

On a compact table it takes the place of the rank track.
"""

from functools import partial
from math import ceil

from bsgame.core import View
from bsgame.core.words import rank_letter, rank_plural
from bsgame.text import table as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.picking import Picking
from bsgame.ui.screens.table.watching import above_skills
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_left, cut_top, grid, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import keycap

RANK_CHOOSER = "rank"
MOST_IN_A_ROW = 7
_ROW_HEIGHT, _GAP = 44, 8


def chooser_height(shown: TableFrame) -> float:
    """With the gap above it; 0 when there is no choice."""
    count = len(shown.prompt.turn.options.ranks) if shown.prompt.turn else 0
    return ceil(count / MOST_IN_A_ROW) * _ROW_HEIGHT + 6 + _GAP if count > 1 else 0


def draw_rank_chooser(shown: TableFrame, picking: Picking, turn: View) -> None:
    ui, corner, ranks, chosen = (
        shown.ui,
        above_skills(shown),
        turn.options.ranks,
        picking.rank(turn),
    )
    if not (height := chooser_height(shown)) or chosen is None:
        return
    box = Box(corner.x, corner.y - height + _GAP, corner.w, height - _GAP)
    down = ceil(len(ranks) / MOST_IN_A_ROW)
    if ui.compact:
        box, down = Box(shown.layout.track), 1
    across = ceil(len(ranks) / down)

    def on_arrow(dx: int, dy: int) -> bool:
        index = ranks.index(chosen) + dx + dy * across
        if dx or 0 <= index < len(ranks):
            picking.choose_rank(ranks[index % len(ranks)])
        return bool(dx) or 0 <= index < len(ranks)

    whole = Control(RANK_CHOOSER, box, role=Role.STEPPER, label=words.RANK(), on_arrow=on_arrow)
    whole.value = rank_plural(chosen)
    look = ui.add(whole)
    inner = labelled_row(ui, box, words.RANK(), Command.RANK)
    for rank, cell in zip(ranks, grid(inner, across, down, 0 if ui.compact else 2), strict=False):
        chip = Control(
            f"rank.{rank.symbol}", cell, partial(picking.choose_rank, rank), label=rank_plural(rank)
        )
        chip.role, chip.selected, chip.focusable = Role.OPTION, rank == chosen, False
        if ui.add(chip).hovered or chip.selected:
            ui.panel(cell, palette.GOLD if chip.selected else palette.HOVER, radius=9)
        ink = palette.INK if chip.selected else palette.CREAM
        ui.text(rank_letter(rank), cell, Size.BODY, ink, face=Face.BOLD, align="centre")
    if look.focused:
        ui.focus_ring(box, 13)


def labelled_row(ui: GameFrame, box: Box, label: str, command: Command) -> Box:
    """A panel with a label and its key on the left. Returns the rest."""
    ui.panel(box, palette.PANEL, radius=13, outline=palette.GOLD if ui.compact else None)
    inner = inset(box, 3)
    if ui.compact:
        room = cut_left(inner, ui.text_width(label, Size.CAPTION) + 10)
        ui.text(label, room, Size.CAPTION, palette.MUTED, align="centre")
        return inner
    caption = box_at(cut_left(inner, 64).center, 64, 44)
    key = ui.key_label(command)
    ui.text(
        label, cut_top(caption, 20) if key else caption, Size.CAPTION, palette.MUTED, align="centre"
    )
    if key:
        keycap(ui, key, caption.center)
    return inner
