import re
from dataclasses import replace
from math import inf
from random import Random

import pytest

from bsgame.core import Call, Claim, Discard, Pass, Play, Rank, Rules, Stand
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from bsgame.model.advice import Advice, Forestalled
from bsgame.model.prospects import Prospect
from bsgame.model.reasons import Disproved, Proof
from bsgame.review import reasons
from bsgame.review.coach import Coach
from bsgame.review.remarks import Remarks
from bsgame.review.timeline import timeline_of
from bsgame.text import coach as words
from bsgame.text.names import Who
from tests.games import after, play, position, random_game, random_rules
from tests.review.records import SHORT_GAME, played_record
from tests.twins import states_of, twin

CAST = [Who("You", is_viewer=True), *map(Who, ["Sly", "Duke", *"DEFGHIJ"])]
# Each of these can change which rank falls to whom.
UPSETS = ("sequence", "passing", "after_call", "jump_in", "discard_fours", "play_until")


def advice(state, *actions):
    return Coach().advise(view(after(state, *actions), 0))


def reason(state, *actions):
    return words.reason(advice(state, *actions), CAST)


def test_your_own_hand_disproves_a_claim():
    start = position("2C 2D 2H 9C", "KC KD 4C", "5C", first=1)
    claimed = after(start, play(1, "KC KD", "2"))
    assert advice(claimed) == Advice(Call(0, 1), 1.0, (Disproved(claimed.phase, 3, 0, 0),))
    assert reason(claimed) == "You hold three twos, so Sly cannot have two."
    assert words.headline_with_odds(advice(claimed)) == "Call it (100% a lie)"


def test_so_do_the_cards_that_you_put_in_the_pile():
    start = position("3C 3D 3H 3S", "KC KD 4C", "5C")
    said = reason(start, play(0, "3C", "2"), Stand(), play(1, "KC", "3"))
    assert said == "You hold three threes and put one in the pile, so Sly cannot have one."


def test_and_those_that_you_saw_picked_up():
    start = position("2C 2D 2H 9C", "KC KD 4C", "4D 5C", sequence="same_up_or_down")
    said = reason(start, play(0, "2C 2D", "2"), Call(2), play(1, "KC KD", "2"))
    assert said == "You hold one two and can trace two to other hands, so Sly cannot have two."


def test_a_claim_of_more_than_the_deck_has():
    start = position("9C", "3C 4C 5C 6C 7C 8C", first=1)
    said = reason(start, play(1, "3C 4C 5C 6C 7C", "2"))
    assert said == "The game has only four twos, so Sly cannot have five."


def test_a_last_card_is_called():
    given = advice(position("9C 9D", "2C", "5C", first=1), play(1, "2C", "2"))
    assert (words.headline(given), given.action) == ("Call it", Call(0, 1))
    said = words.reason(given, CAST)
    assert said == "Sly has no cards left, and goes out unless this is caught as a lie."


def test_another_seat_called_you_is_not_taken_for_the_pupil():
    seen = view(after(position("2C", "9C 9D", "5C"), play(0, "2C", "2")), 1)
    assert words.reason(Coach().advise(seen), [Who("You"), Who("Bo", True)]).startswith(
        "Player 1 has no cards left"
    )


def test_a_true_last_play_is_advised():
    given = advice(position("2C 2D", "3C 4C", "5C"))
    assert (words.headline(given), given.lie_chance) == ("Play two twos", None)
    said = words.reason(given, CAST)
    assert said == "It empties your hand with the truth, so no call can stop you."


def test_there_is_no_advice_out_of_turn():
    assert advice(position("2C", "3C", first=1)).action is None


@pytest.mark.parametrize(
    ("move", "headline"),
    [
        (play(0, "KC", "2"), "Bluff with the king of clubs"),
        (play(0, "2C 5C", "2"), "Hide the five of clubs under one two"),
        (play(0, "2C", "2"), "Play one two"),
        (Pass(0), "Pass"),
        (Discard(0, Rank.NINE), "Lay aside four nines"),
    ],
)
def test_moves_in_words(move, headline):
    assert words.headline(Advice(move, None, ())) == headline


def test_a_forced_lie_names_the_wait_only_for_the_rank_that_comes_last():
    seen = view(position("5C KC", "3C", "4C"), 0)

    def said(card):
        given = reasons.for_moving(seen, [Prospect(play(0, card, "2"), 0.3, 0.7)])
        return words.reason(Advice(None, None, given), CAST)

    assert said("5C") == "You have no twos, and this should stand 70% of the time."
    assert said("KC") == f"{said('5C')} Your kings are not due for eight turns."
    seen = view(position("KC QC", "3C", "4C"), 0)
    assert "not due" in said("QC") and "not due" not in said("KC")


def test_a_set_is_laid_aside():
    given = advice(position("9C 9D 9H 9S", "3C", "4C", discard_fours=True))
    assert words.reason(given, CAST) == (
        "Laying aside the nines sheds four cards, and cannot be called."
    )


def test_failing_to_go_out_is_costly():
    seen = view(position("2C 2D", "3C 4C", "5C 6C"), 0)
    made = Coach().judge_move(seen, play(0, "2C", "2")).outcome
    assert made.best == 1 and made.cost > 0.3


def test_under_any_rules_advice_is_legal_brief_and_never_wrongly_certain():
    proofs = 0
    for seed in range(16):
        coach = Coach()
        for state in random_game(seed, seats=2 + seed % 5)[3]:
            seen = view(state, 0)
            given = coach.advise(seen)
            assert given.action is None or seen.refusal(given.action) is None
            assert (given.lie_chance is not None) == seen.options.can_call
            assert re.fullmatch(r"([A-Z][^.]{10,120}\. ?){1,2}", words.reason(given, CAST))
            if any(isinstance(each, Proof) for each in given.reasons):
                assert isinstance(claim := state.phase, Claim)
                assert is_lie(state.top_play, claim.rank, claim.count)
                proofs += 1
    assert proofs > 10


def nearly_steady_game(seed):
    """Random rules with one upset at most, since one upset would hide another."""
    rng = Random(seed)
    seats, kept = rng.randint(3, 8), rng.choice([*UPSETS, None])
    calm = {key: getattr(Rules(), key) for key in UPSETS if key != kept}
    return random_game(seed, replace(random_rules(rng, seats), **calm), seats)


def test_a_rank_said_not_to_be_due_comes_exactly_when_the_coach_said():
    promised = came = 0
    for seed in range(200):
        _, _, actions, states = nearly_steady_game(seed)
        plays = [(at, move) for at, move in enumerate(actions) if isinstance(move, Play)]
        for at, move in plays:
            # With nothing else in the hand, whatever is shed is what would have come last.
            reason = reasons.not_due(replace(view(states[at], move.seat), hand=move.cards), move)
            if not reason:
                continue
            [said] = reason
            turns = (view(state, move.seat).options.ranks for state in states[at + 1 :])
            due = [not set(ranks).isdisjoint(said.ranks) for ranks in turns if ranks]
            due = due[: said.turns]
            assert due == [turn == said.turns for turn in range(1, len(due) + 1)], seed
            promised, came = promised + 1, came + any(due)
    assert promised > 500
    assert came > 100


@pytest.mark.parametrize("seed", range(4))
def test_advice_depends_on_nothing_that_the_seat_cannot_know(seed):
    rules, deal, actions, states = random_game(seed, seats=4)
    other_deal, other_actions = twin(rules, deal, actions[:16], 0, Random(seed))
    assert other_deal != deal
    one, other = Coach(), Coach()
    for state, its_twin in zip(states, states_of(rules, other_deal, other_actions), strict=False):
        assert one.advise(view(state, 0)) == other.advise(view(its_twin, 0))


def test_remarks_are_made_a_few_at_a_time_and_come_out_the_same():
    timeline = timeline_of(played_record(1))
    slowly, at_once = Remarks(timeline, 0), Remarks(timeline, 0)
    at_once.work_for(inf)
    for count in range(1, len(at_once.made) + 1):
        slowly.work_for(0)
        assert (len(slowly.made), slowly.done) == (count, False)
    slowly.work_for(0)
    assert slowly.done and slowly.made == at_once.made


def test_remarks_say_what_the_player_did():
    remarks = Remarks(timeline_of(SHORT_GAME), 0)
    remarks.work_for(inf)
    read = [remarks.made[at] for at in range(1, 10)]
    assert [words.outcome(remark.outcome, CAST).partition(" · ")[0] for remark in read] == [
        "You bluffed",
        *["Duke called first"] * 2,
        "You let it go",
        "You told the truth",
        *["You called"] * 2,
        "You let it go",
        "You told the truth",
    ]
    assert read[1].outcome == Forestalled(2)
    assert words.outcome(read[-1].outcome, CAST) == "You told the truth · The coach agrees"
