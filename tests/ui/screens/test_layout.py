from itertools import combinations, product
from random import Random

import pytest

from bsgame.core import Rules
from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.screens.table.hand_layout import hand_slots
from bsgame.ui.screens.table.layout import TABLE_CARD, table_layout
from bsgame.ui.toolkit.geometry import box_at

# 16:10, 16:9, 4:3, 21:9 and 32:9, in design units.
SHAPES = [(1280, 800), (1422.2, 800), (1280, 960), (1866.7, 800), (2844.4, 800)]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("near", [0, None])
def test_no_part_of_the_table_overlaps_another_or_leaves_the_window(shape, near):
    for seats in range(2, 11):
        layout = table_layout(*shape, seats, near)
        parts = {
            name: getattr(layout, name)
            for name in ("log", "track", "tools", "status", "own", "hand", "actions")
        }
        parts |= {
            name: box_at(getattr(layout, name), TABLE_CARD + 40, 124) for name in ("pile", "claim")
        }
        for seat, place in layout.seats.items():
            parts[f"plate {seat}"] = place.plate
            # A portrait's square has an empty margin.
            parts[f"face {seat}"] = place.portrait.scale_by(0.8)
        assert [name for name, box in parts.items() if not layout.bounds.contains(box)] == []
        assert [
            pair for pair in combinations(parts, 2) if parts[pair[0]].colliderect(parts[pair[1]])
        ] == []


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("near", [0, None])
def test_the_cards_of_a_called_play_hide_no_name(shape, near):
    for seats, count in product(range(2, 11), range(1, 9)):
        layout = table_layout(*shape, seats, near)
        plates = [place.plate for place in layout.seats.values()]
        for index in range(count):
            centre, _, width = layout.in_reveal(index, count)
            card = box_at(centre, width, width * CARD_ASPECT)
            assert card.collidelistall(plates) == [], (seats, count)


@pytest.mark.parametrize("shape", SHAPES[:2])
def test_every_card_of_every_size_of_hand_has_its_own_place_to_click(shape):
    area, deck = table_layout(*shape, 4, 0).hand, Rules(packs=4).deck()
    for held in range(1, len(deck) + 1):
        slots = hand_slots(sorted(Random(held).sample(deck, held)), area)
        assert sum(len(slot.copies) for slot in slots) == held
        for slot in slots:
            assert area.contains(slot.reach)
            assert slot.reach.w >= 20 and slot.reach.h >= 40
            assert slot.reach.inflate(-1, -1).collidelistall([other.reach for other in slots]) == [
                slots.index(slot)
            ]
