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
from bsgame.text.names import character_name
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.entries import Line, cut_entry
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    abreast,
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    grid,
    inset,
    rows,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    fitted_paragraph,
    fitted_text,
    tile,
)

_WAITING = (Mood.CONFIDENT, Mood.NEUTRAL, Mood.THINKING)
_WOOD, _DARK_WOOD = (112, 66, 40), (78, 45, 29)
_LEAST_DOOR = 490
_ICONS = {Gift.LIFE: ("heart", palette.CORAL), Gift.STARE: ("eye", palette.SKY)}


def draw_doors(ui: GameFrame, box: Box, night: Night, enter: Callable[[Door], object]) -> None:
    for index, (door, place) in enumerate(zip(night.doors, columns(box, 2, 20), strict=True)):
        twist, (stakes, risk) = words.TWISTS[door.twist], _terms(door)
        _door_tile(ui, night, index, enter, place)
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
        name, about = _favour_words(favour)
        press = partial(take, favour)
        tile(ui, f"favour.{index}", place, press, label=name, value=about, default=not index)
        place = inset(place, 24)
        _draw_gift(ui, box_at(cut_top(place, 220, 12).center, 200, 200), favour)
        title = cut_top(place, 56, 4)
        fitted_text(ui, name, title, Size.SUBHEAD, face=Face.DISPLAY, align="centre")
        fitted_paragraph(ui, about, place, Size.BODY, palette.MUTED, align="centre")


def cut_doors(ui: GameFrame, box: Box, night: Night, enter: Callable[[Door], object]) -> None:
    """On a compact page. The company is seen through the door only where there is room."""
    with abreast(box, 2, _LEAST_DOOR, 8) as sides:
        for index, side in enumerate(sides):
            draw_tile = partial(_door_tile, ui, night, index, enter)
            _cut_door(ui, side, night, night.doors[index], draw_tile, is_seen=side is not box)


def _cut_door(
    ui: GameFrame,
    box: Box,
    night: Night,
    door: Door,
    draw_tile: Callable[[Box], object],
    *,
    is_seen: bool,
) -> None:
    twist, (stakes, risk) = words.TWISTS[door.twist], _terms(door)
    lines = [
        Line(twist.name(), Size.SUBHEAD, face=Face.DISPLAY),
        Line(twist.about(), colour=palette.MUTED),
        Line("" if is_seen else _company(night, door), icon="person"),
        Line(stakes, colour=palette.GOLD, icon="star"),
        Line(risk, colour=palette.CORAL, icon="heart"),
    ]
    if is_seen:
        doorway = cut_top(box, 270)
        cut_entry(ui, box, lines, 0, lambda card: draw_tile(card.union(doorway)))
        _draw_doorway(ui, inset(doorway, 8, 4).move(0, 4), night, door)
        return
    faces, across = cut_entry(ui, box, lines, 96, draw_tile), min(2, len(door.company))
    cells = grid(faces, across, -(-len(door.company) // across), 2)
    for who, cell in zip(door.company, cells, strict=False):
        ui.head(who, cell.center, cell.w)


def cut_favours(ui: GameFrame, box: Box, night: Night, take: Callable[[Favour], object]) -> None:
    for index, favour in enumerate(night.favours):
        name, about = _favour_words(favour)
        ground = partial(tile, ui, f"favour.{index}", on_press=partial(take, favour))
        ground = partial(ground, label=name, value=about, default=not index)
        lines = [Line(name, Size.LABEL, face=Face.DISPLAY), Line(about, colour=palette.MUTED)]
        _draw_gift(ui, cut_entry(ui, box, lines, ui.stage.h // 7, ground), favour)


def _door_tile(
    ui: GameFrame, night: Night, index: int, enter: Callable[[Door], object], box: Box
) -> None:
    door = night.doors[index]
    twist, (stakes, risk) = words.TWISTS[door.twist], _terms(door)
    about, press = facts(_company(night, door), stakes, twist.about(), risk), partial(enter, door)
    tile(ui, f"door.{index}", box, press, label=twist.name(), value=about, default=not index)


def _terms(door: Door) -> tuple[str, str]:
    """What it pays, and what it risks."""
    seats = len(door.company) + 1
    stakes = words.STAKES(level=level_name(door.level), stakes=STAKES[door.level])
    extra = words.TWO_AT_MOST() if seats == 2 else words.TWO_PACKS() if door.is_big else ""
    return facts(stakes, extra), words.risk(seats, safe_places(seats))


def _company(night: Night, door: Door) -> str:
    known = {character_name(who): _known_of(night, who) for who in door.company}
    return all_of([f"{name} ({about})" if about else name for name, about in known.items()])


def _favour_words(favour: Favour) -> tuple[str, str]:
    who = character_name(favour.character) if favour.character else ""
    name, about = words.FAVOURS[favour.gift]
    return name(name=who), about(name=who)


def _draw_gift(ui: GameFrame, disc: Box, favour: Favour) -> None:
    ui.panel(disc, palette.NIGHT, radius=disc.w / 2)
    if favour.gift is Gift.WORD:
        ui.head(favour.character, disc.center, 0.8 * disc.w, Mood.NERVOUS)
    else:
        icon, colour = _ICONS[favour.gift]
        ui.icon(icon, disc.center, 0.58 * disc.w, colour)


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
