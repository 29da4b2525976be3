"""Pictures that dress the menus. The cards in them are ornaments, never anyone's hand."""

from collections.abc import Sequence
from math import cos, radians, sin

import pygame

from bsgame.core import Card
from bsgame.ui import art
from bsgame.ui.art.frame import GameFrame, known_face
from bsgame.ui.art.seating import seat_behind
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box, Point
from bsgame.ui.toolkit.render import shapes

Sitter = tuple[str | None, art.Mood]

# How far below a card's middle a fan pivots, in card widths.
_PIVOT = 1.9


def board(ui: GameFrame, box: Box) -> None:
    """What a page's controls stand on."""
    ui.panel(box, palette.PANEL, radius=20, outline=palette.RAISED, line=1.5)


def fan(
    ui: GameFrame, cards: str, centre: Point, width: float, spread: float = 11, lean: float = 0
) -> None:
    """`cards` such as "7H 7S ?", where "?" is face-down, `spread` degrees apart."""
    looks = (ui.settings.card_back, ui.settings.four_colour)
    ui.put(ui.picture(_fan, cards, ui.px(width), spread, lean, *looks), centre)


def table(ui: GameFrame, ellipse: Box, theme: str = "") -> None:
    """A table over whatever is drawn so far, such as those who sit behind it."""
    rim = tuple(ui.px(length) for length in ellipse)
    seen = pygame.Rect(rim).inflate(ui.px(48), ui.px(48)).clip((0, 0), ui.pixels)
    picture = ui.picture(_table, ui.pixels[1], rim, tuple(seen), theme or ui.settings.theme)
    ui.put(picture, ((seen.x + seen.w / 2) / ui.scale, (seen.y + seen.h / 2) / ui.scale))


def snapshot(
    ui: GameFrame, box: Box, sitters: Sequence[Sitter] = (), theme: str = "", horizon: float = 0.62
) -> list[float]:
    """The room in a frame, with the table `horizon` of the way down. Returns each sitter's x."""
    size = (ui.px(box.w), ui.px(box.h))
    looks = (theme or ui.settings.theme, tuple(sitters), horizon, ui.px(12))
    ui.put(ui.picture(_snapshot, size, *looks), box.center)
    return [box.x + x for x in _line_up(box.size, len(sitters), horizon)[1]]


def _fan(
    cards: str, width: int, spread: float, lean: float, back: str, four_colour: bool
) -> pygame.Surface:
    names = cards.split()
    flat = {
        name: art.card_back(width, back)
        if name == "?"
        else art.card_face(Card.parse(name), width, four_colour)
        for name in set(names)
    }
    placed = []
    for index, name in enumerate(names):
        degrees = lean + spread * (index - (len(names) - 1) / 2)
        turned, reach = shapes.rotated(flat[name], degrees), width * _PIVOT
        centre = (reach * sin(radians(degrees)), -reach * cos(radians(degrees)))
        placed.append((turned, turned.get_rect(center=centre)))
    whole = placed[0][1].unionall([rect for _, rect in placed])
    surface = pygame.Surface(whole.size, pygame.SRCALPHA)
    surface.blits([(turned, rect.move(-whole.x, -whole.y)) for turned, rect in placed])
    return surface


def _table(
    room_height: int, rim: tuple[int, ...], seen: tuple[int, ...], theme: str
) -> pygame.Surface:
    area = pygame.Rect(seen)
    surface = pygame.Surface(area.size, pygame.SRCALPHA)
    art.draw_table(surface, pygame.Rect(rim).move(-area.x, -area.y), theme, room_height)
    return surface


def _line_up(size: Point, count: int, horizon: float) -> tuple[int, list[float]]:
    """The size of each of `count` portraits, and their middles."""
    width, height = size
    portrait = round(min(height * horizon * 0.95, width * 1.15 / max(1, count)))
    step = min(portrait * 1.05, width * 0.92 / max(1, count))
    return portrait, [width / 2 + step * (index - (count - 1) / 2) for index in range(count)]


def _snapshot(
    size: tuple[int, int], theme: str, sitters: tuple[Sitter, ...], horizon: float, radius: int
) -> pygame.Surface:
    width, height = size
    ellipse = Box(-0.25 * width, horizon * height, 1.5 * width, 1.3 * height)
    portrait, centres = _line_up(size, len(sitters), horizon)
    seats = [seat_behind(ellipse, x, portrait) for x in centres]
    # Drawn taller than it is shown, so that the furniture and the rim are not tiny.
    wall = (width, round(height * horizon * 2.2))
    room = art.room(wall, theme, art.furnish(wall, tuple(map(tuple, seats))))
    for (face, mood), seat in zip(sitters, seats, strict=True):
        room.blit(art.portrait(known_face(face), portrait, mood), seat)
    art.draw_table(room, pygame.Rect(ellipse), theme)
    framed = shapes.rounded(size, radius, (255, 255, 255), None, 1)
    framed.blit(room, special_flags=pygame.BLEND_RGB_MULT)
    framed.blit(shapes.rounded(size, radius, None, palette.LINE, 1))
    return framed
