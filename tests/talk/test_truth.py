"""No line can be false, and none can depend on a hidden card."""

from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import NamedTuple

import pytest

from bsgame.core import Call, Play, Rules, Sign, Stand
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.record import Record
from bsgame.model.table import TableOptions
from bsgame.talk.conversation import Conversation
from bsgame.talk.facts import OF_THE_MOMENT, OF_THIS_GAME
from bsgame.talk.lines import Occasion
from tests.games import deal_of, play, position, random_game
from tests.talk.company import Company, histories, table_with
from tests.twins import states_of, twin


class Settled(NamedTuple):
    """A play and what became of it, from the real cards and not from events."""

    seat: int
    caller: int | None
    lie: bool
    pile: int
    emptied: bool

    @property
    def loser_and_winner(self):
        return (self.seat, self.caller) if self.lie else (self.caller, self.seat)


def random_record(seed):
    rules, deal, actions, _ = random_game(seed)
    cast = Random(seed).sample(CHARACTER_IDS, len(deal.hands) - 1)
    return Record(table_with(cast, "Ada", rules), deal, tuple(actions))


def reality(actions, states, me, them):
    """Every fact of this game after `actions`, worked out afresh from the hidden state."""
    settled, latest = [], None
    for action, state in zip(actions, states, strict=False):
        if isinstance(action, Play):
            latest, emptied = action, len(action.cards) == len(state.hands[action.seat])
        elif isinstance(action, Call | Stand):
            lie, caller = (
                is_lie(latest.cards, latest.rank, latest.count),
                getattr(action, "seat", None),
            )
            settled.append(Settled(latest.seat, caller, lie, len(state.pile), emptied))
    calls = [each for each in settled if each.caller is not None]
    mine = [call.lie for call in reversed(calls) if call.caller == me]

    def count(lie, seat, caller=None):
        return sum(c.lie == lie and c.seat == seat and caller in (None, c.caller) for c in calls)

    def grudge(calls):
        last = next((c for c in reversed(calls) if {c.seat, c.caller} == {me, them}), None)
        return last.pile if last and last.loser_and_winner == (me, them) else 0

    def run(items, test):
        return len(list(takewhile(test, items)))

    hands = states[len(actions)].hands
    took = (s for s in reversed(settled) if me == s.seat or (s.caller == me and not s.lie))
    took = next(took, None)
    facts = {
        "my_cards": len(hands[me]),
        "their_cards": len(hands[them]) if them is not None else None,
        "my_lies": count(True, me),
        "their_lies": count(True, them),
        "caught_me": count(True, me, them),
        "caught_them": count(True, them, me),
        "wronged_me": count(False, me, them),
        "wronged_them": count(False, them, me),
        "right_calls": run(mine, bool),
        "wrong_calls": run(mine, lambda lie: not lie),
        "unchallenged": run(
            (s for s in reversed(settled) if s.seat == them), lambda s: s.caller is None
        ),
        "just_took": took.pile if took in calls and took.loser_and_winner[0] == me else 0,
        "grudge": grudge(calls),
        "repaid": 0,
        "my_near_win": any(c.seat == me and c.lie and c.emptied for c in calls),
        "their_near_win": any(c.seat == them and c.lie and c.emptied for c in calls),
    }
    if latest:
        facts |= {"manner": latest.manner, "last_cards": emptied}
    if calls:
        last = calls[-1]
        facts |= {"lied": last.lie, "lost": last.loser_and_winner[0] == me, "taken": last.pile}
        if settled[-1] is last and last.loser_and_winner == (them, me):
            moves = [a for a in actions if isinstance(a, Play | Call)]
            facts["repaid"] = grudge(calls[:-1]) * isinstance(moves[-1], Call)
    return facts


def transcript(record):
    return [(length, r.cue, r.text) for r, length in Company().play(record, stares=3)]


def test_every_fact_behind_a_line_is_true_of_the_real_cards():
    checked = set()
    for record in map(random_record, range(40)):
        rules, seats = record.table.rules, record.table.seats
        states = states_of(rules, record.deal, record.actions)
        lengths = [len(history) for history in histories(rules, record.deal, record.actions)]
        for remark, length in Company().play(record):
            occasion, me, them = remark.cue
            done = lengths.index(length) - (occasion is Occasion.CALL)
            real = reality(record.actions[:done], states, me, them)
            real["they"] = them is not None and seats[them].bot
            claimed = {fact: remark.facts[fact] for fact in real.keys() & remark.facts.keys()}
            assert claimed == {fact: real[fact] for fact in claimed}
            assert remark.line.fits(remark.facts)
            assert them is None or remark.facts["you"] == seats[them].name
            checked |= {fact for fact, value in claimed.items() if value}
    # A read is `Impression`'s, and is tested with it.
    assert checked == (OF_THE_MOMENT | OF_THIS_GAME).keys() - {"way", "again"}


def test_each_line_is_said_by_the_seat_whose_occasion_it_is():
    roles = {
        Occasion.CAUGHT: (True, True),
        Occasion.GOOD_CALL: (True, False),
        Occasion.BAD_CALL: (False, True),
        Occasion.VINDICATED: (False, False),
    }
    seen = set()
    for record in map(random_record, range(12)):
        history = histories(record.table.rules, record.deal, record.actions)[-1]
        for remark, length in Company().play(record):
            occasion, me, them = remark.cue
            call = next((e for e in reversed(history[:length]) if hasattr(e, "caller")), None)
            if occasion in roles:
                assert {me, them} == {call.caller, call.claimant}
                assert (call.lie, call.loser == me) == roles[occasion]
            elif occasion is Occasion.NEEDLE:
                assert them == call.loser != me
            elif occasion in (Occasion.WIN, Occasion.LOSE):
                assert history[-1].places[0] == (me if occasion is Occasion.WIN else them)
            seen.add(occasion)
    assert seen >= {*roles, Occasion.NEEDLE, Occasion.WIN, Occasion.LOSE}


def test_twin_games_have_the_same_talk():
    differing = 0
    for seed, record in enumerate(map(random_record, range(25))):
        rng, rules = Random(seed), record.table.rules
        actions = record.actions[: rng.randint(10, 60)]
        deal, others = twin(rules, record.deal, actions, None, rng)
        differing += deal != record.deal
        said = transcript(replace(record, actions=actions))
        assert said == transcript(replace(record, deal=deal, actions=tuple(others)))
    assert differing > 15


def test_signs_make_no_difference_to_the_talk():
    record, rng = random_record(3), Random(0)
    signing = tuple(
        replace(a, signs=(rng.choice(list(Sign)),)) if isinstance(a, Play) else a
        for a in record.actions
    )
    assert transcript(record) == transcript(replace(record, actions=signing)) != []


def test_a_callers_line_does_not_know_the_verdict():
    def said_on_calling(laid, seed):
        deal = deal_of("2C 5C 9C 9D", "3C 6C KS 8C 8D", "4C 7C 7D")
        plays = (play(turn % 3, f"{turn + 2}C", turn + 2) for turn in range(4))
        actions = (*(a for each in plays for a in (each, Stand())), play(1, laid, 6), Call(2))
        steps = histories(Rules(), deal, actions)
        talk = Conversation(table_with(["sly", "duke"]), steps[0], {}, [], [], Random(seed))
        return [talk.follow(history) for history in steps][-1][0]

    for seed in range(5):
        lie, truth = said_on_calling("KS", seed), said_on_calling("6C", seed)
        assert lie.cue.occasion is Occasion.CALL and lie == truth


def test_a_seats_own_history_is_refused():
    history = view(position("2C", "3C", "4C"), 0).history
    with pytest.raises(PermissionError):
        Conversation(table_with(["sly", "duke"]), history, {}, [], [], Random(0))


def test_hidden_counts_are_not_given_away():
    def counts_known(hide):
        for record in map(random_record, range(4)):
            table = replace(record.table, options=TableOptions(hide_counts=hide))
            for remark, _ in Company().play(replace(record, table=table)):
                yield from {"my_cards", "their_cards"} & remark.facts.keys()

    assert list(counts_known(hide=False)) and not list(counts_known(hide=True))
