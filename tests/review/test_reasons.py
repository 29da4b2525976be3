"""The coach's reasons are true, and keep the table's secrets, whatever move it settles on."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bsgame.bots.reasoning.certainty import Certainty
from bsgame.core import Claim, Pass, Play, Rules, Stand, Swept
from bsgame.core.cards import is_true
from bsgame.core.engine import apply, view
from bsgame.core.events import is_lie
from bsgame.model import reasons as why
from bsgame.model.advice import Advice
from bsgame.review import reasons
from bsgame.review.coach import Coach, deductions
from bsgame.text import coach as words
from bsgame.text.names import Who
from tests.games import after, play, position, random_game

CAST = [Who("You", is_viewer=True), Who("Sly"), Who("Duke")]
CHANCES = (0.2, 0.5, 0.7, 0.9)


@cache
def game(seed):
    return random_game(seed, seats=2 + seed % 4)


@cache
def claims():
    """Each claim that seat 0 could call in many games, as (state, view, what it knows)."""
    found = []
    for seed in range(80):
        states = game(seed)[3]
        certainty = Certainty(view(states[0], 0))
        views = ((state, view(state, 0)) for state in states)
        found += [(s, seen, certainty.known(seen)) for s, seen in views if seen.options.can_call]
    return found


def proof_in_words(state):
    seen = view(state, 0)
    proof = reasons.disproof(seen, seen.phase, Certainty(seen).known(seen))
    return proof and words.reason(Advice(None, 1.0, proof), CAST)


@pytest.mark.parametrize(
    ("hand", "count", "said"),
    [
        ("2C 2D 2H 2S", 2, ()),
        ("2C 2D 2H JK", 2, ()),
        (
            "2C 2D 2H 2S",
            3,
            "You hold four twos, so Sly cannot have three. "
            "Even with two jokers it would be too many.",
        ),
        (
            "2C 2D 2H JK JK",
            2,
            "You can account for three twos and two jokers, so Sly cannot have two twos.",
        ),
        ("9C", 6, ()),
        ("9C", 7, "The game has only four twos and two jokers, so Sly cannot have seven."),
    ],
)
def test_a_proof_allows_for_unseen_jokers(hand, count, said):
    others = "3C 4C 5C 6C 7C 8C 10C JC"
    start = position(hand, others, first=1, jokers=2)
    assert proof_in_words(after(start, play(1, " ".join(others.split()[:count]), "2"))) == said


def test_your_own_cards_in_a_swept_pile_are_still_accounted_for():
    start = position("2C 2D 2H 9C 9D", "KC KD 4C", sequence="same", passing="always")
    swept = after(start, play(0, "2C 2D 2H", "2"), Stand(), Pass(1), Pass(0))
    claimed = after(swept, play(0, "9C", "2"), Stand(), play(1, "KC KD", "2"))
    assert proof_in_words(claimed) == "You can account for three twos, so Sly cannot have two twos."


def test_what_is_said_of_a_claim_is_so():
    met = Counter()
    for state, seen, known in claims():
        claim = state.phase
        proof = reasons.disproof(seen, claim, known)
        assert bool(proof) == known.disproves(seen, claim)
        assert not proof or is_lie(state.top_play, claim.rank, claim.count)
        own = Counter(state.hands[claim.seat] + state.top_play)
        rest = Counter(state.rules.deck()) - own - Counter(state.discarded)
        elsewhere = [card for card in rest.elements() if is_true(card, claim.rank)]
        jokers = sum(card.is_joker for card in elsewhere)
        for reason in proof or [reasons.for_calling(seen, claim, known, 0.7)]:
            met[type(reason)] += 1
            if isinstance(reason, why.AccountedFor | why.Scarce):
                assert reason.jokers <= jokers
                assert reason.placed - reason.jokers <= len(elsewhere) - jokers
            if isinstance(reason, why.Scarce):
                assert not any(card.is_joker for card in own)
                assert (
                    claim.count <= reason.rest >= sum(c.rank == claim.rank for c in own.elements())
                )
            if isinstance(reason, why.EvenWithJokers):
                assert reason.unseen >= state.rules.jokers - jokers
    kinds = (why.Disproved, why.AccountedFor, why.EvenWithJokers, why.Scarce)
    assert min(met[kind] for kind in kinds) >= 3, met


def test_what_is_said_of_a_move_is_so():
    met = Counter()
    for seed in range(80):
        _, _, actions, states = game(seed)
        for move, state in zip(actions, states, strict=False):
            if not isinstance(move, Play | Pass):
                continue
            hand, said = state.hands[move.seat], reasons.for_moving(view(state, move.seat), move)
            sweeps = any(isinstance(event, Swept) for event in apply(state, move)[1])
            assert isinstance(said[0], why.SweepingPass) == sweeps
            for reason in said:
                met[type(reason)] += 1
                lacking = getattr(reason, "lacking", ())
                assert not any(is_true(card, rank) for card in hand for rank in lacking)
                if isinstance(reason, why.Truth):
                    assert not is_lie(move.cards, move.rank, move.count)
                if isinstance(reason, why.OnlyOne):
                    [card] = [card for card in hand if card.rank == reason.rank]
                    assert card in move.cards and not card.is_joker
    assert min(met[kind] for kind in (why.SweepingPass, why.ForcedLie, why.OnlyOne)) > 10, met


@pytest.mark.parametrize("hide_counts", [True, False])
def test_with_counts_hidden_no_reason_depends_on_another_hands_size(hide_counts):
    rng, told = Random(0), 0
    for _, seen, known in claims()[::5]:
        # An empty hand shows at any table.
        others = (count and rng.randint(1, 30) for count in seen.counts[1:])
        claim, sighted = seen.phase, deductions(seen)
        assert isinstance(claim, Claim)
        one, other = (
            [
                (
                    reasons.for_calling(each, claim, known, chance, hide_counts=hide_counts),
                    reasons.for_letting_go(each, claim, sighted, chance, hide_counts=hide_counts),
                )
                for chance in CHANCES
            ]
            for each in (seen, replace(seen, counts=(seen.counts[0], *others)))
        )
        told += one != other
    assert told == 0 if hide_counts else told > 100


def test_a_coach_told_that_counts_are_hidden_gives_none():
    def gives_a_count(coach):
        said = (coach.advise(view(state, 0)).reasons for state in states)
        about_others = (why.Unlikely, why.Plausible, why.NearlyOut)
        return any(isinstance(r, about_others) and r.hand for each in said for r in each)

    states = random_game(1, Rules(play_limit=20), 4)[3]
    assert gives_a_count(Coach()) and not gives_a_count(Coach(hide_counts=True))


@pytest.mark.parametrize(
    ("laid", "chooses_rank", "headline"),
    [
        ("2C JK", True, "Play one two and one joker"),
        ("JK", False, "Play one joker"),
        ("JK JK", True, "Play two jokers, claiming two twos"),
        ("JK 5C", False, "Hide the five of clubs under one joker"),
        ("JK 5C 9C", True, "Bluff with your joker, 5 and 9, claiming three twos"),
        ("KC", True, "Bluff with the king of clubs, claiming one two"),
    ],
)
def test_a_play_names_its_jokers_and_its_rank_where_that_is_a_choice(laid, chooses_rank, headline):
    assert words.headline(Advice(play(0, laid, "2"), None, (), chooses_rank)) == headline
