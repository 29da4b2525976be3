from dataclasses import replace
from random import Random

import pytest

from bsgame.bots.acting import RELIABILITY, TEMPOS
from bsgame.bots.roster import make_bot
from bsgame.core import Call, Manner, Play, Rank, Rules, Sign, Stand, deal_cards
from bsgame.core.engine import new_game, view
from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.impressions import Impression, Seen
from bsgame.model.level import Level
from bsgame.model.tells import Tell, draw_tell
from tests.games import after, position

EAR = Tell("sly", Sign.EAR, when_lying=True)


def plays(hand, level, tell=EAR, tells=True, times=300):
    """Sly's last card is due as a two, so the hand decides whether he lies."""
    seen = view(position(hand, "5C 5D"), 0)
    bots = (make_bot("sly", Random(n), level, tells, tell=tell) for n in range(times))
    return [bot.take_turn(seen) for bot in bots]


def share(made, sign):
    return sum(sign in play.signs for play in made) / len(made)


def test_the_nine_differ_and_each_has_four_signs():
    cast = characters().values()
    assert len({each.giveaway for each in cast}) == len({each.temperament for each in cast}) == 9
    assert all(len(set(each.signs)) == 4 for each in cast)


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.HARD])
@pytest.mark.parametrize("when_lying", [True, False])
def test_one_sign_follows_the_cards_and_the_others_do_not(level, when_lying):
    tell = replace(EAR, when_lying=when_lying)
    lies, truths = plays("9C", level, tell), plays("2C", level, tell)
    showing, hiding = (lies, truths) if when_lying else (truths, lies)
    assert share(showing, Sign.EAR) == pytest.approx(RELIABILITY[level], abs=0.07)
    assert share(hiding, Sign.EAR) == pytest.approx(1 - RELIABILITY[level], abs=0.07)
    for lie, truth in zip(lies, truths, strict=True):
        assert set(lie.signs) - {Sign.EAR} == set(truth.signs) - {Sign.EAR}
        assert set(lie.signs) <= set(characters()["sly"].signs)
    assert sum(len(play.signs) in (1, 2) for play in lies + truths) > 0.65 * 600


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.MASTER])
def test_above_easy_manner_and_tempo_say_nothing_of_the_cards(level):
    lies, truths = plays("9C", level, times=40), plays("2C", level, times=40)
    assert [(p.manner, p.tempo) for p in lies] == [(p.manner, p.tempo) for p in truths]
    assert {play.manner for play in lies} == set(Manner)


def test_at_easy_the_manner_says_aloud_what_the_signs_say():
    for play in plays("9C", Level.EASY, times=40) + plays("2C", Level.EASY, times=40):
        assert (play.manner is Manner.CONFIDENT) == EAR.says_lie(play.signs)
        assert play.tempo is TEMPOS[play.manner]


@pytest.mark.parametrize("level", Level)
def test_with_tells_off_a_lie_looks_just_like_the_truth(level):
    lies, truths = (plays(hand, level, tells=False, times=20) for hand in ("9C", "2C"))
    assert [(p.manner, p.signs) for p in lies] == [(p.manner, ()) for p in truths]


def stares_at_master(state):
    master = make_bot("sly", Random(0), Level.MASTER, tell=EAR, people={1: Impression()})
    shown = [master.stared_at(view(state, 0), Random(n)) for n in range(400)]
    return sum(Sign.EAR in signs for signs in shown) / len(shown)


def test_a_master_baits_with_cheap_plays_and_turns_its_tell_on_whoever_bites():
    def lie(state, rank, signs=()):
        return after(state, Play(0, state.hands[0][-1:], rank, 1, signs=signs))

    long_hand = position("7C 7D 8C 8D 9C 9D JC JD", "3C 3D 5C")
    assert stares_at_master(lie(long_hand, Rank.TWO)) > 0.68
    assert 0.42 < stares_at_master(lie(position("7C 7D", "3C"), Rank.TWO)) < 0.58
    bitten = after(lie(long_hand, Rank.TWO, (Sign.EAR,)), Call(1))
    bitten = after(after(bitten, Play(1, bitten.hands[1][:1], Rank.THREE, 1)), Stand())
    assert stares_at_master(lie(bitten, Rank.FOUR)) < 0.32


@pytest.mark.parametrize("who", CHARACTER_IDS)
def test_any_sign_can_be_the_tell_and_a_cracked_one_moves(who):
    tells = [draw_tell(who, Random(seed)) for seed in range(80)]
    assert len(set(tells)) == 8
    for seed, tell in enumerate(tells):
        moved = draw_tell(who, Random(seed), tell)
        assert moved.sign != tell.sign and moved.number == 1


def calls(state, level, seat=1, **options):
    bots = (make_bot("duke", Random(n), level, **options) for n in range(100))
    return sum(bot.wants_call(view(state, seat)) for bot in bots)


def test_medium_leaves_a_doubtful_leader_to_the_others_but_never_a_proved_lie():
    def leader_claims_three(ours):
        state = position("7C 7D 7H 8C", ours, "9C 9D 9H JC JD", "QC QD QH KC KD")
        return after(state, Play(0, state.hands[0][:3], Rank.TWO, 3))

    doubtful = leader_claims_three("2C 3C 4C 5C 6C")
    assert 5 < calls(doubtful, Level.MEDIUM) < 40 < 90 < calls(doubtful, Level.MASTER)
    assert calls(leader_claims_three("2C 2D 4C 5C 6C"), Level.MEDIUM) > 90


def test_a_character_pounces_on_a_person_who_acts_as_they_did_on_their_lies():
    habit = Impression({Manner.HESITANT: Seen(5, 5, 0), Manner.PLAIN: Seen(12, 0, 4)})

    def claimed(manner):
        state = new_game(Rules(), replace(deal_cards(Rules(), 4, 0, Random(3)), first=0))
        return after(state, Play(0, state.hands[0][-1:], Rank.TWO, 1, manner))

    assert calls(claimed(Manner.HESITANT), Level.MEDIUM, people={0: habit}) > 95
    assert calls(claimed(Manner.PLAIN), Level.MEDIUM, people={0: habit}) < 10
    assert calls(claimed(Manner.HESITANT), Level.MEDIUM, people={0: Impression()}) < 40
