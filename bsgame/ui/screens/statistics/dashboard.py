"""One person's statistics, as charts, and their shelf."""

from typing import NamedTuple

from bsgame.core.words import all_of
from bsgame.model.people import Person
from bsgame.model.prizes import Kind
from bsgame.model.statistics import NO_BOTS, OTHER_BOTS, PlayerStatistics, Result, Tally
from bsgame.text import statistics as words
from bsgame.text.history import ABANDONED
from bsgame.text.levels import level_names
from bsgame.text.names import full_name, ordinal
from bsgame.text.prizes import name_of
from bsgame.ui import art
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.art.shelf import KEEPSAKES, Shelf
from bsgame.ui.screens.common.parts import face_of
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.canvas import Align
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    columns,
    cut_bottom,
    cut_cells,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
    rows,
)
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    fitted_paragraph,
    heading,
    scrolling,
)
from bsgame.ui.toolkit.widgets.charts import bar, ring

_GAP = 12
_FORM_GAMES = 12
_SHELF_SIZE = (688, 95)
_OTHER_TABLES = {OTHER_BOTS: words.OTHER_BOTS, NO_BOTS: words.FRIENDS}


class _Cards(NamedTuple):
    profile: Box
    dials: list[Box]
    levels: Box
    # The trophies, and then the runs of wins.
    counts: list[Box]
    form: Box
    shelf: Box


def draw_dashboard(
    ui: GameFrame, box: Box, person: Person, player: PlayerStatistics, keepsakes: tuple[str, ...]
) -> None:
    if ui.compact:
        with scrolling(ui, "record", box) as content:
            _draw_cards(ui, _stacked(content), person, player, keepsakes)
    else:
        _draw_cards(ui, _spread(box), person, player, keepsakes)


def _spread(box: Box) -> _Cards:
    top, bottom = cut_top(box, 232, _GAP), cut_bottom(box, 128, _GAP)
    profile, levels, runs = (cut_left(row, 468, _GAP) for row in (top, box, bottom))
    form = cut_bottom(box, 140, _GAP)
    counts = columns(box, 3, _GAP) + columns(runs, 2, _GAP)
    return _Cards(profile, columns(top, 3, _GAP), levels, counts, form, bottom)


def _stacked(box: Box) -> _Cards:
    profile, levels = cut_cells(box, 2, 468, 232, _GAP)
    dials, counts = cut_cells(box, 3, 250, 210, _GAP), cut_cells(box, 5, 250, 104, _GAP)
    form = cut_top(box, 230, _GAP)
    return _Cards(profile, dials, levels, counts, form, cut_top(box, 128))


def _draw_cards(
    ui: GameFrame, at: _Cards, person: Person, player: PlayerStatistics, keepsakes: tuple[str, ...]
) -> None:
    _draw_profile(ui, at.profile, person, player)
    dials = (
        (words.GAMES_WON(), player.wins, player.games, palette.GOLD),
        (words.BLUFFS_SURVIVED(), player.lies_survived, player.lies, palette.LILAC),
        (words.CALLS_RIGHT(), player.right_calls, player.calls, palette.MINT),
    )
    for (title, part, whole, colour), cell in zip(dials, at.dials, strict=True):
        _draw_dial(ui, _card(ui, cell, title), part, whole, colour)
    _draw_levels(ui, _card(ui, at.levels, words.BY_LEVEL()), player)
    runs = {words.STREAK(): player.streak, words.BEST_STREAK(): player.best_streak}
    for (title, count), cell in zip((trophies(player) | runs).items(), at.counts, strict=True):
        inner = _card(ui, cell, title)
        ui.text(f"{count:,}", inner, Size.HERO, palette.GOLD, face=Face.DISPLAY, align="centre")
    _draw_form(ui, _card(ui, at.form, words.FORM()), player.recent[-_FORM_GAMES:])
    _draw_shelf(ui, at.shelf, keepsakes)


def _draw_shelf(ui: GameFrame, box: Box, keepsakes: tuple[str, ...]) -> None:
    ui.panel(box, palette.PANEL, radius=18, outline=palette.LINE, line=1)
    share = min(1, (box.w - 32) / _SHELF_SIZE[0])
    place = box_at(box.center, *(side * share for side in _SHELF_SIZE))
    ui.shelf(Shelf(tuple(place), len(KEEPSAKES)), ui.settings.theme, keepsakes)
    names = [name_of(Kind.KEEPSAKE, who) for who in keepsakes if who in KEEPSAKES]
    ui.describe(words.ON_THE_SHELF(keepsakes=all_of(names)) if names else "", place)


def trophies(player: PlayerStatistics) -> dict[str, int]:
    return {
        words.LADDER(): len(player.ladder_won),
        words.EVENINGS(): player.evenings_won,
        words.NIGHTS(): player.nights_finished,
    }


def _card(ui: GameFrame, box: Box, title: str) -> Box:
    ui.panel(box, palette.PANEL, radius=18, outline=palette.LINE, line=1)
    inner = inset(box, 18, 12)
    heading(ui, title, cut_top(inner, 28, 4))
    return inner


def _draw_profile(ui: GameFrame, box: Box, person: Person, player: PlayerStatistics) -> None:
    ui.panel(box, palette.PANEL, radius=18, outline=palette.LINE, line=1)
    mood = art.Mood.HAPPY if player.streak else art.Mood.CONFIDENT
    ui.portrait(face_of(person), Box(box.x + 8, box.bottom - 201, 200, 200), mood)
    box = inset(box, 16, 26)
    cut_left(box, 200)
    name = full_name(person.name)
    ui.text(name, cut_top(box, 56, 4), Size.HEADING, face=Face.DISPLAY, may_cut=True)
    facts = [("cards", words.GAMES(player.games))]
    facts += [("hint", words.HELPED(player.helped))] * bool(player.helped)
    facts += [("flag", words.ABANDONED(player.abandoned))] * bool(player.abandoned)
    for (icon, fact), row in zip(facts, rows(box, 3, 0), strict=False):
        ui.icon(icon, cut_left(row, 22, 10).center, 22, palette.GOLD)
        fitted_paragraph(ui, fact, row, Size.SMALL, down=0.5)


def _draw_dial(ui: GameFrame, box: Box, part: int, whole: int, colour: Colour) -> None:
    share = words.SHARE(part=part, whole=whole) if whole else words.NONE_TRIED()
    ui.text(share, cut_bottom(box, 28, 4), Size.SMALL, palette.MUTED, align="centre")
    ring(ui, box.center, box.h, part / whole if whole else 0, colour)
    middle = box_at(box.center, box.h * 0.66, 40)
    ui.text(words.percent(part, whole), middle, Size.HEADING, face=Face.DISPLAY, align="centre")


def _draw_levels(ui: GameFrame, box: Box, player: PlayerStatistics) -> None:
    labels = level_names()
    labels |= {key: name() for key, name in _OTHER_TABLES.items() if key in player.by_level}
    for (level, label), row in zip(labels.items(), rows(box, len(labels), 0), strict=True):
        tally = player.by_level.get(level, Tally())
        ui.text(label, cut_left(row, 130 if ui.compact else 98, 8), Size.SMALL, face=Face.BOLD)
        count = words.SHARE(part=tally.wins, whole=tally.games) if tally.games else words.NOT_YET()
        ui.text(
            count,
            cut_right(row, 120 if ui.compact else 92, 6),
            Size.SMALL,
            palette.MUTED,
            align="right",
        )
        percent = words.percent(tally.wins, tally.games)
        ui.text(percent, cut_right(row, 50, 8), Size.SMALL, face=Face.BOLD, align="right")
        bar(ui, box_at(row.center, row.w, 18), tally.wins / max(1, tally.games), palette.GOLD)


def _draw_form(ui: GameFrame, box: Box, recent: list[Result]) -> None:
    note = cut_top(box, 24) if ui.compact else Box(box.right - 420, box.y - 32, 420, 28)
    side: Align = "left" if ui.compact else "right"
    ui.text(words.ABOUT_FORM(), note, Size.CAPTION, palette.MUTED, align=side)
    down = 2 if ui.compact else 1
    for index, cell in enumerate(grid(inset(box, 0, 6), _FORM_GAMES // down, down, 5)):
        if index >= len(recent):
            ui.panel(cell, palette.NIGHT, radius=8)
            continue
        result = recent[index]
        won = result.place == 1
        ui.panel(cell, palette.GOLD if won else palette.RAISED, radius=8)
        upper, lower = rows(inset(cell, 1, 8), 2, 0)
        if won:
            ui.icon("crown", upper.center, 26, palette.INK)
            ui.describe(ordinal(1), upper)
        elif result.abandoned:
            ui.icon("flag", upper.center, 22, palette.CORAL)
            ui.describe(ABANDONED(), upper)
        else:
            place = ordinal(result.place) if result.place else words.TIE()
            ui.text(place, upper, Size.SMALL, face=Face.BOLD, align="centre")
        ui.text(
            words.OF_SEATS(seats=result.seats),
            lower,
            Size.CAPTION,
            palette.INK if won else palette.MUTED,
            align="centre",
        )
