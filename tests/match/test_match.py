from dataclasses import replace
from random import Random

import pytest

from bsgame.bots.seat import BotError
from bsgame.core import (
    Call,
    Claim,
    Discard,
    IllegalActionError,
    Opened,
    Over,
    Pass,
    Played,
    Rank,
    Rules,
    Stand,
    Stood,
    Tempo,
    Turn,
)
from bsgame.match.curtains import Curtain, Purpose
from bsgame.match.game import deal_record
from bsgame.match.match import Match
from bsgame.match.prompt import Countdown, Waiting
from bsgame.model.record import Record
from bsgame.model.settings import WAIT_FOR_ME, Settings
from bsgame.model.table import table_of
from bsgame.storage.store import Store
from tests.games import deal_of, play, random_rules
from tests.ui.tables import Puppet, table_for

HANDS = ("2C 5D 9H KS", "3C 3S 8D", "4C 7D 7H 8S", "6C JD QH AS")
SLY_CLAIMS = (play(0, "2C", 2), Stand(), play(1, "3C", 3))


def match_of(
    actions=(), humans=1, bots=None, hands=HANDS, seed=1, rules=None, options=None, **settings
):
    table = table_for(len(hands), humans, rules, **(options or {}))
    puppets = {seat: (bots or {}).get(seat) or Puppet() for seat in range(len(hands))}
    record = Record(table, deal_of(*hands), tuple(actions))
    match = Match(record, Store(), Settings(**settings), seed, puppets)
    match.tick(0)
    return match


def seconds_until_next_action(match, most=60):
    match.take_steps()
    for ticks in range(1, most * 20):
        match.tick(0.05)
        if steps := match.take_steps():
            return ticks * 0.05, steps[0].events[0]
    return None, None


def test_a_claim_stands_when_the_call_timer_runs_out():
    seconds, _ = seconds_until_next_action(match := match_of(SLY_CLAIMS, call_seconds=6))
    assert seconds == pytest.approx(6, abs=0.06)
    assert match.view.phase == Turn(2, match.view.phase.ranks)


@pytest.mark.parametrize("call_seconds", [2, 4, 20])
def test_bots_call_from_a_second_and_a_half_and_within_the_timer(call_seconds):
    for seed in range(15):
        match = match_of(
            SLY_CLAIMS, bots={2: Puppet(calls=[2])}, seed=seed, call_seconds=call_seconds
        )
        seconds, called = seconds_until_next_action(match)
        assert called.caller == 2
        assert 1.5 <= seconds <= call_seconds + 0.05


def test_a_bots_moment_does_not_depend_on_who_else_wants_to_call():
    for seed in range(15):
        alone = {
            seat: seconds_until_next_action(
                match_of(SLY_CLAIMS, bots={seat: Puppet(calls=[2])}, seed=seed)
            )[0]
            for seat in (2, 3)
        }
        both = match_of(SLY_CLAIMS, bots={seat: Puppet(calls=[2]) for seat in (2, 3)}, seed=seed)
        seconds, called = seconds_until_next_action(both)
        assert seconds == alone[called.caller] == min(alone.values())


@pytest.mark.parametrize(
    ("claim", "call_seconds"), [(play(1, "3C", 3), WAIT_FOR_ME), (play(1, "3C 3S 8D", 3), 2)]
)
def test_bots_wait_for_the_human_when_asked_to_and_on_a_last_card(claim, call_seconds):
    match = match_of(
        (*SLY_CLAIMS[:2], claim), bots={2: Puppet(calls=[2])}, call_seconds=call_seconds
    )
    assert seconds_until_next_action(match) == (None, None)
    match.let_go(0)
    seconds, called = seconds_until_next_action(match)
    assert (seconds, called.caller) == (0.05, 2)


def test_a_late_call_never_lands_on_the_next_claim():
    match = match_of(SLY_CLAIMS)
    match.call(Call(0, claim=1))
    match.tick(0)
    assert isinstance(match.view.phase, Claim)


def test_of_calls_made_together_the_nearest_on_the_claimants_left_counts():
    match = match_of(SLY_CLAIMS, humans=4)
    for seat in (0, 3, 1):
        match.call(Call(seat, claim=2))
    assert seconds_until_next_action(match)[1].caller == 3


@pytest.mark.parametrize(
    ("seconds", "tempo"), [(1, Tempo.QUICK), (5, Tempo.STEADY), (20, Tempo.SLOW)]
)
def test_a_persons_thinking_time_is_public_but_coarse(seconds, tempo):
    match = match_of()
    match.tick(seconds)
    match.act(play(0, "2C", 2))
    assert match.view.phase.tempo is tempo


def test_a_slow_person_opens_the_floor_and_a_bot_jumps_in():
    match = match_of(rules=Rules(jump_in=5), bots={2: Puppet(jumps=True)})
    seconds, event = seconds_until_next_action(match)
    assert (seconds, event) == (pytest.approx(5, abs=0.06), Opened(0))
    _, event = seconds_until_next_action(match)
    assert (event.seat, event.jumped) == (2, True)


def test_characters_now_and_then_dawdle_but_only_when_a_person_could_jump():
    def openings(actions):
        events = (
            seconds_until_next_action(match_of(actions, rules=Rules(jump_in=4), seed=seed))[1]
            for seed in range(60)
        )
        return sum(isinstance(event, Opened) for event in events)

    assert 0 < openings((*SLY_CLAIMS, Stand(), play(2, "4C", 4), Stand())) < 30
    assert openings(SLY_CLAIMS[:2]) == 0


def test_a_lone_human_never_meets_a_curtain():
    match = match_of(options={"ask_privately": True})
    match.act(play(0, "5D", 2))
    for _ in range(400):
        match.tick(0.1)
        assert (match.prompt(0).curtain, match.view.seat) == (None, 0)


def test_the_hand_hides_before_the_claim_is_shown():
    match = match_of(humans=2)
    match.put_down()
    assert match.view.hand == ()
    with pytest.raises(PermissionError):
        match.act(play(0, "2C", 2))
    match.show_hand()
    match.act(play(0, "2C", 2))
    [step] = match.take_steps()
    assert (step.before.hand, step.after.hand, match.view.hand) == ((), (), ())
    assert [type(event) for event in step.events] == [Played]


def named(match):
    return match.prompt(None).curtain


def test_after_the_deal_everyone_is_offered_their_hand_once_and_the_starter_last():
    match, visits = match_of(humans=3), []
    for _ in range(4):
        visits.append(named(match))
        match.put_down()
    assert visits == [(1, Purpose.OPENING), (2, Purpose.OPENING), *[(0, Purpose.TURN)] * 2]


@pytest.mark.parametrize("humans", [2, 4])
def test_a_claim_stays_open_to_everyone_until_the_next_person_plays(humans):
    match = match_of(SLY_CLAIMS[:1], humans=humans)
    assert named(match) is None
    assert seconds_until_next_action(match) == (None, None)
    assert named(match) == Curtain(1, Purpose.TURN)
    match.show_hand()
    prompt = match.prompt(1)
    assert (prompt.callers, prompt.undecided, prompt.call_clock) == (
        tuple(range(1, humans)),
        (),
        None,
    )
    assert match.act(play(1, "3C", 3))
    assert [[type(e) for e in step.events] for step in match.take_steps()] == [[Stood], [Played]]


def test_a_call_hides_the_hand_at_once_and_beats_a_play_in_the_same_instant():
    match = match_of([play(0, "KS", 2)], humans=3)
    match.tick(10)
    match.show_hand()
    match.call(Call(2, 1))
    assert not match.act(play(1, "3C", 3))
    [step] = match.take_steps()
    assert (step.events[0].caller, step.after.seat, match.view.seat) == (2, None, None)
    assert named(match) == Curtain(1, Purpose.TURN)


def test_a_pickup_of_unseen_cards_is_offered_a_look_before_the_next_turn():
    match = match_of(SLY_CLAIMS, humans=3)
    match.call(Call(0, 2))
    match.tick(0)
    assert named(match) == Curtain(0, Purpose.PICKUP)
    match.put_down()
    assert named(match) == Curtain(2, Purpose.TURN)


def test_bots_call_in_the_public_moment_before_any_hand_can_open():
    for seed in range(10):
        match = match_of(SLY_CLAIMS[:1], humans=2, bots={3: Puppet(calls=[1])}, seed=seed)
        while not match.take_steps():
            assert named(match) is None
            match.tick(0.05)


def test_a_lone_player_who_plays_at_once_does_not_rob_a_bot_of_its_call():
    last = (*SLY_CLAIMS, Stand(), play(2, "4C", 4), Stand(), play(3, "6C", 5))
    match = match_of(last, bots={1: Puppet(calls=[4])})
    assert not match.act(play(0, "5D", 6))
    assert match.take_steps()[0].events[0].caller == 1


def test_an_illegal_play_leaves_the_claim_open():
    match = match_of(SLY_CLAIMS[:1], humans=2)
    match.tick(10)
    match.show_hand()
    with pytest.raises(IllegalActionError):
        match.act(play(1, "3C", 9))
    assert isinstance(match.view.phase, Claim)


def test_before_a_bot_the_timer_is_generous_and_stops_for_a_look():
    match = match_of(SLY_CLAIMS, humans=2)
    match.ask_for_look(0)
    match.tick(60)
    match.show_hand()
    match.tick(60)
    assert (match.view.seat, match.prompt(0).call_clock) == (0, Countdown(8, 8, running=False))
    match.put_down()
    assert seconds_until_next_action(match)[0] == pytest.approx(8, abs=0.06)


def test_a_last_card_stands_only_when_each_other_person_has_let_it_go():
    match = match_of([play(0, "KS", 2)], humans=3, hands=("KS", *HANDS[1:]))
    for seat in (0, 1, 1):
        match.let_go(seat)
        match.hurry()
        assert seconds_until_next_action(match) == (None, None)
    match.let_go(2)
    match.tick(0)
    assert match.view.places[0] == 0


def test_asking_in_private_visits_everyone_and_the_next_player_last():
    match = match_of(SLY_CLAIMS[:1], humans=4, options={"ask_privately": True})
    visits = []
    for _ in range(3):
        match.tick(5)
        visits.append(named(match))
        match.show_hand()
        match.let_go(match.view.seat)
    assert visits == [(2, Purpose.ASK), (3, Purpose.ASK), (1, Purpose.TURN)]


def test_the_jump_clock_runs_with_the_hand_shut_but_not_during_another_persons_look():
    match = match_of(SLY_CLAIMS[:2], humans=3, rules=Rules(jump_in=3))
    match.ask_for_look(2)
    assert seconds_until_next_action(match) == (None, None)
    match.put_down()
    assert seconds_until_next_action(match) == (pytest.approx(3, abs=0.06), Opened(1))


def test_a_person_jumps_in_on_a_person_whose_hand_then_shuts():
    match = match_of(SLY_CLAIMS[:1], humans=3, rules=Rules(jump_in=3))
    match.tick(3)
    match.show_hand()
    match.jump(2)
    assert match.view.seat == 1
    for _ in range(40):
        match.tick(0.1)
    assert (match.view.seat, match.prompt(None).jumpers) == (1, (2,))
    match.jump(2)
    assert (match.view.seat, named(match)) == (None, (2, Purpose.JUMP))
    match.show_hand()
    match.act(play(2, "4C", 3))
    assert match.view.phase.seat == 2


def test_a_discard_is_shown_to_the_room():
    match = match_of(humans=2, hands=("5C 5D 5H 5S KD", "3C"), rules=Rules(discard_fours=True))
    match.put_down()
    match.show_hand()
    match.act(Discard(0, Rank.FIVE))
    assert [step.after.seat for step in match.take_steps()] == [None]
    assert (match.view.seat, named(match)) == (None, (0, Purpose.TURN))


def test_a_character_plays_for_someone_who_is_away_even_after_resuming():
    store = Store()
    match = Match(deal_record(table_for(2, 2, Rules(starter=1)), 1), store, Settings())
    match.set_away(1, True)
    match.set_away(0, True)
    match = Match(store.load_game(match.game_id), store, Settings())
    assert [player.is_human for player in match.table.seats] == [True, False]
    match.put_down()
    assert seconds_until_next_action(match)[1].seat == 1
    assert match.view.seat is None
    match.set_away(1, False)
    assert store.load_game(match.game_id).table == table_for(2, 2, Rules(starter=1))


@pytest.mark.parametrize("seed", [None, 0, -5, 10**99])
def test_a_game_goes_the_same_way_however_often_it_is_left(seed):
    table = table_of(["sly", "caller", "random", "duke"], "easy", Rules(play_limit=25), Random(0))
    record = deal_record(table, 3)

    def played(folder, leaving):
        store = Store(Store().folder / folder)
        match = Match(record, store, Settings(), seed)
        while not match.finished:
            match.tick(0.4)
            if match.take_steps() and leaving and not match.finished:
                match = Match(store.load_game(record.id), store, Settings())
        return match.finished.actions

    assert played("left", True) == played("not", False)


def test_the_offer_to_stop_outlasts_leaving():
    match = match_of(SLY_CLAIMS[:2], hands=("2C", *HANDS[1:]), rules=Rules(play_until=2))
    assert match.prompt(0).waiting_for is Waiting.PLAY_ON


def test_after_a_winner_the_table_may_stop_or_skip_to_the_result():
    def after_winning():
        match = match_of(hands=("2C", *HANDS[1:]), rules=Rules(play_until=2))
        match.act(play(0, "2C", 2))
        match.tick(5)
        assert match.prompt(0).waiting_for is Waiting.PLAY_ON
        assert seconds_until_next_action(match) == (None, None)
        return match

    stopped, skipped = after_winning(), after_winning()
    stopped.stop()
    assert stopped.view.places == (0, 1, 2, 3)
    skipped.skip_to_result()
    for _ in range(50):
        skipped.tick(0)
    assert skipped.view.phase == Over(drawn=False)
    assert skipped.take_steps() == []


def test_a_failing_bot_is_named():
    class Cheat(Puppet):
        def take_turn(self, view):
            return Pass(view.seat)

    with pytest.raises(BotError, match=r"'sly'.*no passing"):
        match_of(SLY_CLAIMS[:2], bots={1: Cheat()})


@pytest.mark.parametrize("seed", range(12))
def test_every_action_is_saved_and_any_game_ends(seed):
    rng = Random(seed)
    seats = rng.randint(2, 9)
    table = table_for(seats, 0, random_rules(rng, seats, play_limit=25))
    store, record = Store(), deal_record(table, seed)
    match = Match(record, store, Settings(), seed)
    for _ in range(6):
        match.tick(3)
    assert Match(Store().load_game(record.id), store, Settings()).view == match.view
    for _ in range(3000):
        match.tick(3)
    assert store.load_game(record.id) == match.finished
    assert store.past_count() == 1


def test_a_seed_repeats_the_deal_and_a_rematch_passes_it_left():
    table = replace(table_for(4), rules=Rules(starter="dealer"))
    assert deal_record(table, 5).deal == deal_record(table, 5).deal != deal_record(table, 6).deal
    assert [deal_record(table, None, dealer).deal.first for dealer in (3, 4)] == [3, 0]


def test_the_prompt_says_what_each_seat_is_asked():
    match = match_of(SLY_CLAIMS, call_seconds=6)
    match.tick(1)
    prompt = match.prompt(0)
    assert (prompt.waiting_for, prompt.claim.number, prompt.callers) == (Waiting.CALL, 2, (0,))
    assert prompt.call_clock == Countdown(6, 5, running=True)
    assert match.prompt(1).waiting_for is Waiting.NOBODY
    assert match_of().prompt(0).waiting_for is Waiting.TURN
    assert match_of(humans=2).prompt(None).waiting_for is Waiting.HAND_OVER
