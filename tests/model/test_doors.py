from bsgame.core import Rules
from bsgame.model.doors import TABLES, doors_before, duel_doors, regulars
from bsgame.model.game_length import ranks_stick


def test_the_two_doors_differ_in_everything_and_can_be_dealt():
    for seed in range(60):
        forks = [doors_before(seed, table) for table in range(1, TABLES)]
        assert len({door.twist for fork in forks for door in fork}) == 2 * len(forks)
        assert all(left.level != right.level for left, right in forks)
        assert not any(set(left.company) & set(right.company) for left, right in forks)
        for left, right in [*forks, duel_doors(seed, regulars(seed)[0])]:
            assert left.rules != right.rules
            for door in (left, right):
                seats = len(door.company) + 1
                door.rules.check_seats(seats)
                assert door.rules != Rules() and not ranks_stick(door.rules, seats)
                assert set(door.company) <= set(regulars(seed))


def test_a_dates_night_is_the_same_on_every_machine():
    assert regulars(20261225) == ["velvet", "truffle", "duke", "bruno", "clover", "minerva", "sly"]
