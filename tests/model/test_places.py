from dataclasses import replace

from bsgame.core import Call, Rules, Stand, Stop
from bsgame.core.engine import view
from bsgame.model.places import final_places, last_pickup
from bsgame.model.record import Record, final_state
from bsgame.model.statistics import Statistics
from bsgame.model.table import Player, Table
from bsgame.review.timeline import timeline_of
from bsgame.storage.store import Store
from tests.games import after, deal_of, play, random_game

SEATS = (Player("Sly", "sly"), Player("Ada"), Player("Duke", "duke"))
CALLED = Record(
    Table(SEATS),
    deal_of("2C 2D 2H", "3D", "4C 5C"),
    (play(0, "2C 2D 2H", "2"), Call(1)),
    id="called",
)


def test_the_last_call_costs_no_place_wherever_places_are_shown_or_counted():
    assert view(final_state(CALLED), None).places == (0, 2, 1)
    assert timeline_of(CALLED).places == (0, 1, 2)
    statistics = Statistics()
    statistics.add(CALLED)
    [person] = statistics.players.values()
    assert person.recent[0].place == 2
    store = Store()
    store.finish_game(CALLED)
    assert store.past_games()[0].places == (0, 1, 2)


def test_nor_does_it_when_the_table_then_stops():
    playing_on = replace(CALLED, table=Table(SEATS, Rules(play_until=1)))
    assert final_places(view(final_state(playing_on), None)) == (0,)
    stopped = replace(playing_on, actions=(*CALLED.actions, Stop()))
    assert final_places(view(final_state(stopped), None)) == (0, 1, 2)


def test_the_places_are_those_that_letting_the_last_play_stand_would_have_left():
    changed = 0
    for seed in range(40):
        *_, before, _ = random_game(seed, Rules(aside=24, play_until=seed % 2 * 3), 5)[-1]
        stood = view(after(before, Stand()), None)
        assert final_places(stood) == stood.places
        for caller in set(before.seats_in) - {before.phase.seat}:
            if last_pickup(called := view(after(before, Call(caller)), None)):
                assert final_places(called) == stood.places
                changed += called.places != stood.places
    assert changed
