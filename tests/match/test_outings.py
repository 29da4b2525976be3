import json
from dataclasses import replace
from itertools import product

import pytest

from bsgame.core import Call, Stand, Stop
from bsgame.match.match import Match
from bsgame.match.outings import begin_night, progress
from bsgame.match.practice import practice_from, rewound
from bsgame.model.doors import TABLES, doors_before
from bsgame.model.ending import ending_of
from bsgame.model.night import Grudge
from bsgame.model.outing import Favour, Gift
from bsgame.model.settings import Settings
from bsgame.model.table import Player, Table
from bsgame.model.tells import Hunch
from bsgame.review.awards import Awards, awards_for
from bsgame.storage.store import Store
from tests.benchmarks.outing_kills import survive_kills
from tests.games import deal_of, play
from tests.outings import evening_after, night_after, placed, wronging

THREE = Table((Player("Ada"), Player("Ben"), Player("Sly", "sly", "easy")))


@pytest.fixture
def store():
    return Store()


def own(store):
    return store.statistics().of(store.lone_player())


def dealt(now):
    return now.night.deal(now.night.doors[0])


def read_well(record, _):
    """Seats 1 and 2 go out, by a truth and a lie that seat 0 tells apart."""
    seats = len(record.table.seats)
    hands = ["KC KD", "2C KH", "9C", "QC QD QH", "JC JD JH"][:seats]
    actions = (play(1, "2C", "2"), Stand(), play(2, "9C", "3"), Stand())
    rules = replace(THREE.rules, play_until=1)
    table, deal = replace(record.table, rules=rules), deal_of(*hands, first=1)
    done = (*actions, Stop())
    return replace(record, table=table, deal=deal, actions=done, hunches=(Hunch(0, 2),))


def bare(record):
    return replace(record, id=None, started=None, practice=False)


@pytest.mark.parametrize(
    ("places", "lives", "over", "won"),
    [
        ([2, -1], 2, False, False),
        ([-1, -1, -1], 0, True, False),
        ([2, 2, 2, 2, 1], 3, True, True),
        ([2, -1, 2, 2, -1], 1, False, False),
        ([2, -1, 2, 2, -1, 1], 1, True, True),
        ([2, -1, 2, 2, -1, -1], 0, True, False),
    ],
)
def test_the_lower_half_costs_a_life_and_the_duel_has_to_be_won(store, places, lives, over, won):
    night = night_after(store, places).night
    assert (night.lives, night.is_over, night.is_won) == (lives, over, won)
    assert own(store).nights_finished == won
    assert (own(store).nights, own(store).games) == ({"7": night.score}, len(places))


def test_places_and_reading_make_the_score_at_the_doors_stakes(store):
    [visit] = night_after(store, [3], finish=read_well).night.visits
    seats = len(visit.company) + 1
    assert visit.company[0].level == "medium"
    assert (visit.for_place, visit.for_reading) == (2 * round(100 * (seats - 3) / (seats - 1)), 200)


def test_nobody_is_behind_both_doors_and_later_tables_seat_four_or_five():
    for seed, table in product(range(40), range(1, TABLES)):
        one, other = (set(door.company) for door in doors_before(seed, table))
        assert not one & other
        assert table == 1 or {len(one), len(other)} <= {3, 4}


def test_only_a_win_earns_a_favour_and_each_does_what_it_says(store):
    assert night_after(store, [2], seed=1).night.favours == []
    assert Favour(Gift.LIFE) not in night_after(store, [1], seed=2).night.favours
    assert night_after(store, [-1, 1, 2], seed=3, gift=Gift.LIFE).night.lives == 3
    match = Match(dealt(night_after(store, [1, 1, 2], seed=4)), store, Settings())
    assert match.watching.stares_left == 5
    match.close()
    assert store.resume(match.game_id).stares_allowed == 5
    night = night_after(store, [1], seed=5).night
    word = night.favours[-1]
    store.save_outing(night.outing.granted(word))
    night = progress(store, night.outing).night
    [door] = [door for door in night.doors if word.character in door.company]
    record = night.deal(door)
    notebook = Match(record, store, Settings()).watching.notebook()
    named = [page.named for page in map(notebook.page, door.company) if page.named]
    assert named == [tell for tell in record.tells if tell.character == word.character]


def test_the_duel_is_with_whoever_was_wronged_most(store):
    def finish(record, place):
        return wronging(record, 2) if record.leg.number == 3 else placed(record, place)

    night = night_after(store, [2, 2, 1, 2], finish=finish).night
    victim = night.visits[2].company[1].bot
    assert night.grudge == Grudge(victim, cards=3, lies=1)
    assert [door.company for door in night.doors] == [(victim,)] * 2


def test_a_nights_tells_keep_out_of_the_lasting_notebook_and_it_out_of_theirs(store):
    now = night_after(store, [2, 2, 2])
    record = dealt(now)
    usual = replace(record, id="usual", tells=(), recollections=(), leg=None)
    (match := Match(usual, store, Settings())).close()
    store.finish_game(placed(store.resume("usual"), 2))
    pages, casebook = own(store).notebook, store.casebook(store.lone_player().person_id)
    assert pages[record.table.seats[1].bot].plays.seen == 1
    assert set(pages) == {tell.character for tell in record.tells}

    match = Match(record, store, Settings())
    notebook = match.watching.notebook()
    for who in notebook.characters:
        winners = [v.ending.record.table.seats[v.ending.places[0]].bot for v in now.night.visits]
        assert notebook.page(who).plays.seen == winners.count(who)
        assert not notebook.may_guess(who)
    assert any(notebook.page(who).plays.seen for who in notebook.characters)
    store.finish_game(placed(record, 2))
    assert own(store).notebook == pages
    assert store.casebook(store.lone_player().person_id) == casebook


def test_practice_from_a_nights_game_is_no_part_of_it(store):
    now = night_after(store, [2])
    practice = practice_from(rewound(now.endings[0].record, 0))
    store.finish_game(placed(practice, 1))
    assert practice.leg is None and len(progress(store, now.outing).endings) == 1


@pytest.mark.parametrize("killed", [False, True])
def test_abandoning_a_night_ends_it_and_brings_the_same_one_back_as_practice(store, killed):
    now = night_after(store, [2])
    store.save_game(record := dealt(now))
    if killed:
        # Before anything but the game itself was filed.
        store.finish_game(replace(record, abandoned=True))
    else:
        store.abandon(record.id)
    store = Store()
    assert (store.unfinished(), store.outings()) == ([], [])
    counted = own(store)
    assert (counted.nights, counted.abandoned) == ({"7": now.night.score}, 1)
    again = night_after(store, [2])
    assert again.outing.practice and bare(dealt(again)) == bare(record)
    assert night_after(store, [1, 1, 1, 1]).night.is_won
    assert own(store) == counted


def test_a_night_is_the_same_for_everyone_and_opening_it_again_resumes_it(store, tmp_path):
    now = night_after(store, [1, 2])
    assert begin_night(Store(), 7) == now.outing
    assert bare(dealt(night_after(Store(tmp_path / "friend"), [1, 2]))) == bare(dealt(now))
    assert dealt(night_after(store, [1, 2], seed=8)).deal != dealt(now).deal


def test_an_evening_is_listed_once_passes_the_deal_on_and_counts_its_winner(store):
    now = evening_after(store, THREE, 3, [(1, 0, 2), (1, 2, 0)])
    [resting] = store.unfinished()
    assert (resting.id, resting.leg.number, resting.leg.length) == (now.outing.id, 3, 3)
    store.save_game(last := now.deal(now.table))
    assert [game.id for game in store.unfinished()] == [last.id]
    first, second = (ending.record.dealer for ending in now.endings)
    assert (second, last.dealer) == ((first + 1) % 3, (first + 2) % 3)
    store.finish_game(placed(last, 1))
    for _ in range(2):
        won = {who: p.evenings_won for who, p in Store().statistics().players.items()}
        assert won == {"Ada": 0, "Ben": 1}
        (store.folder / "statistics.json").unlink()


def test_an_evening_can_be_abandoned_between_games(store):
    store.abandon(evening_after(store, THREE, 3, [(1, 0, 2)]).outing.id)
    assert (store.unfinished(), store.past_count()) == ([], 1)


def test_awards_go_only_to_those_who_earned_them(store):
    now = evening_after(store, THREE, 2, [1, 2], wronging)
    awards = awards_for(now.endings)
    assert (awards.bluff.claim.seat, awards.pickup.seat, awards.pickup.count) == (0, 1, 3)
    assert awards.reader is None
    record = now.endings[0].record
    assert awards_for([ending_of(read_well(record, 3))]).reader[0] == 0
    actions = (play(0, "2C", "2"), Call(1))
    forced = replace(record, deal=deal_of("2C", "3C", "4C"), actions=actions)
    assert awards_for([ending_of(forced)]) == Awards(None, None, None)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"length": 0}, "length"),
        ({"kind": "picnic"}, "picnic"),
        ({"seed": None}, "seed"),
        ({"favours": [{"gift": "pony"}]}, "pony"),
        ({"seats": [{"bot": "sly"}, {}]}, "person"),
    ],
)
def test_a_damaged_outing_is_named_and_its_games_are_kept(store, change, named):
    path = store.folder / "outings" / f"{night_after(store, [2]).outing.id}.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    store = Store()
    assert (store.unfinished(), store.past_count()) == ([], 1)
    [notice] = store.take_notices()
    assert named in notice


def test_killed_at_any_moment_an_outing_stands_where_it_was(tmp_path):
    assert survive_kills(tmp_path, 8, seed=1)["games filed, each counted once"]
