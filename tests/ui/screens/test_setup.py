import unicodedata
from random import Random

import pygame
import pytest

from bsgame.core import PRESETS, Rules
from bsgame.language import speaking
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.seating import Seating, first_table
from bsgame.model.settings import Shout
from bsgame.model.table import MAX_NAME, Player, Table, TableOptions
from bsgame.storage.store import Store
from bsgame.text.characters import blurb
from bsgame.ui.toolkit.text_buffer import TextBuffer
from tests.text.pseudo import Pseudo
from tests.ui.menus import AWKWARD_NAMES, click, crowded_table, pad_press, shown, watch_starts
from tests.ui.rig import layout_faults, open_app
from tests.ui.tables import table_for


@pytest.fixture
def started(monkeypatch):
    return watch_starts(monkeypatch)


@pytest.fixture
def driver(started):
    driver = open_app()
    driver.click("setup")
    return driver


def deal(driver):
    driver.click("deal")
    return Store().load_last_table()


def names(table):
    return [player.name for player in table.seats if player.is_human]


def test_two_clicks_seat_nine_masters_and_the_title_remembers_them(driver, started):
    click(driver, "bots.8", "level.3")
    table = deal(driver)
    assert {(p.bot, p.level) for p in table.seats[1:]} == {(c, "master") for c in CHARACTER_IDS}
    again = open_app()
    assert "You against nine master bots · Classic" in again.texts()
    again.click("play")
    assert started == [table, table]


def test_every_size_of_table_fits():
    driver = open_app()
    driver.click("setup")
    for index in range(9):
        driver.click(f"bots.{index}")
        assert layout_faults(driver) == []


def test_two_seats_default_to_duel_until_the_player_chooses(driver):
    driver.click("bots.0")
    assert deal(driver).rules == PRESETS["duel"]
    driver.click("bots.1")
    assert deal(driver).rules == PRESETS["classic"]
    click(driver, "rule_set", "preset.classic", "bots.0")
    assert deal(driver).rules == PRESETS["classic"]
    assert "know each other’s hand" in shown(driver)


def test_more_than_one_game_makes_an_evening(driver, started):
    click(driver, "games.1")
    assert "Start the evening" in driver.texts()
    table = deal(driver)
    click(driver, "games.0", "deal", "back", "night")
    assert started == [(table, 3), table, "night"]


def test_two_packs_are_suggested_from_five_players(driver):
    assert not driver.has("two_packs")
    click(driver, "bots.3", "two_packs")
    assert not driver.has("two_packs")
    assert deal(driver).rules == PRESETS["party"]


def test_playing_on_warns_of_a_long_game_only_at_a_big_table(driver):
    Store().save_last_table(Table(first_table().seats, Rules(play_until=2)))
    click(driver, "back", "setup")
    assert "long game" not in shown(driver)
    driver.click("bots.5")
    assert "roughly 250 plays. You can stop after each winner" in shown(driver)


@pytest.mark.parametrize(
    ("rules", "bots", "warning"),
    [
        (Rules(missing=Rules().deck()[:32], play_until=2), 5, None),
        (Rules(missing=Rules().deck()[:32]), 4, "some ranks never come round to you"),
        (Rules(max_cards=1), 3, "A long game: roughly 150 plays."),
        (Rules(max_cards=1, aside=12), 1, "A long game: roughly 100 plays."),
    ],
)
def test_the_warning_of_a_long_game_follows_the_deck_and_the_cap(rules, bots, warning):
    Store().save_last_table(Table(first_table().seats, rules))
    driver = open_app()
    click(driver, "setup", f"bots.{bots - 1}")
    assert warning in shown(driver) if warning else "long game" not in shown(driver)


def test_every_preset_is_on_show_at_once_and_is_picked_with_one_press(driver):
    for name, rules in PRESETS.items():
        driver.click("rule_set")
        assert all(driver.has(f"preset.{other}") for other in PRESETS)
        driver.click(f"preset.{name}")
        assert driver.app.scene.seating.rules == rules


def test_leaving_the_chooser_changes_nothing(driver):
    driver.click("rule_set")
    driver.wait()
    driver.key("right")
    driver.key("escape")
    assert deal(driver).rules == PRESETS["classic"]


@pytest.mark.parametrize("shout", Shout)
def test_only_the_strong_shout_puts_the_swear_word_among_the_presets(shout):
    driver = open_app(shout=shout)
    click(driver, "setup", "rule_set")
    seen = shown(driver)
    driver.click("preset.bullshit")
    assert ("shit" in seen + shown(driver)) == (shout is Shout.BULLSHIT)


def test_a_starting_seat_that_is_gone_stops_the_deal_and_says_why():
    Store().save_last_table(Table(first_table().seats, Rules(starter=3)))
    driver = open_app()
    click(driver, "setup", "bots.1")
    assert not driver.has("deal")
    assert "Seat 4 is to start, but there are only 3 seats." in shown(driver)


def test_asking_in_private_needs_two_humans(driver):
    assert not driver.has("ask_privately")
    click(driver, "friend", "done", "ask_privately", "tells", "hide_counts")
    table = deal(driver)
    assert table.options == TableOptions(hide_counts=True, tells=False, ask_privately=True)
    assert names(table) == ["Player 1", "Player 2"]
    click(driver, "seat.0", "remove")
    table = deal(driver)
    assert not table.options.ask_privately
    assert names(table) == ["You"]


def test_the_only_human_cannot_leave_or_become_a_bot(driver):
    driver.click("seat.0")
    assert driver.has("name")
    assert not driver.has("remove")
    assert not driver.has("kind.1")


def test_a_seat_takes_any_character_that_is_not_seated(driver):
    driver.click("seat.1")
    assert not driver.has("face.sly")
    click(driver, "face.baron", "level.2")
    assert blurb("baron") in shown(driver)
    driver.click("done")
    assert deal(driver).seats[1] == Player("Baron", "baron", "hard", "baron")


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_replaces_the_default_and_is_saved_unchanged(driver, home, name):
    driver.click("seat.0")
    for letter in name:
        driver.type(letter)
    assert layout_faults(driver) == []
    driver.click("done")
    assert name in driver.texts()
    assert layout_faults(driver) == []
    assert names(deal(driver)) == [name]
    driver.app.store.flush()
    files = {path.name for path in home.parent.rglob("*") if path.is_file()}
    assert files == {"settings.toml", "last-table.json", "people.json"}


@pytest.mark.parametrize(
    ("typed", "note", "given"),
    [
        ("ann", "That name is taken", "ann 2"),
        ("Sly", "That name is taken", "Sly 2"),
        ("\b", "No name yet", "Player 1"),
    ],
)
def test_an_empty_or_taken_name_is_explained_and_mended(driver, typed, note, given):
    driver.click("seat.0")
    driver.type("Ann")
    click(driver, "done", "friend")
    if typed == "\b":
        driver.key("backspace")
    else:
        driver.type(typed)
    assert note in shown(driver)
    assert given in driver.texts()
    driver.wait()
    driver.key("escape")
    assert names(deal(driver)) == ["Ann", given]


def test_the_space_that_opens_a_seat_does_not_wipe_its_name(driver):
    driver.app.scene.controls.focus = "seat.0"
    driver.wait()
    driver.key("space")
    driver.type(" ")
    assert "No name yet" not in shown(driver)
    driver.type("Bo")
    driver.wait()
    driver.key("return")
    assert names(deal(driver)) == ["Bo"]


def test_typed_text_is_printable_composed_and_limited():
    entry = TextBuffer("", 6)
    entry.type(unicodedata.normalize("NFD", " Zo\në\0"))
    assert entry.text == "Zoë"
    entry.type("x" * 1000)
    assert entry.text == "Zoëxxx"


@pytest.mark.parametrize("press", [click, pad_press])
def test_a_mouse_or_a_gamepad_alone_enters_a_name_and_deals(started, press):
    driver = open_app()
    press(driver, "setup", "seat.0", "letters", "letter.25", "letter.14", "letter.0", "erase")
    press(driver, "alphabet.1", "letter.12", "done", "face.penguin", "done", "deal")
    assert started[0].seats[0] == Player("Zoë", face="penguin", person="Zoë")


def test_a_gamepad_pressing_the_name_gets_the_letters(driver):
    driver.click("seat.0")
    driver.wait()
    driver.gamepad(pygame.CONTROLLER_BUTTON_A)
    assert driver.has("letter.0")


def test_random_bots_keep_the_seats_and_levels():
    seating = Seating(first_table(), Random(1))
    casts = set()
    for _ in range(10):
        seating.shuffle()
        casts.add(tuple(player.bot for player in seating.seats))
        assert [player.level for player in seating.seats] == [None, *["medium"] * 3]
    assert len(casts) > 5


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_changes_makes_twins_or_loses_the_last_human(seed):
    rng = Random(seed)
    twins = Table((Player("Sly", "sly", "hard", "sly"),) * 3 + (Player("Sly", face="unicorn"),))
    no_human = Table(first_table().seats[1:])
    seating = Seating(rng.choice([first_table(), crowded_table(), twins, no_human]), rng)
    for _ in range(60):
        seats = seating.table().seats
        assert 2 <= len(seats) <= 10
        assert len({p.face for p in seats}) == len({p.name.casefold() for p in seats}) == len(seats)
        assert all(p.name.strip() and len(p.name) <= MAX_NAME for p in seats)
        assert seating.humans
        assert len(seating.humans) == 1 or "You" not in names(seating.table())
        seat = rng.randrange(len(seats))
        match rng.randrange(6):
            case 0:
                seating.set_bot_count(rng.choice(seating.bot_counts))
            case 1 if len(seating.humans) < 10:
                seating.add_human()
            case 2 if seating.can_remove(seat):
                seating.remove(seat)
            case 3 if not seating.is_needed(seat):
                seating.set_human(seat, not seats[seat].is_human)
            case 4:
                name = rng.choice(["", " ", "You", "duke", "x" * 99, "Player 2"])
                seating.change(seat, Player(name, face=rng.choice(CHARACTER_IDS)))
            case _:
                seating.shuffle()


def test_a_name_that_the_game_gave_is_shown_translated_and_stored_as_it_was():
    with speaking(Pseudo()):
        driver = open_app()
        click(driver, "setup", "friend")
        assert driver.app.scene.controls.all["name"].value == Pseudo().gettext(
            "Player {number}"
        ).format(number=2)
        driver.click("done")
    assert [player.name for player in driver.app.scene.seating.seats[:2]] == [
        "Player 1",
        "Player 2",
    ]


@pytest.mark.parametrize("seats", range(2, 11))
def test_the_buttons_in_the_middle_cover_no_name(driver, seats):
    driver.app.scene.seating = Seating(table_for(seats, 2))
    driver.app.redraw()
    driver.step()
    boxes = {name: control.box for name, control in driver.app.scene.controls.all.items()}
    places = [boxes[f"seat.{seat}"] for seat in range(seats)]
    plates = [pygame.FRect(box.x, box.bottom - 50, box.w, 50) for box in places]
    assert [boxes[name].collidelist(plates) for name in ("friend", "phones")] == [-1, -1]
