"""Signs as pictures, and their timing."""

from itertools import combinations, product

import pytest

from bsgame.core import Sign
from bsgame.match.timing import FIRST_BOT_CALL, PUBLIC_MOMENT
from bsgame.model.characters import characters
from bsgame.ui import art
from bsgame.ui.art import Mood
from bsgame.ui.art.faces import MANNER_MOODS
from bsgame.ui.art.signs import changes, frames_at, next_frame_in
from bsgame.ui.toolkit.render import svg
from tests.ui.art.test_art import in_grey, share_changed

# A portrait at ten seats in the smallest window.
SMALLEST = 115
CLAIMING = (*MANNER_MOODS.values(), Mood.CHEERFUL, Mood.CROSS, Mood.GLUM)
AGES = [hundredth / 100 for hundredth in range(700)]


def held(face, mood, signs, width=SMALLEST):
    return art.portrait(face, width, mood, signs=frames_at(signs, None))


@pytest.mark.parametrize("face", characters())
def test_each_sign_shows_when_small_and_grey_over_any_mood_and_the_other_signs(face):
    own = characters()[face].signs
    for mood, together in product(CLAIMING, (False, True)):
        base = set(own) if together else set()
        plain = in_grey(held(face, mood, base))
        for sign in own:
            changed = share_changed(plain, in_grey(held(face, mood, base ^ {sign})))
            assert changed > 0.01, (mood, sign, together)


@pytest.mark.parametrize("face", characters())
def test_a_characters_signs_suit_it_and_never_share_a_part_of_the_body(face):
    own = characters()[face].signs
    assert (Sign.EAR in own) == ("tip" in svg.data("faces", "cast.toml")[face])
    for one, other in combinations(own, 2):
        assert not changes(frames_at([one], None)).keys() & changes(frames_at([other], None))
    for mood, sign in product(CLAIMING, own):
        drawn = held(face, mood, [sign], 200).get_bounding_rect(min_alpha=128)
        assert drawn.left > 0 and drawn.top > 0 and drawn.right < 200, (mood, sign)


@pytest.mark.parametrize("mood", [*CLAIMING, Mood.THINKING])
def test_no_mood_of_a_claimant_raises_a_paw_looks_aside_or_shuts_an_eye(mood):
    pose = svg.data("faces", "moods.toml")[mood]
    assert "arms" not in pose
    assert pose.get("look", (0, 0))[0] == 0
    assert not {"smiling", "squeezed"} & set(pose.get("lids", ()))


@pytest.mark.parametrize("sign", Sign)
def test_a_sign_is_over_before_a_claim_can_close_and_comes_again_for_a_late_look(sign):
    soonest = min(FIRST_BOT_CALL, PUBLIC_MOMENT)
    every = {frames_at([sign], age) for age in AGES}
    assert {frames_at([sign], age) for age in AGES if age < soonest} == every
    assert frames_at([sign], soonest) == ()
    for start in (1.3, 2.9, 4.4):
        assert {frames_at([sign], age) for age in AGES if start < age < start + 2.3} == every


def test_a_sign_moves_alike_in_any_company_and_any_order():
    for age, (one, other) in product(AGES[:230:5], combinations(Sign, 2)):
        both = frames_at([one, other], age)
        assert both == frames_at([other, one], age)
        assert set(both) == {*frames_at([one], age), *frames_at([other], age)}


def test_drawing_only_when_asked_misses_no_frame():
    age, shown = 0.0, []
    while age < 4.4:
        shown.append(frames_at([Sign.TAP], age))
        age += next_frame_in(age)
    watched = [frames_at([Sign.TAP], age) for age in AGES[:440]]
    assert shown == [
        now for last, now in zip([None, *watched], watched, strict=False) if last != now
    ]
