"""The table with enlarged text."""

from itertools import combinations, product
from random import Random

import pygame
import pytest

from bsgame.core import Manner, Rank, Rules
from bsgame.model.characters import characters
from bsgame.ui import art
from bsgame.ui.screens.table.beats import Stamping
from bsgame.ui.screens.table.compact.layout import compact_layout
from bsgame.ui.screens.table.hand_layout import compact_slots, hand_slots
from bsgame.ui.screens.table.layout import table_layout
from tests.games import cards, play
from tests.screens import shots
from tests.screens.signs import claim
from tests.screens.table import dealt
from tests.ui.art.test_art import in_grey, share_changed
from tests.ui.rig import LAPTOP, SMALL, open_app, opening_with, scrolled_faults
from tests.ui.screens.test_moments import painted_by
from tests.ui.tables import pick, settle, sit, table_for, until, until_motion

ZOOMS = (1.2, 1.5, 2)
# 16:10, 16:9, 4:3 and 32:9, in the units of 100%.
SHAPES = [(1280, 800), (1422.2, 800), (1280, 960), (2844.4, 800)]


@pytest.mark.parametrize("group", ["crowded", "hot_seat", "house_rules", "talk", "tutorial"])
@pytest.mark.parametrize(("text_size", "size"), [(120, LAPTOP), (150, LAPTOP), (200, SMALL)])
def test_the_lesser_steps_and_the_narrowest_window_fit_too(group, text_size, size):
    with opening_with(text_size=text_size):
        faults = {name: scrolled_faults(driver) for name, driver in shots(group, size)}
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("near", [0, None])
def test_no_band_overlaps_another_and_every_reveal_is_in_the_window(near):
    for (width, height), zoom, seats in product(SHAPES, ZOOMS, range(2, 11)):
        layout = compact_layout(width / zoom, height / zoom, seats, near)
        names = ("log", "track", "tools", "note", "strip", "hand", "status", "people")
        parts = [box for name in names if (box := getattr(layout, name))]
        for place in layout.seats.values():
            parts += [place.plate, place.portrait.scale_by(0.66)]
        assert all(map(layout.bounds.contains, parts))
        assert not any(one.inflate(-1, -1).colliderect(two) for one, two in combinations(parts, 2))
        for count in range(1, 17):
            first, last = (layout.in_reveal(index, count) for index in (0, count - 1))
            assert first.width / 2 <= first.centre[0]
            assert last.centre[0] + last.width / 2 <= layout.bounds.right


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("shape", SHAPES[:2])
def test_the_indices_of_every_size_of_hand_grow_with_the_text_and_stay_uncovered(shape, zoom):
    usual, deck = table_layout(*shape, 4, 0).hand, Rules(packs=4).deck()
    area = compact_layout(shape[0] / zoom, shape[1] / zoom, 4, 0).hand
    for held in range(1, len(deck) + 1):
        hand = sorted(Random(held).sample(deck, held))
        slots, before = compact_slots(hand, area), hand_slots(hand, usual)[0]
        assert sum(len(slot.copies) for slot in slots) == held
        reaches = [slot.reach for slot in slots]
        for slot in slots:
            assert len(slot.reach.inflate(-1, -1).collidelistall(reaches)) == 1
            if not (slot.stacked or before.stacked):
                index = slot.width * (2 if slot.big else 1)
                assert index >= 0.9 * before.width, held
                assert slot.reach.w >= index * 0.265 and slot.reach.h >= index * 0.48
        assert held > 45 or area.inflate(1, 1).contains(reaches[0].unionall(reaches))


def index_height(driver, card):
    """Of the rank on a card that is on the screen, in pixels."""
    settle(driver)
    face = next(s.picture for s in painted_by(driver, art.card_face) if card in s.picture.arguments)
    inside = face.surface.get_rect().scale_by(0.92)
    ink = pygame.mask.from_threshold(face.surface.subsurface(inside), (34, 33, 43), (40, 40, 40))
    return min(ink.get_bounding_rects(), key=lambda part: part.x + part.y).h


def test_a_revealed_cards_index_is_twice_as_tall_at_twice_the_size():
    heights = []
    for text_size in (100, 200):
        driver = open_app(LAPTOP, text_size=text_size)
        deal = dealt(4, cards("5D"), first=1, theirs="2S")
        sit(driver, table_for(4), deal, [play(1, "2S", 2)], bots={})
        driver.click("call")
        until_motion(driver, Stamping)
        heights.append(index_height(driver, cards("2S")[0]))
    assert heights[1] >= 2 * heights[0] > 30


@pytest.mark.parametrize("seat", range(1, 10))
def test_every_sign_shows_on_the_smallest_faces(seat):
    driver = open_app(SMALL, text_size=200, reduced_motion=True)
    box = compact_layout(640, 400, 10, 0).seats[seat].portrait

    def face(signs):
        claim(driver, seat, signs)
        area = pygame.Rect([driver.app.frame.px(side) for side in box])
        return in_grey(driver.app.screen.surface.subsurface(area).copy())

    plain = face([])
    for sign in list(characters().values())[seat - 1].signs:
        assert share_changed(plain, face([sign])) > 0.01, sign


def test_one_button_steps_through_each_row_of_options():
    driver, rules = open_app(text_size=200), Rules(sneak=1, sequence="up_or_down")
    deal = dealt(4, cards("3C 3D 9H KS"), first=3)
    scene = sit(driver, table_for(4, rules=rules), deal, [play(3, str(deal.hands[3][0]), 2)], {})
    until(driver, "tool.hint")
    pick(driver, cards("3C 3D"))
    before = scene.moves.picked_play.count
    for name in ("manner", "manner", "count", "rank.A"):
        driver.click(name)
    made = scene.moves.picked_play
    assert (made.manner, made.count, made.rank) == (Manner.HESITANT, 3 - before, Rank.ACE)


def test_keys_bring_every_card_of_a_hand_that_scrolls_into_sight():
    driver, rules = open_app(text_size=200, reduced_motion=True), Rules(packs=2)
    deal = dealt(4, rules.deck()[:70], deck=rules.deck())
    scene = sit(driver, table_for(4, rules=rules), deal, bots={})
    until(driver, "tool.hint")
    reached = set()
    for _ in range(90):
        driver.key("tab")
        driver.step()
        if (card := scene.controls.focused).id.startswith("card."):
            assert card.visible.h > card.box.h - 1
            reached.add(card.id)
    assert len(reached) == 70 and scene.controls.all["hand"]
