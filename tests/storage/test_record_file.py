import json
import os
import sys
from dataclasses import replace

import pytest

from bsgame.core import InputError
from bsgame.model.table import Player
from bsgame.storage.decoding import MAX_JSON_BYTES
from bsgame.storage.record_file import parse_record, read_record, record_to_json
from tests.storage.records import EXAMPLES, NAMES, begun, random_record

TEXT = (EXAMPLES / "record.json").read_text(encoding="utf-8")
FULL = next((EXAMPLES / "games").iterdir()).read_text(encoding="utf-8")


def changed(**fields):
    return json.dumps({**json.loads(TEXT), **fields})


def refusal(data):
    with pytest.raises(InputError) as refused:
        parse_record(data)
    return str(refused.value)


@pytest.mark.parametrize("seed", range(30))
def test_any_game_is_the_same_after_writing_and_reading(seed):
    record = random_record(seed)
    assert parse_record(record_to_json(record)) == record


def test_a_written_record_has_the_documented_shape_and_spells_out_every_rule():
    written, given = json.loads(record_to_json(parse_record(TEXT))), json.loads(TEXT)
    for key in ("format", "seats", "deal", "actions"):
        assert written[key] == given[key]
    assert len(written["rules"]) == 14


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_unchanged(name):
    record = begun((Player(name), Player(name)))
    assert parse_record(record_to_json(record).encode()) == record


def test_a_name_that_no_font_could_draw_is_made_safe():
    record = parse_record(changed(seats=[{"name": "a\0b"}, {"name": "\ud800"}, {}]))
    assert [player.name for player in record.table.seats] == ["a?b", "?", "Player 3"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_encoding_and_line_endings_make_no_difference(encoding, ending):
    assert parse_record(FULL.replace("\n", ending).encode(encoding)) == parse_record(FULL)


def test_unknown_fields_are_ignored_at_every_level_but_the_rules():
    document = json.loads(TEXT)
    for part in (document, document["deal"], *document["seats"], *document["actions"]):
        part["later"] = {"x": [1]}
    document["options"] = {"later": 1}
    assert parse_record(json.dumps(document)) == parse_record(TEXT)
    assert "nearest known one is passing" in refusal(changed(rules={"pasing": "always"}))


def test_first_stands_as_written_whatever_the_starter_and_aside():
    rules = {"passing": "always", "starter": 7, "aside": 51}
    assert parse_record(changed(rules=rules)).deal.first == 0


def test_a_bot_named_in_a_record_is_not_imported(tmp_path, monkeypatch):
    (tmp_path / "namedbot.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    record = parse_record(TEXT.replace('"sly"', '"namedbot:make"'))
    assert record.table.seats[2].bot == "namedbot:make"
    assert "namedbot" not in sys.modules


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the file is empty"),
        (b"\xef\xbb\xbf \r\n", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "the file is not text"),
        ("hello", "not JSON: Expecting value at line 1, column 1"),
        ("[]", "one {…} object, not a list"),
        ("[" * 100_000, "nested too deeply"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"format": ' + "9" * 5000 + "}", "number that is too long"),
        (" " * (MAX_JSON_BYTES + 1), "larger than the limit of 8 MB"),
        (changed(format=2), "format 2, from a newer version"),
        (changed(format=0), "format cannot be 0"),
        (changed(seats=[{}]), "2 to 10 seats, not 1"),
        (changed(seats=[{}, {}]), "3 hands cannot go to 2 seats"),
        (changed(deal=None), "deal is missing"),
        (TEXT.replace('"KS"', '"2C"'), "two of clubs (2C) is dealt 2 times"),
        (TEXT.replace('"KS"', '"KX"'), "in the deal, 'KX' is not a card"),
        (TEXT.replace('"first": 0', '"first": 3'), "first cannot be 3: use a seat from 0 to 2"),
        (TEXT.replace('"first": 0', '"first": 0, "first": 1'), "'first' is given twice"),
        (TEXT.replace('"seat": 2', '"seat": true'), "in action 2, seat cannot be true"),
        (TEXT.replace('"call"', '"shout"'), "in action 2, do cannot be 'shout': use play, call"),
        (TEXT.replace('"seat": 2', '"seat": 0'), "action 2 is illegal: nobody can call their own"),
        (TEXT.replace('"seat": 1', '"seat": 9'), "action 3 is illegal: there is no seat 9"),
        (TEXT.replace('["10H"], "r', '["10H", "10H"], "r'), "action 1 is illegal"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_record_is_refused_with_the_cause(data, message):
    assert message in refusal(data)


def test_a_record_cut_off_anywhere_says_so():
    data = FULL.strip().encode()
    assert {refusal(data[:size]) for size in range(1, len(data))} == {"the file is cut off"}


def spoilt(value, wrong):
    """`value` with each of its parts in turn replaced by `wrong`."""
    yield wrong
    if isinstance(value, dict):
        for key, part in value.items():
            yield from ({**value, key: other} for other in spoilt(part, wrong))
    elif isinstance(value, list):
        for at, part in enumerate(value):
            yield from ([*value[:at], other, *value[at + 1 :]] for other in spoilt(part, wrong))


@pytest.mark.parametrize(
    "wrong", [None, True, -1, 1.5, 10**30, "x\ny" * 99, [[]], {"a": {}}], ids=type
)
def test_a_wrong_type_anywhere_is_read_or_refused_in_one_short_line(wrong):
    refusals = []
    for document in spoilt(json.loads(FULL), wrong):
        try:
            parse_record(json.dumps(document))
        except InputError as error:
            refusals.append(str(error))
    assert len(refusals) > 80
    assert all(len(line) < 200 and "\n" not in line for line in refusals)


def test_what_is_not_a_regular_file_is_refused_without_waiting(tmp_path):
    causes = {tmp_path: "a folder", tmp_path / "absent": "no such file", "a\0b": "not a file name"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        causes[tmp_path / "pipe"] = "a device or pipe"
    for path, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            read_record(path)


def test_a_record_with_no_actions_yet():
    record = replace(begun(), actions=())
    assert parse_record(record_to_json(record)) == record


def test_a_record_edited_by_hand_may_have_comments_and_a_last_comma():
    text = TEXT.replace("North", "// #,]")
    cut = text.replace('"seat": 1}', '"seat": 1}, // the rest is cut\n')
    assert cut != text and parse_record(f"```json\n# Mine\n{cut}\n```") == parse_record(text)
