"""Signs, breathing, moods and drama, as the table shows them."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from bsgame.core import Call, Manner, Sign, Stand
from bsgame.core.engine import view
from bsgame.model.settings import WAIT_FOR_ME, Pace
from bsgame.ui.art import Mood
from bsgame.ui.art.faces import MANNER_MOODS, head_and_arms
from bsgame.ui.screens.table import close_up, paint
from bsgame.ui.screens.table.beats import Burying, Flipping, Poised, Stamping, Staring
from bsgame.ui.screens.table.feelings import lasting_moods
from tests.games import after, deal_of, play, position
from tests.screens.drama import heaped
from tests.screens.signs import claim, stare
from tests.ui.rig import open_app
from tests.ui.screens.test_moments import painted_by
from tests.ui.screens.test_table import DEAL
from tests.ui.tables import Puppet, settle, sit, table_for, until_motion

TINY = (640, 400)


def looks(driver):
    settle(driver)
    heads = (sprite.picture.arguments for sprite in painted_by(driver, paint.seated))
    return {face: look for face, *_, look in heads}


def signs_shown(driver):
    shown = {(face, sign) for face, look in looks(driver).items() for sign, _ in look.signs}
    paws = painted_by(driver, paint.tapping)
    return shown | {(paw.picture.arguments[0], Sign.TAP) for paw in paws}


def watch(driver, seconds, see):
    seen = []
    for _ in range(round(seconds / 0.05)):
        driver.step(0.05)
        seen.append(see(driver))
    return seen


def close_ups(driver):
    settle(driver)
    return [sprite.picture.arguments for sprite in painted_by(driver, close_up.framed)]


@pytest.mark.parametrize("pace", Pace)
def test_every_sign_is_seen_on_the_claimant_alone_before_a_bot_can_call(pace):
    driver, signs = open_app(TINY, pace=pace), (Sign.EAR, Sign.TAP, Sign.SWALLOW)
    bots = {1: Puppet(replace(play(1, "3C", 2), signs=signs)), 2: Puppet(calls=[1])}
    deal = deal_of("2C 5D", "3C 3S", "4C 7D", "6C JD", first=1)
    scene, seen = sit(driver, table_for(4), deal, bots=bots), set()
    while not (scene.playback.beat and isinstance(scene.playback.beat.motion, Flipping)):
        driver.step(0.07)
        seen |= signs_shown(driver)
    assert seen == {("sly", sign) for sign in signs}
    assert not signs_shown(driver)


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_bubble_beside_a_face_hides_none_of_its_signs(seat):
    driver = open_app(reduced_motion=True)
    claim(driver, seat, [Sign.EAR, Sign.PAW, Sign.TAP], Manner.CONFUSED, seats=4)
    frame = driver.app.frame
    said = next(line.box for line in frame.written if line.text == "One two")
    bubble = pygame.Rect([frame.px(side) for side in said.inflate(36, 30)])
    head = painted_by(driver, paint.seated)[seat - 1]
    for layer in (head, *painted_by(driver, paint.tapping)):
        drawn = pygame.mask.from_surface(layer.picture.surface)
        under = (bubble.x - layer.x, bubble.y - layer.y)
        assert not drawn.overlap(pygame.Mask(bubble.size, fill=True), under)


def test_a_character_wears_no_mark_of_its_mood_while_its_signs_are_read():
    driver = open_app(TINY)
    claim(driver, 1, [Sign.EAR], Manner.CONFIDENT, seats=4)
    shown = looks(driver)
    assert [face for face, look in shown.items() if look.bare] == ["sly"]
    marked, bare = (head_and_arms("sly", 200, shown["sly"]._replace(bare=b)) for b in (0, 1))
    assert bare.get_bounding_rect().right < marked.get_bounding_rect().right - 10


def test_looking_at_another_window_cannot_make_a_player_miss_a_sign():
    driver = open_app(TINY)
    claim(driver, 1, [Sign.GLANCE], seats=4)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(1.1)
    driver.post(pygame.WINDOWFOCUSGAINED)
    assert {("sly", Sign.GLANCE)} in watch(driver, 0.3, signs_shown)


def test_reduced_motion_holds_the_signs_and_asks_for_no_more_frames():
    driver = open_app(TINY, reduced_motion=True, call_seconds=WAIT_FOR_ME)
    claim(driver, 1, [Sign.EAR, Sign.TAP], seats=4)
    assert watch(driver, 2.5, signs_shown) == [{("sly", Sign.EAR), ("sly", Sign.TAP)}] * 50
    assert driver.app.frame.redraw_at == float("inf")


def test_while_a_claim_is_open_nothing_moves_but_its_signs():
    driver = open_app(TINY, call_seconds=WAIT_FOR_ME)
    claim(driver, 1, [], seats=4)
    heads = watch(driver, 6, lambda driver: tuple(painted_by(driver, paint.seated)))
    assert len(set(heads)) == 1


def test_a_claim_that_waits_for_the_player_is_redrawn_only_a_few_times_a_second():
    driver = open_app(TINY, call_seconds=WAIT_FOR_ME)
    claim(driver, 1, [Sign.EAR, Sign.TAP], seats=4)
    driver.wait(3)
    assert 20 < len(set(watch(driver, 10, lambda driver: driver.app.frame.now))) <= 33


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_between_claims_everyone_breathes_with_the_same_picture(reduced_motion):
    driver = open_app(reduced_motion=reduced_motion)
    sit(driver, table_for(4), DEAL, bots={})
    driver.wait(2)
    films = watch(driver, 4, lambda driver: painted_by(driver, paint.seated))
    for heads in zip(*films, strict=True):
        heights = {head.y for head in heads}
        assert len(heights) == 1 if reduced_motion else 1 < len(heights) <= 4
        assert len({head.picture for head in heads if not head.picture.arguments[-1].blink}) == 1


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("pace", [Pace.NORMAL, Pace.FAST])
def test_a_stare_shows_its_own_signs_close_up_and_then_goes_back(pace, reduced_motion):
    driver = open_app(TINY, pace=pace, reduced_motion=reduced_motion, call_seconds=WAIT_FOR_ME)
    scene, seen = claim(driver, 1, [Sign.GLANCE], seats=4), set()
    stare(scene, (Sign.SWALLOW,))
    while scene.playback.beat:
        assert isinstance(scene.playback.beat.motion, Staring) and not signs_shown(driver)
        seen |= {frame for *_, frames in close_ups(driver) for frame in frames}
        driver.step(0.07)
    assert seen == {(Sign.SWALLOW, frame) for frame in ([1] if reduced_motion else [1, 2, 3])}
    assert not close_ups(driver)


def claims_by_sly(pile, count, manner=Manner.PLAIN):
    """A resumed table, at the last of that many claims since he was caught under `pile` cards."""
    spare = [f"{rank}{suit}" for rank in "3456789" for suit in "CD"]
    bulk = [f"{rank}{suit}" for rank in "23456789JQKA" for suit in "HS"][: pile - 1]
    deal = deal_of(" ".join(bulk + spare[:7]), " ".join(["2C", *spare[7:]]))
    actions = [play(0, " ".join(bulk), 2), Stand(), play(1, "2C", 3), Call(0)]
    ranks = iter([*range(4, 11), *"JQKA234"])
    for turn in range(count):
        actions += [play(0, spare[turn], next(ranks)), Stand()]
        actions += [play(1, spare[7 + turn], next(ranks), manner=manner), Stand()]
    driver = open_app(TINY)
    sit(driver, table_for(2), deal, actions[:-1], bots={})
    return looks(driver)["sly"]


@pytest.mark.parametrize(("pile", "plays"), [(6, 1), (16, 4), (20, 5)])
def test_a_pickup_is_felt_for_longer_the_bigger_it_was_even_after_resuming(pile, plays):
    assert claims_by_sly(pile, plays).mood is Mood.GLUM
    assert claims_by_sly(pile, plays + 1).mood is Mood.NEUTRAL


def test_a_small_pickup_is_shrugged_off():
    assert claims_by_sly(5, 1).mood is Mood.NEUTRAL


def test_losing_even_a_small_call_ends_a_good_mood():
    start = position("2C 2D 2H 2S 9C 9D 9H 9S AS", "KC KD QS")
    won = [play(0, "2C 2D 2H 2S 9C 9D 9H 9S", 2), Call(1), play(1, "KC", 3)]
    moods = [
        lasting_moods(view(after(start, *actions), None)).get(1)
        for actions in (won, [*won, Call(0)])
    ]
    assert moods == [Mood.CHEERFUL, None]


def test_a_manner_shows_over_a_lasting_mood():
    look = claims_by_sly(16, 1, Manner.CONFIDENT)
    assert (look.mood, look.lasting) == (MANNER_MOODS[Manner.CONFIDENT], Mood.GLUM)


def called(pile, **settings):
    driver = open_app(TINY, **settings)
    scene = sit(driver, table_for(4), *heaped(4, pile), bots={})
    driver.click("call")
    return driver, scene


def test_a_call_grows_with_the_pile_and_only_a_disaster_buries_the_loser():
    seconds, buried = [], []
    for pile in (2, 8, 14, 19, 22, 28):
        playback, beats = called(pile)[1].playback, []
        while beat := playback.beat:
            beats.append(beat)
            playback.advance(beat.seconds, 1)
        seconds.append(sum(beat.seconds for beat in beats))
        buried.append(isinstance(beats[-1].motion, Burying))
    assert seconds[0] < 2.6 and all(less < more for less, more in pairwise(seconds))
    assert buried == [False] * 4 + [True] * 2


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_whole_table_reacts_to_a_disaster_whose_size_is_shown(reduced_motion):
    driver, _ = called(22, reduced_motion=reduced_motion)
    until_motion(driver, Flipping)
    assert {looks(driver)[face].mood for face in ("minerva", "duke")} == {Mood.AGHAST}
    until_motion(driver, Burying, 0.7)
    assert Mood.HAPPY in {look.mood for look in looks(driver).values()}
    assert "+22" in driver.texts()


def last_cards(laid, **settings):
    others = "2S KH".replace(laid, "")
    deal = deal_of("3C 4C", f"2H {laid}", f"5D {others}", "6D 6H", first=1)
    driver = open_app(TINY, **settings)
    scene = sit(driver, table_for(4), deal, [play(1, f"2H {laid}", 2)], bots={})
    driver.click("call")
    return driver, scene


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_deciding_card_is_staged_alike_whether_true_or_not_until_it_turns(reduced_motion):
    def film(laid):
        driver, scene = last_cards(laid, reduced_motion=reduced_motion)
        frames, motions = [], set()
        while not (isinstance(motion := scene.playback.beat.motion, Flipping) and motion.turned):
            frames.append((scene.playback.beat.sound, driver.app.screen.surface.get_buffer().raw))
            motions.add(type(motion))
            driver.step(0.09)
        assert Poised in motions and len(close_ups(driver)) == 2
        until_motion(driver, Stamping, 0.2)
        return frames, {face: mood for face, _, mood, *_ in close_ups(driver)}["sly"]

    (true, winning), (false, losing) = film("2S"), film("KH")
    assert true == false
    assert (winning, losing) == (Mood.GLOATING, Mood.CAUGHT)


def test_losers_take_it_each_in_their_own_way():
    driver, scene = last_cards("2S")
    driver.wait_until(lambda: scene.playback.beat.view.places)
    moods = {face: look.mood for face, look in looks(driver).items()}
    assert moods == {"sly": Mood.HAPPY, "minerva": Mood.CROSS, "duke": Mood.RAGING}


@pytest.mark.parametrize("signs", [None, [Sign.PAW, Sign.TAP]])
def test_a_frame_that_reuses_the_last_one_is_what_drawing_afresh_would_give(signs):
    driver = open_app(TINY, call_seconds=WAIT_FOR_ME)
    scene = claim(driver, 1, signs, seats=4) if signs else sit(driver, table_for(4), DEAL, bots={})
    driver.wait(8)
    tool = scene.controls.all["tool.menu"]
    at = [round(along * driver.app.frame.scale) for along in tool.box.center]
    driver.post(pygame.MOUSEMOTION, pos=at, rel=(1, 1), buttons=(0, 0, 0))
    for _ in range(8):
        driver.wait(0.31)
        driver.step(driver.app.frame.redraw_at - driver.app.now)
        reused = driver.app.frame
        assert reused.tip
        scene._cache.forget()
        settle(driver)
        assert (reused.sprites, reused.written) == (
            driver.app.frame.sprites,
            driver.app.frame.written,
        )
