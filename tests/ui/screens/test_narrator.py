"""The table, by ear."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pygame
import pytest

from bsgame.core import Called, Manner, PickedUp, Played, Rules, Sign
from bsgame.match.prompt import Waiting
from bsgame.text.events import told
from bsgame.text.signs import NAMES
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.shell.reader.link import Wish
from tests.games import deal_of, play
from tests.ui.listener import Listener
from tests.ui.rig import open_app
from tests.ui.tables import Puppet, sit, table_for, until
from tests.watching import knowing_every_skill

DEAL = deal_of("2C 5D 5H 9H KS", "3C 3S 8D 9D JD", "4C 7D 7H 8S QS")
CARDS = re.compile(r"of (clubs|diamonds|hearts|spades)|You (hold|get)|to play|Picked|bluff")


def listen(table, deal=DEAL, actions=(), bots=None, **settings):
    listener = Listener(open_app((640, 400), **settings))
    listener.hear_out()
    scene = sit(listener.driver, table, deal, actions, bots or {})
    return listener, scene


def until_asked(listener, scene):
    listener.driver.wait_until(lambda: scene.prompt.waiting_for is not Waiting.NOBODY)
    return listener.hear_out()


def test_a_claim_comes_with_its_manner_its_signs_and_what_you_hold_of_it():
    lie = replace(play(1, "3C 8D", "3"), manner=Manner.HESITANT, signs=(Sign.EAR, Sign.SWALLOW))
    listener, scene = listen(table_for(3), bots={1: Puppet(lie)})
    assert "Your turn: twos. You have one two to play." in until_asked(listener, scene)
    assert "Play one two (Enter)" in listener.after("a")
    assert listener.after("return").startswith("You claim one two.")
    claim = "Sly claims two threes, hesitantly. Ear twitch and Swallow."
    until_asked(listener, scene)
    assert f"{claim} Sly has 3 cards. You hold no threes." in " ".join(listener.heard)
    assert listener.after("f3") == (
        "You have 4 cards. Sly has 3 cards. Minerva has 5 cards. The pile has 3 cards."
    )
    outcome = "You call Sly’s claim. A lie: one three and one eight. Sly picks up 3 cards."
    listener.driver.key("b")
    listener.driver.wait_until(lambda: "picks up" in listener.heard[-1])
    assert f"{claim} {outcome}" in listener.after("f4")


def at_a_claim_by(claimant):
    listener = Listener(open_app((640, 400)))
    knowing_every_skill(listener.driver.app.store)
    laid = [play(claimant, str(DEAL.hands[claimant][0]), "2")]
    until_asked(listener, sit(listener.driver, table_for(3), replace(DEAL, first=claimant), laid))
    return listener


def test_a_hunch_is_confirmed_whether_or_not_the_claim_stays_open():
    for listener in map(at_a_claim_by, (1, 2)):
        assert listener.after("x").startswith("You mark it as a lie.")
    assert listener.after("x") == "You take the mark off."


def test_a_stare_can_be_heard_again():
    listener = at_a_claim_by(2)
    (stared,) = re.findall(r"Under a stare: [^.]+\.", listener.after("z"))
    assert stared in listener.after("f4")


def test_a_turn_with_no_true_card_is_announced_and_enter_says_what_it_lacks():
    listener, scene = listen(table_for(2), deal_of("5D 9H", "3C 8D"))
    assert "Your turn. No twos: you must bluff." in until_asked(listener, scene)
    assert listener.after("return") == "Not now: Pick cards to bluff."


def test_a_pickup_says_what_came_with_it():
    listener, scene = listen(table_for(3), bots={1: Puppet(play(1, "3C", "3"))})
    until_asked(listener, scene)
    listener.after("a"), listener.after("return"), until_asked(listener, scene)
    listener.after("b"), until_asked(listener, scene)
    assert "You get one two and one three." in " ".join(listener.heard)


def test_looking_through_the_hand_meanwhile_loses_neither_a_pickup_nor_the_turn():
    listener, scene = listen(table_for(2), deal_of("2C 5D 4H", "3C 8D"), [play(0, "2C", "2")])
    listener.driver.wait_until(lambda: scene.prompt.callers)
    listener.hear_out()
    listener.driver.key("b")
    for _ in range(12):
        listener.driver.wait(2)
        listener.driver.key("right")
    listener.hear_out()
    heard = " ".join(listener.heard)
    assert re.search("You call Sly’s claim.*The truth.*You get one two.*Your turn: fours", heard)


def test_a_large_hand_is_walked_card_by_card_and_rank_by_rank_and_left_with_one_tab():
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9"]
    hand = " ".join(rank + suit for rank in ranks for suit in "CDHS")
    listener, scene = listen(table_for(2), deal_of(hand, "KS KD"))
    assert until_asked(listener, scene).endswith("Two of clubs, not checked")
    walked = [listener.after("right") for _ in range(32)]
    assert len(set(walked)) == 32
    assert listener.after("up") == "Nine of clubs, not checked"
    assert listener.after("up") == "Eight of clubs, not checked"
    assert (
        next(i.group for i in listener.page.items if i.key == listener.page.focus) == "four eights"
    )
    assert listener.after("space") == (
        "Eight of clubs, checked | Picked: one eight. Play one two (Enter)."
    )
    assert listener.after("tab") == "Play one two (Enter)"
    assert listener.after("f2").startswith("You hold 32 cards: four twos, four threes,")


def test_a_table_that_hides_counts_does_not_say_them():
    listener, scene = listen(
        table_for(3, hide_counts=True), bots={1: Puppet(play(1, "3C 3S", "3"))}
    )
    until_asked(listener, scene)
    listener.after("a"), listener.after("return"), until_asked(listener, scene)
    assert listener.after("f3").startswith("You have 4 cards. This table hides")
    assert "Sly has" not in " ".join(listener.heard)


@pytest.mark.parametrize(("seconds", "waits"), [(0, True), (3, False)])
def test_the_clocks_wait_unless_the_player_asks_for_them(seconds, waits):
    table = table_for(3, rules=Rules(jump_in=5))
    for actions in ((), (play(0, "2C", "2"),)):
        listener, scene = listen(table, actions=actions, reader_call_seconds=seconds)
        until_asked(listener, scene)
        before = len(scene.match.public_history)
        listener.driver.wait(12)
        assert (len(scene.match.public_history) == before) is waits


@pytest.mark.parametrize("impatient", [False, True])
def test_a_whole_game_is_told_in_order_with_nothing_lost_or_cut_off(impatient):
    listener, rng = Listener(open_app((640, 400))), Random(1)
    driver, app = listener.driver, listener.driver.app
    scene = sit(driver, table_for(3, rules=Rules(aside=37)), seed=3)
    driver.frame_seconds, starts = 0.25, []

    def note():
        starts.extend((app.now, said) for said in listener.heard[len(starts) :])

    driver.after_frame = note
    pressed = []
    while not isinstance(app.scene, ResultScene):
        prompt = scene.prompt
        if prompt.waiting_for is not Waiting.NOBODY:
            listener.hear_out()
            pressed.append(app.now)
            if scene.prompt.callers and rng.random() < 0.4:
                driver.key("b")
            elif scene.prompt.turn:
                driver.key("a")
                if not scene.moves.picking.picked:
                    driver.key("space")
                driver.key("return")
            else:
                driver.key("return")
        elif impatient and scene.playback.skippable:
            driver.key("return")
        driver.wait(0.25)
    listener.hear_out()
    heard, place, events = " ".join(listener.heard), 0, scene.match.public_history
    assert sum(isinstance(event, Called) for event in events) > 2
    for event in events:
        if isinstance(event, Played | PickedUp):
            place = heard.index(told(event, scene.cast, with_manner=True), place) + 1
        for sign in event.signs if isinstance(event, Played) else ():
            place = heard.index(NAMES[sign](), place)
        if isinstance(event, Called):
            place = heard.index("A lie: " if event.lie else "The truth: ", place)
    assert re.search("You win!|wins!", heard[place:])
    for (began, said), (ended, _) in () if impatient else pairwise(starts):
        assert ended - began >= len(said) / 40 or any(began <= at <= ended for at in pressed), said


def all_exposed(listener):
    pages = listener.pages
    return " ".join(f"{page.title} {page.announcement} {page.items}" for page in pages)


def open_the_hand(listener):
    until(listener.driver, "lift")
    listener.hear_out()
    return listener.after("space", hold=0.6)


@pytest.mark.parametrize("refusal", ["return", "escape"])
def test_at_a_shared_screen_only_a_person_with_headphones_has_cards_for_the_reader(refusal):
    listener, scene = listen(table_for(3, 2, names=("Ann", "Ben")))
    listener.driver.wait(3)
    assert "Headphones, Ben?" in listener.hear_out()
    listener.after(refusal)
    assert open_the_hand(listener) == "Ben’s hand is open. With headphones, press F2 to hear it."
    for key in ("right", "space", "f3", "f4", "f5"):
        listener.after(key)
    listener.wishes = [(Wish.PRESS, "card.3S.0")]
    listener.hear_out()
    assert len(scene.moves.picking.picked) == 1
    assert listener.page.items == ()
    assert "Headphones, Ann?" in listener.after("return")
    assert not CARDS.search(all_exposed(listener))

    listener.after("left"), listener.after("space")
    assert "You hold 5 cards: one two, two fives" in open_the_hand(listener)
    listener.driver.post(pygame.WINDOWMINIMIZED)
    assert not CARDS.search(str(listener.page))
    listener.driver.post(pygame.WINDOWRESTORED)
    open_the_hand(listener)
    listener.after("a")
    listener.driver.key("f2")
    listener.driver.key("return")
    assert scene.match.view.seat is None
    listener.pages = [listener.page]
    listener.hear_out()
    open_the_hand(listener)
    assert scene.match.view.seat == 1
    assert not CARDS.search(all_exposed(listener))

    assert "Headphones, Ben?" in listener.after("f2")
    listener.after("left"), listener.after("space")
    assert "You hold 5 cards: two threes" in open_the_hand(listener)
