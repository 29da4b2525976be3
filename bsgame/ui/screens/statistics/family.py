"""Everyone's statistics side by side, with the best of each column in gold."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from bsgame.model.people import Person
from bsgame.model.statistics import PlayerStatistics
from bsgame.text import statistics as words
from bsgame.text.joining import facts
from bsgame.text.names import full_name
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.entries import Line, cut_entry
from bsgame.ui.screens.common.parts import face_of
from bsgame.ui.screens.statistics.dashboard import trophies
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    fitted_paragraph,
    scrolling,
    tile,
)

_ROW, _GAP, _NAME_WIDTH = 84, 8, 290


class _Figure(NamedTuple):
    size: int
    shown: str


def draw_family(
    ui: GameFrame,
    box: Box,
    people: Mapping[str, Person],
    totals: Mapping[str, PlayerStatistics],
    open_person: Callable[[str], object],
) -> None:
    order = sorted(people, key=lambda who: (-totals[who].wins, -totals[who].games))
    figures = {who: _figures(totals[who]) for who in order}
    sizes = {title: {own[title].size for own in figures.values()} for title in figures[order[0]]}
    # A column appears once somebody has something in it.
    shown = [title for title in sizes if any(sizes[title]) or title == words.PLAYED()]
    figures = {who: {title: own[title] for title in shown} for who, own in figures.items()}
    best = {title: max(sizes[title]) if len(sizes[title]) > 1 else None for title in shown}

    def draw_tile(index: int, row: Box) -> None:
        who = order[index]
        name, press = full_name(people[who].name), partial(open_person, who)
        value = facts(*(words.FIGURE(title=t, figure=f.shown) for t, f in figures[who].items()))
        tile(ui, f"person.{index}", row, press, label=name, value=value, default=index == 0)

    if ui.compact:
        with scrolling(ui, "family", box) as content:
            for index, who in enumerate(order):
                lines = _lines(people[who], figures[who], best)
                head = cut_entry(ui, content, lines, 64, partial(draw_tile, index))
                ui.head(face_of(people[who]), head.center, head.w)
        return
    header = cut_top(box, 60, _GAP)
    with scrolling(ui, "family", box, len(order) * (_ROW + _GAP) - _GAP) as content:
        header.w = content.w
        for index, who in enumerate(order):
            row = cut_top(content, _ROW, _GAP)
            # One row beyond each edge, for the arrow keys to move on to.
            if row.colliderect(inset(box, 0, -2 * _ROW)):
                draw_tile(index, row)
                _draw_row(ui, row, people[who], figures[who], best)
    ui.panel(header, palette.GLASS, radius=14)
    for title, cell in zip(best, _cells(header, len(best)), strict=True):
        fitted_paragraph(ui, title, cell, Size.CAPTION, face=Face.BOLD, align="centre", down=0.5)


def _figures(own: PlayerStatistics) -> dict[str, _Figure]:
    def count(number: int) -> _Figure:
        return _Figure(number, f"{number:,}")

    def share(part: int, whole: int) -> _Figure:
        return _Figure(round(100 * part / max(1, whole)), words.percent(part, whole))

    return {
        words.PLAYED(): count(own.games),
        words.GAMES_WON(): count(own.wins),
        words.BLUFFS_SURVIVED(): share(own.lies_survived, own.lies),
        words.CALLS_RIGHT(): share(own.right_calls, own.calls),
        words.BEST_STREAK(): count(own.best_streak),
        **{title: count(number) for title, number in trophies(own).items()},
    }


def _lines(person: Person, figures: dict[str, _Figure], best: dict[str, int | None]) -> list[Line]:
    lines = [Line(full_name(person.name), Size.SUBHEAD, face=Face.DISPLAY)]
    for title, figure in figures.items():
        ink = palette.GOLD if figure.size == best[title] else palette.CREAM
        lines.append(Line(words.FIGURE(title=title, figure=figure.shown), colour=ink))
    return lines


def _cells(row: Box, count: int) -> list[Box]:
    return columns(Box(row.x + _NAME_WIDTH, row.y, row.w - _NAME_WIDTH - 44, row.h), count, 6)


def _draw_row(
    ui: GameFrame,
    row: Box,
    person: Person,
    figures: dict[str, _Figure],
    best: dict[str, int | None],
) -> None:
    for (title, figure), cell in zip(figures.items(), _cells(row, len(figures)), strict=True):
        if leads := figure.size == best[title]:
            ui.panel(box_at(cell.center, min(cell.w - 10, 104), 48), palette.GOLD, radius=24)
        ink = palette.INK if leads else palette.CREAM
        ui.text(figure.shown, cell, Size.SUBHEAD, ink, face=Face.BOLD, align="centre")
    row = inset(row, 16, 0)
    ui.icon("right", cut_right(row, 20).center, 20, palette.MUTED)
    name = cut_left(row, _NAME_WIDTH - 20)
    ui.head(face_of(person), cut_left(name, 64, 14).center, 64)
    ui.text(full_name(person.name), name, Size.SUBHEAD, face=Face.DISPLAY, may_cut=True)
