"""Settings, the last table and rule sets."""

import subprocess
import sys
from dataclasses import fields, replace
from pathlib import Path

import pytest

from bsgame.core import PRESETS, InputError, Rules
from bsgame.model.settings import Chatter, Pace, Settings
from bsgame.model.table import Player, Table, TableOptions
from bsgame.storage.record_file import parse_record, record_to_json
from bsgame.storage.settings_file import settings_to_toml
from bsgame.storage.store import Store
from bsgame.storage.typed import read_typed
from tests.storage.records import NAMES, begun, files_in, put

TABLE = Table((Player("Zoë"), Player("{0}")), PRESETS["duel"], TableOptions(tells=False), "one")


def test_a_first_launch_finds_nothing_creates_nothing_and_says_nothing(home):
    store = Store()
    assert (store.folder, store.load_settings(), store.load_last_table()) == (
        home,
        Settings(),
        None,
    )
    assert (store.rule_sets(), store.unfinished(), store.past_games(0, 9)) == ({}, [], [])
    assert (store.past_count(), store.statistics().players, store.take_notices()) == (0, {}, [])
    assert not home.exists()


def test_without_bsgame_home_the_folder_is_the_platforms(monkeypatch):
    monkeypatch.delenv("BSGAME_HOME")
    assert Store().folder.name == "bsgame" and Store().folder.is_absolute()


def test_the_title_screens_questions_import_no_slow_library():
    code = (
        "import sys; from bsgame.storage.store import Store; s = Store();"
        "s.load_settings(), s.load_last_table(), s.unfinished(), s.past_count();"
        "print({'filelock', 'platformdirs', 'tomli_w', 'pygame'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_settings_and_the_last_table_outlive_the_store():
    settings = Settings(pace=Pace.FAST, volume=0, keys={"call": "é", "a.b": '"'})
    Store().save_settings(settings)
    Store().save_last_table(TABLE)
    assert (Store().load_settings(), Store().load_last_table()) == (settings, TABLE)


def test_every_setting_is_written_and_has_a_reader(home):
    switched = Settings(**{field.name: True for field in fields(Settings) if field.type is bool})
    switched = replace(switched, talk=Chatter.QUIET, text_size=150, language="de")
    switched = replace(switched, music_volume=0, voices_volume=35, effects_volume=90)
    switched = replace(switched, reader_call_seconds=20, reader_words_a_minute=400)
    text = settings_to_toml(switched)
    assert all(field.name in text for field in fields(Settings))
    put(home / "settings.toml", text)
    store = Store()
    assert (store.load_settings(), store.take_notices()) == (switched, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_are_read_as_people_type_them(home, encoding):
    text = 'Pace = "FAST "\r\ncall-seconds = "10"\r\nfull_screen = "yes"\r\ntheme = "Emerald"\r\n'
    put(home / "settings.toml", text, encoding)
    store = Store()
    assert store.load_settings() == Settings(pace=Pace.FAST, call_seconds=10, full_screen=True)
    assert store.take_notices() == []


def test_a_wrong_setting_costs_only_itself_and_stays_in_the_file(home):
    text = 'volum = 10\ncall_seconds = 1\npace = "fast"\n'
    path, store = put(home / "settings.toml", text), Store()
    assert store.load_settings() == Settings(pace=Pace.FAST)
    unknown, wrong = store.take_notices()
    assert "'volum'; the nearest known one is volume" in unknown
    assert "call_seconds cannot be 1: use 2 to 60" in wrong
    assert path.read_text() == text
    store.save_settings(Settings(pace=Pace.FAST, volume=5))
    assert path.read_text() == f"{text}volume = 5\n"


def test_any_name_of_a_rule_set_is_kept_and_is_never_a_path(home, tmp_path):
    sets = {name: Rules(aside=aside) for aside, name in enumerate([*NAMES, "zoë", "..", "NUL"])}
    for name, rules in sets.items():
        Store().save_rule_set(name, rules)
    assert Store().rule_sets() == sets
    assert {Path(name).parent.as_posix() for name in files_in(tmp_path)} == {"home/rules"}
    for name, rules in sets.items():
        assert Store().read_rules(name) == rules
        Store().delete_rule_set(name)
    assert files_in(home) == {}


def test_a_file_put_among_the_rule_sets_goes_by_its_own_name_and_can_be_saved_over(home):
    put(home / "rules" / "Ours.toml", "packs = 2")
    assert Store().rule_sets() == {"Ours": Rules(packs=2)}
    Store().save_rule_set("Ours", Rules(packs=3))
    assert Store().rule_sets() == {"Ours": Rules(packs=3)}
    assert list(files_in(home)) == ["rules/Ours.toml"]


@pytest.mark.parametrize(("text", "why"), [("packs = 9", "use 1 to 4"), ("format = 2", "newer")])
def test_a_rule_set_that_cannot_be_read_is_named_and_never_overwritten(home, text, why):
    Store().save_rule_set("ours", Rules())
    [path] = home.glob("rules/*.toml")
    put(path, text)
    store = Store()
    store.save_rule_set("ours", Rules(packs=2))
    assert (store.rule_sets(), path.read_text()) == ({"ours": Rules(packs=2)}, text)
    [notice] = store.take_notices()
    assert path.name in notice and why in notice
    with pytest.raises(InputError, match=why):
        store.read_rules(path.stem)


@pytest.mark.parametrize("name", PRESETS)
def test_a_saved_set_keeps_its_name_against_a_preset_that_came_later(name):
    store = Store()
    assert store.read_rules(name) == PRESETS[name]
    store.save_rule_set(name.title(), Rules(sneak=2))
    later = name in ("aces", "bluff", "mentiroso", "verish")
    assert store.read_rules(name) == (Rules(sneak=2) if later else PRESETS[name])


def test_rules_come_from_a_preset_a_saved_set_or_a_file(tmp_path):
    store = Store()
    store.save_rule_set("Friday night", Rules(sneak=2))
    assert store.read_rules(" CHAOS") == PRESETS["chaos"]
    assert store.read_rules("friday-night") == Rules(sneak=2)
    assert store.read_rules(str(put(tmp_path / "a b.toml", "sneak = 3"))) == Rules(sneak=3)
    for unknown in ("anarchy", "", "李" * 80):
        with pytest.raises(InputError, match=r"use classic, .* 'Friday night' or a TOML file"):
            store.read_rules(unknown)


@pytest.mark.parametrize(
    "text",
    [
        '\ufeffsequence = "DOWN"\r\nfirst_rank = 2\r\n',
        "Format = 1\nName = 'x'\n# Ours\nSequence = 'Down'",
        "sequence\u00a0= “down”",
        'sequence = "ｄｏｗｎ"',
    ],
)
def test_a_rules_file_is_read_as_people_type_it(tmp_path, text):
    path = put(tmp_path / "ours.toml", text)
    assert Store().read_rules(str(path)) == replace(Rules(), sequence="down")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sequense = 'up'", "unknown rule 'sequense'; the nearest known one is sequence"),
        ("packs = 2\nsequence up", "in line 2, 'sequence up' does not look like key = "),
        ("packs = 2\npacks = 3", "'packs' is given twice"),
        ("packs = 2026-01-01", "packs cannot be"),
        ("packs = " + "[" * 5000, "nested too deeply"),
        ("a." * 20_000 + "a = 1", "nested too deeply"),
        ("packs = " + "9" * 5000, "number that is too long"),
        ("#" * 70_000, "larger than the limit of 64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_rules_file_is_refused_with_its_name_and_the_cause(tmp_path, text, message):
    with pytest.raises(InputError) as refused:
        Store().read_rules(str(put(tmp_path / "ours.toml", text)))
    assert "ours.toml: " in str(refused.value) and message in str(refused.value)


def test_a_look_is_known_by_its_label_and_a_wrong_one_is_named(home):
    put(home / "settings.toml", "theme = Sapphire lounge\ncard_back = blue\n")
    settings = (store := Store()).load_settings()
    assert (settings.theme, settings.card_back) == ("sapphire", "crimson")
    [told] = store.take_notices()
    assert "card_back cannot be 'blue'" in told and "masquerade" in told


def test_settings_that_notepad_gave_another_ending_are_pointed_out(home):
    put(home / "settings.toml.txt", "pace = fast")
    (store := Store()).load_settings()
    [told] = store.take_notices()
    assert "settings.toml.txt" in told


def test_a_record_and_a_rule_set_are_not_mistaken_for_each_other():
    with pytest.raises(InputError, match="looks like a game record"):
        read_typed(record_to_json(begun()), 1)
    with pytest.raises(InputError, match="looks like rules or settings"):
        parse_record(b"# ours\npassing = always")
