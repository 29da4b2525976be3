from dataclasses import replace
from functools import cache
from math import inf
from random import Random

import pytest

from bsgame.core import Called, Stand, Stood
from bsgame.model.advice import Compared
from bsgame.model.record import Record
from bsgame.model.table import Table
from bsgame.model.tells import Hunch, draw_tell
from bsgame.review.remarks import Remarks
from bsgame.review.timeline import timeline_of
from bsgame.review.verdict import Verdict, verdict_of
from bsgame.text import verdict as words
from bsgame.text.names import cast_of
from tests.games import deal_of, play
from tests.review.records import PLAYERS, long_bluff, played_record, random_record, with_reading
from tests.twins import twin


@cache
def remarks_on(record, seat=0):
    remarks = Remarks(timeline_of(record), seat)
    remarks.work_for(inf)
    return remarks


def verdict(record, seat=0):
    return verdict_of(remarks_on(record, seat))


@pytest.mark.parametrize("seat", range(2))
@pytest.mark.parametrize("seed", range(3))
def test_it_is_that_persons_own_dearest_decisions_and_a_lie_that_got_past_them(seed, seat):
    remarks = remarks_on(with_reading(played_record(seed, humans=2)), seat)
    moments, given = remarks.timeline.moments, verdict_of(remarks)
    costs = [
        remark.outcome.cost
        for at, remark in remarks.made.items()
        if isinstance(remark.outcome, Compared) and not moments[at].find(Called)
    ]
    dearest = [cost for cost in sorted(costs, reverse=True)[:3] if cost]
    assert dearest and [remarks.made[at].outcome.cost for at in given.costliest] == dearest
    listed = [at for at in (*given.costliest, given.best, given.missed_lie) if at is not None]
    assert len(set(listed)) == len(listed)
    assert all(moments[at].decision_of(seat) for at in listed)
    if given.best is not None:
        best = remarks.made[given.best].outcome
        assert not best.cost and best.chance > best.otherwise
    lie = moments[given.missed_lie]
    assert lie.lie and lie.find(Stood) and lie.actor != seat and seat not in lie.marked_by


def test_a_game_with_nothing_to_decide_has_an_empty_verdict():
    assert verdict(long_bluff(1)) == Verdict((), None, None)


def test_letting_a_last_card_go_is_the_one_mistake_whether_or_not_it_was_true():
    def last_card(card):
        deal = deal_of("9C 9D", card, "5C 6C 7C", first=1)
        return remarks_on(Record(Table(PLAYERS), deal, (play(1, card, "2"), Stand())))

    true, false = last_card("2C"), last_card("KC")
    assert true.made == false.made
    assert verdict_of(true) == verdict_of(false) == Verdict((1,), None, None)


@pytest.mark.parametrize("seed", range(3))
def test_costs_owe_nothing_to_hindsight(seed):
    record = played_record(seed)
    rules = replace(record.table.rules, play_limit=12)
    record = replace(record, table=replace(record.table, rules=rules), actions=record.actions[:24])
    deal, actions = twin(rules, record.deal, record.actions, 0, Random(seed))
    other = replace(record, deal=deal, actions=tuple(actions))
    assert deal != record.deal and len(remarks_on(record).made) > 8
    assert remarks_on(record).made == remarks_on(other).made


def test_the_lie_is_chosen_without_the_tell():
    record = with_reading(played_record(4))
    for seed in range(4):
        tells = tuple(draw_tell(tell.character, Random(seed)) for tell in record.tells)
        assert timeline_of(replace(record, tells=tells)) == timeline_of(record)
    assert timeline_of(record).moments[verdict(record).missed_lie].signs


def test_a_lie_that_was_marked_was_seen():
    record = played_record(4)
    missed = verdict(record).missed_lie
    claim = timeline_of(record).moments[missed].claim.number
    assert verdict(replace(record, hunches=(Hunch(0, claim),))).missed_lie != missed


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_it_can_be_put_in_words(seed):
    remarks = remarks_on(random_record(seed))
    given, cast = verdict_of(remarks), cast_of(remarks.timeline.table.seats, 0)
    for at in filter(None, (*given.costliest, given.best)):
        moment, remark = remarks.timeline.moments[at], remarks.made[at]
        assert words.deed(remark, moment.claim, cast).startswith("You ")
        assert words.judgement(remark, moment.lie).startswith(("Better: ", "It ", "The coach"))
