import re

import pytest

from bsgame.core import PRESETS
from tests.core.transcript import FOLDER, transcript

EVERY_GAME = [r"Called .* lie", r"Called .* cards=\S+$", "Stood", "WentOut", "Ended"]
HOUSE_RULES = {
    "bullshit": [r"\A(.*\n){6}\? \d: ranks=A ", "Passed"],
    "cheat": ["first=3", r"ranks=(2,A|A,2) ", r"ranks=\w+,\w+,\w+ "],
    "quick": [r"ranks=\w+,\w+ ", "Discarded"],
    "duel": ["Started counts=20,20 "],
    "party": [r"> Play .*\b(\w+),\1\b"],
    "chaos": [r"> Play \S+ cards=\w+,\w+,\w+ \S+ count=2", "Opened", "jumped", "Discarded"],
    "aces": [r"first=0\n(.*\n){4}\? 0: ranks=A "],
    "bluff": [r"ranks=(\w+,){12}A ", r"Called .* cards=JK\S*$", "Swept"],
    "mentiroso": [r"ranks=2,3,4,5,6,7,J,Q,K,A ", "max_cards=3", r"\? \d: can_call", "Discarded"],
    "verish": ["Started counts=9,9,9,8 ", r"ranks=6,7,8,9,10,J,Q,K,A ", "WentOut .* place=3"],
}


def stored(preset):
    return (FOLDER / f"{preset}.txt").read_text("utf-8")


def test_every_preset_has_a_transcript():
    found = {path.stem for path in FOLDER.glob("*.txt")}
    assert found == set(PRESETS), "write a missing one with: python -m tests.core.transcript"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_plays_as_its_transcript_says(preset):
    assert transcript(preset).splitlines() == stored(preset).splitlines()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_transcript_shows_its_presets_rules_at_work(preset):
    wanted = EVERY_GAME + HOUSE_RULES.get(preset, [])
    assert [sign for sign in wanted if not re.search(sign, stored(preset), re.MULTILINE)] == []
