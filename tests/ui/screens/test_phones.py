"""The table with phones, over real sockets."""

import re
from dataclasses import replace
from random import Random

import pytest

from bsgame.core import PRESETS, Call, Rules, Stand
from bsgame.match.curtains import Curtain, Purpose
from bsgame.model.seating import Seating
from bsgame.model.spotting import best_read
from bsgame.phones.server import Farewell
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table.phones import scene as joining
from tests.games import cards, deal_of, play, random_game
from tests.phones.player import next_taps
from tests.phones.rig import Handset, open_room
from tests.twins import twin
from tests.ui.tables import open_hand, pick, table_for, until

NAMES = ["Ann", "Ben", "Cleo"]
DEAL = deal_of("2C 5D 9H KS", "3C 3S 8D", "4C 7D 7H 8S")
TABLE = table_for(3, 3, names=NAMES)


@pytest.fixture
def room(monkeypatch):
    with open_room(monkeypatch) as room:
        yield room


def match_in(room):
    return room.app.scenes[1].match


def test_each_phone_gets_its_own_hand_only_once_the_screen_has_confirmed_the_seats(room):
    ann, ben = room.sit(TABLE, NAMES[:2], DEAL)
    assert all('"hand"' not in page for page in ann.heard[:2]) and "seat" in ann.heard[1]
    until(room.driver, "lift")
    room.settle()
    assert (ann.hand, ben.hand) == (["2C", "5D", "9H", "KS"], ["3C", "3S", "8D"])
    assert match_in(room).prompt(None).curtain == Curtain(2, Purpose.OPENING)
    late = Handset(room)
    late.press("seat.Cleo")
    assert not late.hand and "Use phones" in late.page["status"]


def test_a_typed_name_takes_an_unnamed_seat_or_a_new_one_and_stays_text(room):
    seating = Seating(table_for(3, 2, names=["Ann"]))
    joining.open_joining(room.app, seating, server=room.server)
    assert Handset(room).page["typing"] == "Or type your name"
    for typed in ("<b>{0}</b>\x00", "Dee", "ann", "DEE", " ", "Sly"):
        (last := Handset(room)).press("name", typed)
        assert ("notice" in last.heard[-1]) == (typed in ("DEE", " ", "Sly"))
    assert [player.name for player in seating.seats] == ["Ann", "<b>{0}</b>", "Dee", "Sly"]
    assert room.driver.texts().count("On a phone") == 3
    assert Handset(room).page["typing"] == "Type your name"


def test_someone_who_has_played_here_picks_their_name_and_sits_as_themselves(room):
    [_, ben, _] = room.app.store.enrol(TABLE).seats
    joining.open_joining(room.app, seating := Seating(table_for(3, 1)), server=room.server)
    phone = Handset(room)
    assert list(phone.controls) == ["seat.Ann", "seat.Ben", "seat.Cleo"]
    phone.press("seat.Ben")
    assert seating.seats[0] == ben and len(seating.seats) == 3


def test_a_seat_comes_back_to_its_secret_and_to_nobody_elses(room):
    ann, ben, _ = room.sit(TABLE, NAMES, DEAL)
    room.driver.wait(2)
    ann.press("card.5D.0")
    thief = Handset(room, name="Ann", secret=ben.page["keep"]["secret"])
    assert (thief.farewell, thief.heard) == (Farewell.REFUSED, [])
    ben.press("card.5D.0")
    ben.press("play")
    assert match_in(room).view.pile == 0
    tab = ann.come_back()
    assert ann.farewell == Farewell.REPLACED and tab.page["hand"] == ann.page["hand"]
    tab.press("play")
    assert match_in(room).view.pile == 1


def test_a_phone_that_has_gone_is_played_behind_the_curtain_and_can_come_back(room):
    ann, ben, cleo = room.sit(TABLE, NAMES, DEAL)
    room.driver.wait(2)
    assert not room.driver.has("lift")
    ann.hang_up()
    open_hand(room.driver)
    pick(room.driver, cards("2C"))
    room.driver.click("play")
    ann = ann.come_back()
    room.driver.wait(2)
    assert ann.hand == ["5D", "9H", "KS"] and cleo.has("call") and not ann.has("call")
    # Even a phone that is awake can be played from the screen.
    room.driver.click("look.1")
    open_hand(room.driver)
    pick(room.driver, cards("3C"))
    room.driver.click("play")
    room.driver.wait(2)
    assert ben.hand == ["3S", "8D"]


def test_of_two_calls_at_once_one_counts_and_no_phone_spoils_the_verdict(room):
    ann, ben, cleo = room.sit(TABLE, NAMES, DEAL)
    ann.play("5D")
    room.driver.wait_until(lambda: cleo.has("call") and ben.has("call"))
    claim = cleo.page["at"]
    cleo.press("call", step=False)
    ben.press("call")
    assert match_in(room)._game.record.actions[1:] == (Call(1, 1),)
    cleo.press("call", at=claim)
    assert cleo.page["notice"] == "Ben called first."
    assert "5D" not in ann.hand and not ben.has("play")
    room.driver.wait_until(lambda: "5D" in ann.hand)
    assert room.app.scene.playback.beat is None


def test_a_phone_is_told_a_calls_outcome_once_the_screen_has_shown_it(room):
    ann, ben, cleo = room.sit(TABLE, NAMES, DEAL)
    ann.play("5D")
    room.driver.wait_until(lambda: cleo.has("call"))
    cleo.press("call")
    while room.app.scene.is_busy:
        assert "LIE" not in "".join(ben.heard)
        room.driver.step(0.2)
    room.settle()
    assert ben.page["claim"] == "LIE · Ann picks up 1 card"
    assert ann.page["claim"] == "LIE · You pick up 1 card"


def test_a_phone_is_told_of_a_pass(room):
    ann, ben, _ = room.sit(table_for(3, 3, Rules(passing="always"), NAMES), NAMES, DEAL)
    room.driver.wait_until(lambda: ann.has("pass"))
    ann.press("pass")
    room.driver.wait_until(lambda: ben.page.get("yours"))
    assert ben.page["claim"] == "Ann passes"


def test_a_hunch_says_so_where_it_lets_the_claim_go(room):
    ann, ben = room.sit(table_for(3, 2, names=NAMES[:2]), NAMES[:2], DEAL, bots={})
    room.driver.wait_until(lambda: ann.page.get("yours"))
    ann.play("2C")
    room.driver.wait_until(lambda: ben.has("hunch"))
    assert ben.controls["hunch"]["label"] == "Hunch" and not ben.has("let_go")
    ben.play("3C")
    room.driver.wait_until(lambda: ann.has("let_go"))
    assert ann.controls["hunch"]["label"] == "Hunch, and let it go"


def test_the_screen_says_once_that_a_phone_has_dropped_but_not_that_one_reloaded(room):
    ann, ben, _ = room.sit(TABLE, NAMES, DEAL)
    room.driver.wait(2)
    ann.hang_up()
    ben.hang_up()
    ann.come_back()
    room.driver.wait(3)
    assert [text[:11] for text in room.driver.texts() if "asleep" in text] == ["Ben’s phone"]
    room.driver.wait(10)
    assert not any("asleep" in text for text in room.driver.texts())


def test_a_late_tap_never_lands_on_the_next_claim(room):
    ann, ben, cleo = room.sit(TABLE, NAMES, DEAL)
    ann.play("5D")
    room.driver.wait_until(lambda: cleo.has("call"))
    first = cleo.page["at"]
    ben.play("3C")
    room.driver.wait_until(lambda: cleo.has("call") and cleo.page["at"] != first)
    cleo.press("call", at=first)
    assert "Too late" in cleo.page["notice"] and match_in(room).view.pile == 2


def test_nothing_is_taken_while_the_game_is_paused(room):
    [ann, *_] = room.sit(TABLE, NAMES, DEAL)
    room.driver.wait(2)
    ann.press("card.2C.0")
    room.driver.click("tool.menu")
    ann.press("play")
    assert ann.page["status"] == "Paused" and match_in(room).view.pile == 0


def test_a_tap_in_the_instant_that_a_seat_is_taken_back_is_heard(room):
    [ann, *_] = room.sit(TABLE, NAMES, DEAL)
    room.driver.wait(0.5)
    room.app.scene._set_away(2, True)
    room.settle()
    room.app.scene._set_away(2, False)
    cleo = room._handsets[room.app.phones.guests.seated["Cleo"].phone]
    assert "A character is playing for you" in cleo.page["status"]
    cleo.press("card.7D.0")
    room.driver.wait(2)
    assert cleo.hand == ["4C", "7D", "7H", "8S"] and ann.page["yours"]


def test_a_lone_persons_hand_leaves_the_screen_too(room):
    [ann] = room.sit(table_for(3, 1, names=NAMES[:1]), NAMES[:1], DEAL, bots={})
    room.driver.wait(3)
    assert ann.page["yours"] and room.driver.card_faces() == []


def test_leaving_closes_the_server_and_resuming_asks_before_opening_another(room, monkeypatch):
    ann, *_ = room.sit(TABLE, NAMES)
    room.driver.wait(2)
    hand = ann.hand
    room.driver.click("tool.menu")
    room.driver.click("leave")
    room.settle()
    assert room.app.phones is None and room.server._closed.is_set()
    room.driver.click("continue")
    assert "Use phones" in room.driver.texts() and room.app.phones is None
    room.server = type(room.server)(joining.Address("127.0.0.1", 0))
    room.stack.callback(room.server.stop)
    monkeypatch.setattr(joining, "Server", lambda address: room.server)
    monkeypatch.setattr(joining, "read_address", lambda: None)
    room.driver.click("answer.1")
    ann = Handset(room, name="Ann")
    assert ann.page["name"] == "Ann" and not ann.hand
    room.driver.click("done")
    room.driver.wait(2)
    assert ann.hand == hand


@pytest.mark.parametrize("preset", PRESETS)
def test_phones_and_bots_play_a_whole_game_of_every_preset(monkeypatch, preset):
    rules = replace(PRESETS[preset], play_limit=14, play_until=0)
    with open_room(monkeypatch, (320, 200), pace="fast", reduced_motion=True) as room:
        room.driver.frame_seconds, rng = 0.5, Random(preset)
        handsets = room.sit(table_for(4, 3, rules, NAMES), NAMES, bots={})
        match = match_in(room)

        def tapping():
            assert match.view.seat is None
            for handset in handsets:
                for name, value in next_taps(handset.page, rng):
                    handset.press(name, value)
            return isinstance(room.app.scene, ResultScene)

        room.driver.wait_until(tapping, 600)
    movers = {getattr(action, "seat", None) for action in match.finished.actions}
    assert movers >= {0, 1, 2} and match.finished.table.options.phones


def test_a_hunch_is_private_and_the_result_says_who_read_whom(room):
    ann, ben, cleo = room.sit(TABLE, NAMES, deal_of("2C 5D 8H", "3C 6S 9D KS", "4C 7D 7H JS JD"))
    for mover, card in ((ann, "5D"), (ben, "3C"), (cleo, "4C"), (ann, "2C"), (ben, "9D")):
        mover.play(card)
        room.driver.wait_until(lambda: cleo.has("call") or mover is cleo)  # noqa: B023
        if card == "9D":
            room.driver.wait(2)
            before = (len(ann.heard), len(ben.heard), room.driver.texts())
            cleo.press("hunch")
            assert cleo.controls["hunch"]["pressed"]
            assert before == (len(ann.heard), len(ben.heard), room.driver.texts())
    cleo.play("7D")
    ann.play("8H")
    room.driver.wait_until(lambda: ben.has("let_go") and cleo.has("let_go"))
    ben.press("let_go")
    cleo.press("let_go")
    until(room.driver, "rematch")
    assert best_read(match_in(room).finished)[:2] == (2, 1)
    assert "Best read: Cleo saw through 1 of Ben’s 1 lie" in " ".join(room.driver.texts())


def heard_by_ann(monkeypatch, rules, deal, actions):
    """And the card faces that the screen showed."""
    with open_room(monkeypatch, (320, 200)) as room:
        seats = len(deal.hands)
        [ann, *_] = room.sit(table_for(seats, 3, rules, NAMES), NAMES, deal, bots={})
        scene, faces = room.app.scene, set()
        for action in (None, *actions):
            if action:
                scene.match._flow.do(action)
            room.settle()
            while scene.playback.beat:
                room.driver.step(0.4)
                faces.update(room.driver.card_faces())
            room.settle()
    return [re.sub(r'"(key|secret)":"[^"]*"', "", message) for message in ann.heard], faces


@pytest.mark.parametrize("seed", range(4))
def test_twin_games_send_a_seat_the_same_bytes_and_the_screen_shows_no_hand(monkeypatch, seed):
    rules, deal, actions, _ = random_game(seed, seats=3 + seed)
    actions = actions[: min(16, len(actions) - 1)]
    other_deal, other_actions = twin(rules, deal, actions, 0, Random(seed))
    heard, faces = heard_by_ann(monkeypatch, rules, deal, actions)
    assert other_deal != deal and len(heard) > 8
    assert heard == heard_by_ann(monkeypatch, rules, other_deal, other_actions)[0]
    public = [
        a
        for a, b in zip(actions, [*actions[1:], Stand()], strict=True)
        if isinstance(b, Call) or not hasattr(a, "count")
    ]
    assert faces <= {card for action in public for card in getattr(action, "cards", None) or ()}


def test_the_wire_does_notice_a_card_that_the_seat_can_see(monkeypatch):
    other = deal_of("2D 5D 9H KS", "3C 3S 8D", "4C 7D 7H 8S")
    opening = [play(0, "5D", 2)]
    one, two = (heard_by_ann(monkeypatch, Rules(), deal, opening)[0] for deal in (DEAL, other))
    assert one != two
