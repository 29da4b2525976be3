"""Nothing sits on a head: the wall as it is really painted, against the faces as they are."""

from functools import cache

import pygame
import pytest

from bsgame.ui import art
from bsgame.ui.art import decor
from bsgame.ui.screens.table.layout import table_layout
from bsgame.ui.toolkit.render import svg
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for

# 16:10, 16:9, 4:3, 21:9, 32:9, half of a 1080p display, and a display on its side.
SHAPES = [(640, 400), (712, 400), (640, 480), (934, 400), (1422, 400), (640, 700), (640, 1138)]
# Of a portrait's size: a thing this close above a head seems to rest on it.
CLEARANCE = 0.1


@cache
def any_head(size):
    """Where some character's head, hat or ears are, with the clearance above them."""
    lift = round(size * CLEARANCE)
    mask = pygame.Mask((size, lift + round(size * 0.7)))
    for face in art.FACES:
        outline = pygame.mask.from_surface(art.portrait(face, size))
        for y in range(lift + 1):
            mask.draw(outline, (0, y))
    return mask, lift


@cache
def outline_of(part, extent, pixels):
    colours = svg.with_tones(svg.data("room", "themes.toml")["themes"]["emerald"]["colours"])
    markup = svg.paint(svg.sheet("room", "parts.svg")[part], colours)
    return pygame.mask.from_surface(svg.render(markup, (0, 0, *extent), pixels))


def worn(furniture, portraits):
    found = []
    for x, y, size, _ in portraits:
        head, lift = any_head(round(size))
        for part, extent, box in furniture:
            sits_before_it = part == "feature" and box[1] + box[3] > y + 0.4 * size
            offset = (box[0] - round(x), box[1] - round(y) + lift)
            if not sits_before_it and head.overlap(outline_of(part, extent, box[2:]), offset):
                found.append(part)
    return found


def on_the_wall(frame):
    return frame.sprites[0].picture.arguments[-1]


def in_pixels(frame, boxes):
    return [tuple(map(frame.px, box)) for box in boxes]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_nothing_sits_on_a_head_at_any_table(shape):
    frame = open_app(shape).app.frame
    for seats in range(2, 11):
        for near in (0, None):
            layout = table_layout(frame.width, frame.height, seats, near)
            boxes = [place.portrait for place in layout.seats.values()]
            furniture, portraits = frame.furniture(boxes, layout.shelf), in_pixels(frame, boxes)
            assert worn(furniture, portraits) == [], (seats, near)
            assert furniture, f"only the shelf at {seats}"
            for x, y, size, _ in portraits:
                head, lift = any_head(size)
                head = head.copy()
                head.erase(pygame.Mask((size, 2 * lift), fill=True), (0, -lift))
                for left, top, *extent in in_pixels(frame, (layout.log, layout.tools)):
                    panel = pygame.Mask(extent, fill=True)
                    assert not head.overlap(panel, (left - x, top - y + lift)), (seats, near)


@pytest.mark.parametrize("humans", [1, 2])
def test_the_table_hangs_its_wall_round_its_own_seats(humans):
    driver = open_app((1024, 640))
    sit(driver, table_for(6, humans))
    frame = driver.app.frame
    layout = table_layout(frame.width, frame.height, 6, 0 if humans == 1 else None)
    portraits = in_pixels(frame, (place.portrait for place in layout.seats.values()))
    assert worn(art.furnish(frame.pixels), portraits), "the bare room's places would not do"
    assert worn(on_the_wall(frame), portraits) == []
    assert [hung.part for hung in on_the_wall(frame)].count("lamp") == 2


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_nothing_sits_on_a_head_on_the_title(shape):
    frame = open_app(shape, reduced_motion=True).app.frame
    faces = [s for s in frame.sprites if s.picture and s.picture.painter is art.portrait]
    portraits = [(s.x, s.y, s.picture.width, s.picture.height) for s in faces]
    assert len(portraits) == 5
    assert worn(on_the_wall(frame), portraits) == []
    assert [hung.part for hung in on_the_wall(frame)][:3] == ["feature", "lamp", "lamp"]


@pytest.mark.parametrize("sitters", [1, 2, 3, 5])
@pytest.mark.parametrize("size", [(300, 310), (560, 240)], ids=str)
def test_nothing_sits_on_a_head_in_a_framed_picture(monkeypatch, size, sitters):
    walls, seats, room, seat_behind = [], [], art.room, decor.seat_behind
    monkeypatch.setattr(art, "room", lambda *a: walls.append(a[2]) or room(*a))
    monkeypatch.setattr(decor, "seat_behind", lambda *a: seats.append(seat_behind(*a)) or seats[-1])
    frame = open_app().app.frame
    seats.clear()
    decor.snapshot(frame, pygame.FRect((0, 0), size), [("sly", art.Mood.NEUTRAL)] * sitters)
    assert len(seats) == sitters
    assert worn(walls[-1], seats) == []
