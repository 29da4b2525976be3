"""A night's two doors, and the favours that a win offers."""

from collections.abc import Callable
from functools import partial

from bsgame.core.words import all_of
from bsgame.model.doors import STAKES, Door
from bsgame.model.night import Night, safe_places
from bsgame.model.outing import Favour, Gift
from bsgame.text import night as words
from bsgame.text import signs
from bsgame.text.joining import facts
from bsgame.text.levels import level_name
from bsgame.text.names import character_name, ordinal
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
    rows,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import fitted_paragraph, fitted_text, tile

_WAITING = (Mood.CONFIDENT, Mood.NEUTRAL, Mood.THINKING)
_WOOD, _DARK_WOOD = (112, 66, 40), (78, 45, 29)
_ICONS = {Gift.LIFE: ("heart", palette.CORAL), Gift.STARE: ("eye", palette.SKY)}


def draw_doors(ui: GameFrame, box: Box, night: Night, enter: Callable[[Door], object]) -> None:
    for index, (door, place) in enumerate(zip(night.doors, columns(box, 2, 20), strict=True)):
        twist, seats = words.TWISTS[door.twist], len(door.company) + 1
        stakes = words.STAKES(level=level_name(door.level), stakes=STAKES[door.level])
        stakes = facts(stakes, words.TWO_PACKS() if door.is_big else "")
        risk = words.MUST_WIN() if seats == 2 else words.SAFE(place=ordinal(safe_places(seats)))
        company = all_of([character_name(who) for who in door.company])
        about, press = facts(company, stakes, twist.about(), risk), partial(enter, door)
        tile(ui, f"door.{index}", place, press, label=twist.name(), value=about, default=not index)
        place = inset(place, 16)
        _draw_doorway(ui, cut_top(place, 320, 8), night, door)
        ui.text(twist.name(), cut_top(place, 44), Size.HEADING, face=Face.DISPLAY)
        _draw_fact(ui, cut_bottom(place, 32), "heart", risk, palette.CORAL)
        _draw_fact(ui, cut_bottom(place, 32), "star", stakes, palette.GOLD)
        fitted_paragraph(ui, twist.about(), place, Size.BODY, palette.MUTED)


def draw_favours(ui: GameFrame, box: Box, night: Night, take: Callable[[Favour], object]) -> None:
    count = len(night.favours)
    places = columns(Box(box_at(box.center, 380 * count, box.h - 80).move(0, -40)), count, 20)
    for index, (favour, place) in enumerate(zip(night.favours, places, strict=True)):
        who = character_name(favour.character) if favour.character else ""
        name, about = (phrase(name=who) for phrase in words.FAVOURS[favour.gift])
        press = partial(take, favour)
        tile(ui, f"favour.{index}", place, press, label=name, value=about, default=not index)
        place = inset(place, 24)
        disc = box_at(cut_top(place, 220, 12).center, 200, 200)
        ui.panel(disc, palette.NIGHT, radius=100)
        if favour.gift is Gift.WORD:
            ui.head(favour.character, disc.center, 160, Mood.NERVOUS)
        else:
            icon, colour = _ICONS[favour.gift]
            ui.icon(icon, disc.center, 116, colour)
        title = cut_top(place, 56, 4)
        fitted_text(ui, name, title, Size.SUBHEAD, face=Face.DISPLAY, align="centre")
        fitted_paragraph(ui, about, place, Size.BODY, palette.MUTED, align="centre")


def _draw_fact(ui: GameFrame, box: Box, icon: str, fact: str, colour: palette.Colour) -> None:
    ui.icon(icon, cut_left(box, 22, 10).center, 22, colour)
    ui.text(fact, box, Size.BODY, face=Face.BOLD)


def _draw_doorway(ui: GameFrame, box: Box, night: Night, door: Door) -> None:
    """The door stands open, and the company is seen through it."""
    ui.panel(box, _DARK_WOOD, radius=14)
    box = inset(box, 8)
    leaf = cut_left(box, 54, 4)
    ui.panel(leaf, _WOOD, radius=6)
    for panel in rows(inset(leaf, 10, 16), 2, 44):
        ui.panel(panel, None, radius=4, outline=_DARK_WOOD, line=3)
    ui.panel(box_at(leaf.move(-10, 0).center, 16, 16), palette.GOLD, radius=8)
    moods = (Mood.SUSPICIOUS,) if len(door.company) == 1 else _WAITING
    sitters = [(who, moods[n % len(moods)]) for n, who in enumerate(door.company)]
    centres = decor.snapshot(ui, box, sitters, horizon=0.66)
    width = centres[1] - centres[0] - 6 if centres[1:] else 230
    for who, x in zip(door.company, centres, strict=True):
        known = _known_of(night, who)
        plate = Box(x - width / 2, box.bottom - 84, width, 76 if known else 36)
        ui.panel(plate, palette.PANEL, outline=palette.GOLD if who in night.told else palette.LINE)
        plate = inset(plate, 6, 4)
        ui.text(character_name(who), cut_top(plate, 28), face=Face.BOLD, align="centre")
        if known:
            ink = palette.GOLD if who in night.told else palette.MUTED
            fitted_paragraph(ui, known, plate, Size.CAPTION, ink, align="centre", down=0.5)


def _known_of(night: Night, who: str) -> str:
    if tell := night.told.get(who):
        return words.TOLD[tell.when_lying](sign=signs.NAMES[tell.sign]())
    return words.MET_TONIGHT() if night.games_with(who) else ""
