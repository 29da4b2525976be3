from dataclasses import replace
from random import Random

import pytest

from bsgame.core import Rules, Stand, Stop
from bsgame.core.events import Private
from bsgame.model.record import Record, final_state
from bsgame.model.table import Table, TableOptions
from bsgame.review import highlights, story
from bsgame.review.timeline import timeline_of
from bsgame.text import result
from bsgame.text.names import cast_of
from tests.games import cards, deal_of, play
from tests.review.records import (
    PLAYERS,
    READ_GAME,
    ROUNDS_GAME,
    SHORT_GAME,
    cut_short,
    random_record,
    with_options,
)
from tests.twins import twin

SHORT = timeline_of(SHORT_GAME)


def told(timeline, viewer=0):
    cast = cast_of(timeline.table.seats, viewer)
    return [
        ". ".join([story.headline(timeline, at, cast), *story.outcome(timeline, at, cast)])
        for at in range(len(timeline.moments))
    ]


def read(record):
    timeline = timeline_of(record)
    said = [story.signs_shown(moment) for moment in timeline.moments]
    for lines, telling in zip(said, told(timeline), strict=True):
        lines += [part for part in telling.split(". ") if "marked" in part]
    return {at: lines for at, lines in enumerate(said) if lines}


def test_a_game_is_told_step_by_step():
    assert told(SHORT) == [
        "The cards are dealt. Every hand is open",
        "You claim two twos. Nobody calls",
        "Sly claims two threes. Somebody is about to call",
        "Duke calls Sly’s claim. Duke picks up 4 cards",
        "Duke claims one four. Nobody calls",
        "You claim one five. Nobody calls",
        "Sly claims one six. Somebody is about to call",
        "You call Sly’s claim. Sly picks up 3 cards",
        "Duke claims two sevens. Nobody calls",
        "You claim one eight. Nobody calls. You win!",
    ]
    assert [at for at, moment in enumerate(SHORT.moments) if moment.lie] == [1, 4, 6, 7]
    assert SHORT.moments[3].secrets.hands[2] == cards("3C 3D 7D 7H QS KC KD")


def test_a_joker_is_no_false_card():
    timeline = timeline_of(ROUNDS_GAME)
    assert [highlights.false_cards(moment) for moment in timeline.moments[1:3]] == [0, 1]
    assert highlights.best_bluffs(timeline) == {1: 2}


def test_a_swept_pile_is_told_and_is_opened_only_once_the_game_is_over():
    timeline = timeline_of(ROUNDS_GAME)
    assert told(timeline)[5] == "Sly passes. All pass: 4 cards swept away"
    assert sorted(timeline.moments[5].secrets.swept) == list(cards("JK JK 5C 9H"))
    assert [moment.pile for moment in timeline.moments[4:7]] == [4, 0, 1]
    assert timeline_of(cut_short(ROUNDS_GAME, 8)).moments[5].secrets is None


def test_the_highlights_of_a_game():
    assert highlights.best_bluffs(SHORT) == {0: 1, 2: 4}
    assert highlights.best_bluff(SHORT) == 1
    assert highlights.liars(SHORT) == {0, 1, 2}


def test_a_moment_is_taken_up_before_your_own_move_or_facing_anothers_claim():
    taken_up = [SHORT.actions_before_choice(at, 0) for at in range(10)]
    assert taken_up == [0, 0, 3, 3, 5, 6, 9, 9, 11, 12]


def test_signs_hunches_and_stares_are_told_with_their_play():
    assert read(READ_GAME) == {
        2: ["No sign"],
        6: ["Ear twitch · Swallow", "Under a stare: Glance aside", "You marked it as a lie"],
    }


def test_an_unfinished_game_shows_only_the_signs_that_the_table_saw():
    assert read(cut_short(READ_GAME, 11)) == {2: ["No sign"], 6: ["Ear twitch · Swallow"]}


def test_nothing_is_read_with_tells_off_or_in_a_game_from_before_signs():
    assert read(with_options(READ_GAME, tells=False)) == read(SHORT_GAME) == {}


def test_a_sneak_is_a_lie_with_one_false_card_and_the_counts_are_true():
    table = Table(PLAYERS, Rules(sneak=1))
    record = Record(table, deal_of("2C 2D", "3C", "4C"), (play(0, "2C 2D", "2", 1), Stand()))
    moment = timeline_of(record).moments[1]
    assert (moment.lie, highlights.false_cards(moment), moment.pile) == (True, 1, 2)
    assert result.bluff(moment.claim, len(moment.laid)) == "2 cards as “one two”"


def test_stopping_after_a_winner_is_a_step():
    table = Table((*PLAYERS, PLAYERS[1]), Rules(play_until=2))
    record = Record(table, deal_of("2C", "3C", "4C", "5C"), (play(0, "2C", "2"), Stand(), Stop()))
    assert told(timeline_of(record))[-1].startswith("The table stops playing on")


@pytest.mark.parametrize("seed", range(25))
def test_any_game_is_told_to_its_end(seed):
    record = random_record(seed)
    timeline = timeline_of(record)
    assert timeline.moments[-1].secrets.hands == final_state(record).hands
    assert len(told(timeline)) == 1 + sum(not isinstance(a, Stand) for a in record.actions)
    assert highlights.best_bluff(timeline) in (None, *range(1, len(timeline.moments)))
    for moment in timeline.moments:
        assert all(choice.view.seat == choice.seat for choice in moment.decisions)


def test_an_unfinished_game_depends_on_nothing_hidden():
    differing = 0
    for seed in range(25):
        record = random_record(seed)
        record = cut_short(record, min(20, len(record.actions) - 1))
        deal, actions = twin(record.table.rules, record.deal, record.actions, None, Random(seed))
        differing += deal != record.deal
        timeline = timeline_of(record)
        assert timeline == timeline_of(replace(record, deal=deal, actions=tuple(actions)))
        assert not any(isinstance(e, Private) for moment in timeline.moments for e in moment.events)
    assert differing > 20


def test_hidden_counts_stay_hidden_until_the_end():
    record = replace(SHORT_GAME, table=Table(PLAYERS, options=TableOptions(hide_counts=True)))
    assert {moment.counts for moment in timeline_of(cut_short(record, 9)).moments} == {()}
    assert timeline_of(record).moments[0].counts == (4, 4, 3)


def test_the_viewer_is_a_seat_whatever_its_name():
    assert told(SHORT, viewer=2)[3] == "You call Sly’s claim. You pick up 4 cards"
