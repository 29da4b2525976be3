"""The name field. An input method's events are posted, in the orders that systems send them."""

import pygame
import pytest

from tests.ui.rig import layout_faults, open_app
from tests.ui.shell.input.devices import chord, drag, mouse

CTRL, COMMAND, ALT, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT, pygame.KMOD_SHIFT


@pytest.fixture
def driver():
    driver = open_app(density=2)
    driver.click("setup")
    driver.click("seat.0")
    driver.wait()
    return driver


def field(driver):
    controls = driver.app.scene.controls.all
    return controls.get("name") or controls.get("text")


def press(driver, *keys):
    for key in keys:
        chord(driver, *(key if isinstance(key, tuple) else (0, key)))


def compose(driver, text, start=None, length=0):
    start = len(text) if start is None else start
    driver.post(pygame.TEXTEDITING, text=text, start=start, length=length)


def places(driver, *indices):
    """Where the caret is drawn at each."""
    found = []
    for index in indices:
        press(driver, "home", *["right"] * index)
        found.append(driver.app.scene.controls.caret.center)
    return found


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        (["left", "left"], "Ann L|ee"),
        (["home", "left", "right"], "A|nn Lee"),
        (["home", "end", "right"], "Ann Lee|"),
        (["home", "delete"], "|nn Lee"),
        (["left", "backspace"], "Ann L|e"),
        ([(CTRL, "left")], "Ann |Lee"),
        (["home", (ALT, "right")], "Ann| Lee"),
        ([(COMMAND, "left")], "|Ann Lee"),
        ([(CTRL, "backspace")], "Ann |"),
        (["home", (CTRL, "delete")], "| Lee"),
        ([(SHIFT, "left"), (SHIFT, "left")], "Ann L|"),
        ([(CTRL | SHIFT, "left"), "left"], "Ann |Lee"),
        (["left", (SHIFT, "home")], "|e"),
        ([(CTRL, "a")], "|"),
        ([(COMMAND, "a")], "|"),
        ([(CTRL | pygame.KMOD_RALT, "a")], "Ann Lee|"),
        ([(CTRL, "backspace"), (CTRL, "z")], "Ann Lee|"),
        (["backspace", (COMMAND, "z"), (COMMAND | SHIFT, "z")], "Ann Le|"),
    ],
)
def test_keys_move_select_and_erase(driver, keys, result):
    driver.type("Ann Lee")
    press(driver, *keys)
    driver.type("|")
    assert field(driver).value == result


@pytest.mark.parametrize("held", [CTRL, COMMAND])
def test_cut_copy_and_paste(driver, held):
    pygame.scrap.put_text("Zoë\r\n\tLee\n")
    press(driver, (held, "v"))
    assert field(driver).value.split() == ["Zoë", "Lee"]
    press(driver, (CTRL | SHIFT, "left"), (held, "x"), "home", (held, "v"), (held, "c"))
    assert field(driver).value.strip() == "LeeZoë"
    assert pygame.scrap.get_text() == "Lee"
    press(driver, (held, "a"), (held, "c"))
    assert pygame.scrap.get_text() == field(driver).value


def test_a_huge_paste_stops_at_the_limit_with_the_caret_in_sight(driver):
    pygame.scrap.put_text("W" * 5_000_000)
    press(driver, (CTRL, "v"))
    assert field(driver).value == "W" * 40
    for key in ("end", "home"):
        press(driver, key)
        assert field(driver).box.contains(driver.app.scene.controls.caret)
        assert layout_faults(driver) == []


@pytest.mark.parametrize("name", ["Ann Lee", "שרה כהן"])
def test_a_click_places_the_caret_and_a_drag_selects(driver, name):
    driver.type(name)
    one, two, five = places(driver, 1, 2, 5) if name.isascii() else places_leftwards(driver)
    driver.click_at(one)
    assert field(driver).entry.selection == (1, 1)
    drag(driver, five, two)
    driver.type("|")
    assert field(driver).value == f"{name[:2]}|{name[5:]}"


def places_leftwards(driver):
    press(driver, "home")
    found = []
    for _ in range(5):
        press(driver, "left")
        found.append(driver.app.scene.controls.caret.center)
    assert found == sorted(set(found), reverse=True)
    return found[0], found[1], found[4]


def test_two_clicks_select_a_word_and_three_select_all(driver):
    driver.type("Ann Lee")
    (point,) = places(driver, 5)
    selected = []
    for _ in range(3):
        mouse(driver, pygame.MOUSEBUTTONDOWN, point)
        mouse(driver, pygame.MOUSEMOTION, point)
        mouse(driver, pygame.MOUSEBUTTONUP, point)
        selected.append(field(driver).entry.selected)
    assert selected == ["", "Lee", "Ann Lee"]


def test_a_click_beside_the_suggestion_leaves_it_to_be_typed_over(driver):
    driver.click("name")
    driver.type("Bo")
    assert field(driver).value == "Bo"


def test_the_drawn_keyboard_types_at_the_caret(driver):
    driver.type("Ann Lee")
    driver.click("letters")
    driver.wait()
    (point,) = places(driver, 4)
    driver.click_at(point)
    for name in ("letter.1", "letter.14", "letter.14", "erase", "space"):
        driver.click(name)
    press(driver, "delete", "left")
    assert field(driver).value == "Ann Bo ee"
    assert driver.app.scene.controls.focus == "shift"


def test_a_composition_shows_in_place_and_is_not_yet_the_name(driver):
    driver.type("Ann")
    press(driver, "left")
    compose(driver, "li")
    assert "Anlin" in driver.texts() and field(driver).value == "Ann"
    compose(driver, "")
    assert "Anlin" not in driver.texts()


def test_a_long_composition_that_comes_in_pieces_is_joined(driver):
    compose(driver, "あ" * 10, 0, 10)
    compose(driver, "いう", 10, 2)
    assert "あ" * 10 + "いう" in driver.texts()


@pytest.mark.parametrize("order", ["key text end", "end text key", "text key", "end key text"])
def test_the_enter_that_ends_a_composition_does_not_close_the_dialog(driver, order):
    compose(driver, "li")
    events = {
        "key": lambda: driver.key("return"),
        "text": lambda: driver.type("李"),
        "end": lambda: compose(driver, ""),
    }
    for event in order.split():
        events[event]()
    assert field(driver) and field(driver).value == "李"
    driver.key("return")
    assert not field(driver)


def test_enter_closes_the_dialog_after_an_input_method_kept_its_own(driver):
    compose(driver, "li")
    driver.type("李")
    driver.wait(0.2)
    driver.key("return")
    assert not field(driver)


@pytest.mark.parametrize("key", ["escape", "backspace", "left", "down", "tab"])
def test_keys_belong_to_the_input_method_while_it_composes(driver, key):
    driver.type("Ann")
    compose(driver, "li")
    driver.key(key)
    driver.type("李")
    assert field(driver) and field(driver).value == "Ann李"


@pytest.mark.parametrize("sent_again", [False, True])
def test_a_click_keeps_what_was_being_composed_once(driver, sent_again):
    driver.type("민")
    compose(driver, "수")
    driver.click("letters")
    if sent_again:
        driver.type("수")
    assert field(driver).value == "민수"


def test_the_input_rectangle_follows_the_caret_in_the_windows_units(driver, monkeypatch):
    told = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told.append)
    driver.type("A")
    driver.type("nn")
    first, second = told
    assert first.x < second.x
    assert field(driver).box.collidepoint(driver.app.to_design_units(second.center))
