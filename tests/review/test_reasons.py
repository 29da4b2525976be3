"""The coach's reasons are true, come from its own sums, and keep the table's secrets."""

from collections import Counter
from functools import cache
from itertools import accumulate

import pytest

from bsgame.bots.reasoning.certainty import Certainty
from bsgame.core import Pass, Stand
from bsgame.core.cards import is_true
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from bsgame.model import reasons as why
from bsgame.model.advice import Advice
from bsgame.model.prospects import Prospect, Stakes
from bsgame.review import reasons
from bsgame.review.coach import Coach
from bsgame.text import coach as words
from bsgame.text.names import Who
from tests.games import after, play, position, random_game

CAST = [Who("You", is_viewer=True), Who("Sly"), Who("Duke")]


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
        for reason in proof:
            met[type(reason)] += 1
            if isinstance(reason, why.AccountedFor):
                assert reason.jokers <= jokers
                assert reason.placed - reason.jokers <= len(elsewhere) - jokers
            if isinstance(reason, why.EvenWithJokers):
                assert reason.unseen >= state.rules.jokers - jokers
    kinds = (why.Disproved, why.AccountedFor, why.EvenWithJokers)
    assert min(met[kind] for kind in kinds) >= 3, met


def test_the_advice_follows_from_the_figures_that_are_given_for_it():
    met = Counter()
    for seed in range(12):
        coach = Coach()
        for state in game(seed)[3]:
            advice = coach.advise(view(state, 0))
            for reason in advice.reasons:
                met[type(reason)] += 1
                lacking = getattr(reason, "lacking", ())
                assert not any(is_true(card, rank) for card in state.hands[0] for rank in lacking)
                if isinstance(reason, Stakes):
                    calling = reason.lie * reason.right + (1 - reason.lie) * reason.wrong
                    assert (advice.action is not None) == (calling > reason.let_go)
                    assert reason.lie == advice.lie_chance
                if isinstance(reason, why.Preferred):
                    assert reason.best.move == advice.action
                    assert not reason.other or reason.best.chance >= reason.other.chance
    assert min(met[kind] for kind in (Stakes, why.Preferred, why.ForcedLie)) > 5, met


TRUTH, BLUFF = play(0, "2C", "2"), play(0, "KC", "2")


@pytest.mark.parametrize(
    ("reason", "said"),
    [
        (
            Stakes(0.6, 0.24, 0.31, 0.002),
            "Your chances are 24% if you let it go, 31% if you catch a lie, "
            "and 1% if you call wrongly.",
        ),
        (
            Stakes(0.6, 0.02, 0.021, 0.019),
            "Right or wrong, a call leaves your chances at about 2%.",
        ),
        (
            why.Preferred(Prospect(TRUTH, 0.3, 0.9), Prospect(BLUFF, 0.2, 0.4)),
            "Your chances are 30% with the truth, and 20% with the best bluff.",
        ),
        (
            why.Preferred(Prospect(BLUFF, 0.3, 0.8), Prospect(TRUTH, 0.2, 0.9)),
            "It should stand 80% of the time: "
            "your chances are 30% with it, and 20% with the truth.",
        ),
        (
            why.Preferred(Prospect(Pass(0), 0.3, 1), Prospect(BLUFF, 0.2, 0.4)),
            "Your chances are 30% if you pass, and 20% with the best play.",
        ),
        (
            why.Preferred(Prospect(BLUFF, 0.3, 0.8), Prospect(Pass(0), 0.2, 1)),
            "Your chances are 30% with this, and 20% if you pass.",
        ),
        (
            why.Preferred(Prospect(TRUTH, 0.301, 0.9), Prospect(BLUFF, 0.299, 0.4)),
            "There is little in it: your chances are about 30% either way.",
        ),
    ],
)
def test_figures_in_words(reason, said):
    assert words.reason(Advice(None, None, (reason,)), CAST) == said


@pytest.mark.parametrize("hide_counts", [True, False])
def test_with_counts_hidden_no_advice_depends_on_another_hands_size(hide_counts):
    def advice(sly, duke):
        state = position("4C 4D 9C 9D KH", f"2C {sly}", f"3C {duke}", first=1)
        states = accumulate(
            [play(1, "2C", "2"), Stand(), play(2, "3C", "3"), Stand()], after, initial=state
        )
        coach = Coach(hide_counts=hide_counts)
        return [coach.advise(view(state, 0)) for state in states]

    few, many = "5C", "6C 6D 7C 7D 8C 8D 10C JC QC"
    assert (advice(few, many) == advice(many, few)) == hide_counts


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
