"""The examples and tables of docs/formats.md and docs/rules.md say what the game does."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest

from bsgame.arguments import COMMANDS, parse
from bsgame.cli import main
from bsgame.core import PRESETS, Rules
from bsgame.model.settings import Settings
from bsgame.storage.decoding import KB, MAX_JSON_BYTES, MAX_TOML_BYTES
from bsgame.storage.rule_sets import parse_rule_set
from bsgame.storage.settings_file import parse_settings, settings_to_toml

DOCS = Path(__file__).parents[2] / "docs"
FORMATS, RULES = ((DOCS / name).read_text("utf-8") for name in ("formats.md", "rules.md"))


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", FORMATS, re.DOTALL)


def rows(page, heading):
    """The cells of the first table under a heading."""
    table = re.search(rf"# {heading}\n.*?\|---.*?\n(.*?)\n\n", page, re.DOTALL)[1]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()]


FILES = {"record.json": blocks("json")[0], **{text.split()[1]: text for text in blocks("toml")}}


@pytest.mark.parametrize("example", blocks("console"), ids=lambda text: text.split()[2])
def test_each_command_prints_what_is_shown(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    command, _, shown = example.partition("\n")
    main(shlex.split(command)[2:])
    printed = "".join(capsys.readouterr())
    if "simulate" in command:
        printed, shown = (re.sub(r"\d+", "N", text) for text in (printed, shown))
    assert printed == shown


def test_each_listed_command_parses():
    commands = [parse(row[0].strip("`").split()[1:]) for row in rows(FORMATS, "Commands")[:-1]]
    assert {command.command for command in commands} == {None, *COMMANDS}


def test_the_rule_set():
    rules = Rules(packs=2, missing=["2C", "2D"], sequence="up_or_down", discard_fours=True)
    assert parse_rule_set(FILES["friday.toml"]) == ("Friday night", rules)


def test_the_settings_shown_are_all_the_defaults():
    assert parse_settings(FILES["settings.toml"]) == (Settings(), [])
    assert tomllib.loads(FILES["settings.toml"]) == tomllib.loads(settings_to_toml(Settings()))


def test_the_limits():
    for limit in (
        f"{MAX_JSON_BYTES // KB**2} MB",
        f"{MAX_TOML_BYTES // KB} KB",
    ):
        assert f"| {limit} |" in FORMATS


def test_every_house_rule_is_listed_with_its_classic_value_and_only_real_others():
    listed = [[cell.replace("`", "") for cell in row] for row in rows(RULES, "House rules")]
    classic = "\n".join(f"{key} = {value}" for key, value, *_ in listed)
    assert tomllib.loads(classic) == Rules().to_mapping()
    for key, _, others, _ in rows(RULES, "House rules"):
        for other in re.findall("`(.*?)`", others):
            assert Rules.from_mapping({key.strip("`"): other}) != Rules()


def test_every_preset_is_listed_as_it_is():
    listed = {
        name.strip("`"): parse_rule_set("\n".join(re.findall("`(.*?)`", changes)))[1]
        for name, changes in rows(RULES, "Presets")
    }
    assert listed == dict(PRESETS)
