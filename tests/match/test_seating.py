"""What a match gives its bots, and what it keeps from them and from the room."""

from copy import deepcopy
from dataclasses import replace

import pytest

from bsgame.bots.roster import make_bot
from bsgame.core import Manner, Over, Play, Rules, deal_cards
from bsgame.core.engine import view
from bsgame.match import opponents
from bsgame.match.game import deal_record, stream
from bsgame.match.match import Match
from bsgame.model.level import Level
from bsgame.model.record import Record, replay
from bsgame.model.settings import Settings
from bsgame.storage.store import Store
from tests.games import deal_of
from tests.ui.tables import table_for

SEED = 4


def played_by_bots(levels, tells=True):
    table = table_for(len(levels), 0, Rules(play_limit=30), tells=tells)
    seats = tuple(replace(p, level=level) for p, level in zip(table.seats, levels, strict=True))
    record = replace(deal_record(replace(table, seats=seats), SEED), id=None)
    match = Match(record, Store(), Settings(), SEED)
    while not isinstance(match.view.phase, Over):
        match.tick(5)
    return match.finished


def plays_as(record, seat, level, tells):
    """Whether every play of `seat` is the one that such a bot makes."""
    bot = make_bot(record.table.seats[seat].bot, stream(SEED, f"bot {seat}"), level, tells)
    return all(
        bot.take_turn(view(state, seat)) == action
        for (state, _), action in zip(replay(record), record.actions, strict=False)
        if isinstance(action, Play) and action.seat == seat
    )


def test_each_seat_plays_at_its_own_level():
    record = played_by_bots(list(Level))
    for seat, own in enumerate(Level):
        assert [level for level in Level if plays_as(record, seat, level, True)] == [own]


@pytest.mark.parametrize("tells", [True, False])
def test_the_tells_switch_reaches_the_bots(tells):
    record = played_by_bots([Level.EASY] * 3, tells)
    assert {a.manner for a in record.actions if isinstance(a, Play)} > {Manner.PLAIN}
    assert plays_as(record, 0, Level.EASY, tells)
    assert not plays_as(record, 0, Level.EASY, not tells)


def test_no_step_that_holds_a_hand_is_given_out_once_that_hand_is_hidden():
    table = table_for(2, 2, Rules(jump_in=3))
    match = Match(Record(table, deal_of("5C KD", "3C")), Store(), Settings())
    match.put_down()
    match.show_hand()
    match.tick(4)
    assert match.view.phase.open and match.view.hand
    match.hide_hand()
    assert [step for step in match.take_steps() if step.before.hand or step.after.hand] == []


def test_no_bot_can_work_out_the_deal_or_another_bot_from_its_own_chance(monkeypatch):
    given = []

    def noting(name, rng, *settings, **more):
        given.append(deepcopy(rng))
        return make_bot(name, rng, *settings, **more)

    monkeypatch.setattr(opponents, "make_bot", noting)
    record = deal_record(table_for(4, 0), SEED)
    Match(record, Store(), Settings(), SEED)
    assert len({rng.getstate() for rng in given}) == 4
    for rng in given:
        assert deal_cards(Rules(), 4, rng.randrange(4), rng).hands != record.deal.hands
