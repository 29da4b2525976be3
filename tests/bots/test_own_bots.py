import json
import pickle
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from bsgame.bots.roster import check_bot_name, is_own_bot, make_bot
from bsgame.bots.seat import BotError, SeatedBot
from bsgame.bots.simulation.batches import simulate
from bsgame.core import Call, Discard, InputError, Pass, Rules
from bsgame.core.engine import view
from tests.games import after, cards, play, position

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"
START = position("2C 3C", "4C 5C")
LEGAL = play(0, "2C", "2")


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield (tmp_path / "mybot.py").write_text
    sys.modules.pop("mybot", None)


def test_the_example_in_the_manual_runs_as_the_manual_says(write_bot):
    manual = MANUAL.read_text(encoding="utf-8")
    write_bot(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    command = shlex.split(re.search(r"^bsgame simulate .*", manual, re.MULTILINE)[0])
    command[command.index("--games") + 1] = "12"
    done = subprocess.run(
        [sys.executable, "-m", *command, "--json"], capture_output=True, text=True, check=True
    )
    report = json.loads(done.stdout)
    assert report["seats"][0]["bot"] == "mybot:factory"
    assert sum(seat["wins"] for seat in report["seats"]) + report["stalled"] == 12


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def factory(:", "could not be imported: SyntaxError"),
        ("import sys\nsys.exit(3)", r"SystemExit: 3 \(mybot.py, line 2\)"),
        ("factory = 3", "no function or class factory"),
        ("def factory(): ...", "could not be made: TypeError"),
        ("def factory(rng): ...", "has no take_turn method"),
    ],
)
def test_a_module_that_makes_no_bot_is_named_with_the_cause(write_bot, source, cause):
    write_bot(source)
    with pytest.raises(BotError, match=f"'mybot:factory'.*{cause}"):
        make_bot("mybot:factory", Random(0))


@pytest.mark.parametrize("name", ["bsgame", "bsgame/bots", "importlib-notes"])
def test_a_failure_names_the_bots_own_line_in_a_folder_of_any_name(
    write_bot, tmp_path, monkeypatch, name
):
    (tmp_path / name).mkdir(parents=True)
    (tmp_path / name / "mybot.py").write_text("def factory(rng):\n    return rng.choice([])\n")
    monkeypatch.chdir(tmp_path / name)
    with pytest.raises(BotError, match=r"IndexError.*\(mybot.py, line 2\)"):
        make_bot("mybot:factory", Random(0))


def test_a_failure_in_another_process_still_names_the_bot_and_the_line(write_bot):
    write_bot(
        "class Broken:\n"
        "    def __init__(self, rng): ...\n"
        "    def take_turn(self, view): return 1 / 0\n"
        "    wants_call = take_turn\n"
    )
    with pytest.raises(BotError, match=r"'mybot:Broken'.*ZeroDivisionError.*mybot.py, line 3"):
        simulate(["mybot:Broken", "honest"], Rules(), 40, seed=1, workers=2)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "not a Play, Pass or Discard"),
        (Call(0), "not a Play, Pass or Discard"),
        (Pass(0), "no passing"),
        (Discard(0, "2"), "rank must be of type Rank"),
        (play(0, "4C", "2"), "does not hold 4C"),
        (play(1, "4C", "2"), "not this player's"),
        (play(0, "2C", "3"), "must be twos"),
        (replace(LEGAL, cards=list(LEGAL.cards)), "tuple of Card"),
        (replace(LEGAL, cards=("2C",)), "tuple of Card"),
        (replace(LEGAL, cards=((0, 0),)), "tuple of Card"),
        (replace(LEGAL, cards=cards("2C")[0]), "tuple of Card"),
        (replace(LEGAL, count=1.0), "count must be of type int"),
        (replace(LEGAL, seat=False), "seat must be of type int"),
        (replace(LEGAL, manner="smug"), "manner must be of type Manner"),
    ],
)
def test_an_illegal_answer_is_refused_with_the_cause(answer, cause):
    seated = SeatedBot("mine", SimpleNamespace(take_turn=lambda _: answer))
    with pytest.raises(BotError, match=f"'mine'.*{cause}") as refusal:
        seated.take_turn(view(START, 0))
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_a_call_must_be_true_or_false_and_jumping_is_optional():
    seated = SeatedBot("mine", SimpleNamespace(wants_call=lambda _: None))
    assert seated.wants_jump(view(START, 0)) is False
    assert seated.wants_call(view(after(START, LEGAL), 0)) is False
    with pytest.raises(BotError, match="not True or False"):
        seated.wants_call(view(after(START, LEGAL), 1))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mastr", "master.*sly.*planner.*module:factory"),
        ("", "is not a bot"),
        ("sly:expert", "easy, medium, hard or master"),
        ("planner:hard", "only a character takes a level"),
        ("mybot.py:factory", "is not module:factory"),
        ("../mybot:factory", "is not module:factory"),
        ("no_such_bot:factory", "No module named 'no_such_bot'"),
    ],
)
@pytest.mark.usefixtures("write_bot")
def test_a_bad_name_is_refused_with_the_choices(name, cause):
    with pytest.raises(InputError, match=cause):
        check_bot_name(name)


def test_asking_whether_a_bot_is_ones_own_imports_nothing(write_bot):
    write_bot("raise SystemExit")
    assert is_own_bot("mybot:factory")
    assert not any(map(is_own_bot, ["sly", " Sly:HARD", "master", "mybot"]))
