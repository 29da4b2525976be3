import io
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import bsgame.ui
from bsgame import __version__
from bsgame.cli import main
from bsgame.core import PRESETS, InputError, Rules
from bsgame.flag_values import read_number
from bsgame.storage.record_file import read_record, record_to_json
from bsgame.storage.store import Store
from tests.storage.records import EXAMPLES, SEATS, begun, won

RECORD = str(EXAMPLES / "record.json")
BSGAME = [sys.executable, "-m", "bsgame"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and devices")


@pytest.fixture
def window(monkeypatch):
    """Stands in for the window, and lists what it was asked to open."""
    opened = []

    def open_window(table=None, seed=None, record=None, practice=None, rule_set=None, **outing):
        opened.append(
            SimpleNamespace(table=table, seed=seed, record=record, practice=practice, **outing)
        )
        opened[-1].rule_set = rule_set
        return 0

    launch = SimpleNamespace(open_window=open_window, self_test=lambda: 7, show_error=opened.append)
    monkeypatch.setattr(bsgame.ui, "launch", launch, raising=False)
    return opened


@pytest.fixture
def run(capsys, window):
    def run(*words):
        return main([str(word) for word in words]), *capsys.readouterr()

    return run


@pytest.fixture
def table(run, window):
    def table(line):
        assert run(*line.split()) == (0, "", "")
        return window[-1].table

    return table


def test_alone_it_opens_the_title(table):
    assert table("") is None


def test_bots_go_straight_to_a_table_that_the_seed_repeats(table, window):
    first = table("--bots 3 --seed 0")
    assert [player.level for player in first.seats] == [None, "medium", "medium", "medium"]
    assert (first.seats[0].name, first.rules, window[-1].seed) == ("You", Rules(), 0)
    assert table("--bots=3 --seed=0") == first != table("--bots 3 --seed -1")


@pytest.mark.parametrize(
    ("line", "humans", "bots", "rules"),
    [
        ("--bots 1", 1, 1, "duel"),
        ("--bots 1 --rules classic", 1, 1, "classic"),
        ("--humans 2", 2, 0, "duel"),
        ("--humans 3 --bots 7 --level MASTER --rules Party", 3, 7, "party"),
        ("--rules chaos", 1, 3, "chaos"),
        ("--seats you,human", 2, 0, "duel"),
    ],
)
def test_what_is_left_out_has_its_default(table, line, humans, bots, rules):
    made = table(line)
    assert [player.is_human for player in made.seats] == [True] * humans + [False] * bots
    assert made.rules == PRESETS[rules]


def test_a_table_by_seat_with_saved_rules_and_an_own_bot(table, tmp_path, monkeypatch):
    (tmp_path / "seated_bot.py").write_text("def factory(rng): ...")
    monkeypatch.syspath_prepend(tmp_path)
    Store().save_rule_set("ours", Rules(sneak=2))
    made = table("--seats sly:hard,You,honest,seated_bot:factory --rules ours")
    assert [player.bot for player in made.seats] == ["sly", None, "honest", "seated_bot:factory"]
    assert (made.seats[0].level, made.rules) == ("hard", Rules(sneak=2))


@pytest.mark.parametrize(
    "line",
    [
        "--seats you, sly:hard , honest --rules friday",
        "--Seats=you, Sly:HARD,honest --RULES Friday",
        "–seats you;sly:hard;honest —rules FRIDAY.TOML",
        "-seats you,sly:hard,honest --rules ./friday --seed 1,000",
    ],
)
def test_a_table_is_read_as_it_is_meant(table, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("friday.toml").write_text("missing = TH, 10♦️", "utf-8")
    made = table(line)
    seated = [(player.bot, player.level) for player in made.seats]
    assert seated == [(None, None), ("sly", "hard"), ("honest", None)]
    assert made.rules == Rules(missing=["10H", "10D"])


@pytest.mark.parametrize("games", ["1,000", "1_000", "1 000", "1\u202f000", "+1000", "１０００"])
def test_a_number_may_have_its_thousands_marked(games):
    assert read_number("--games", games, 1, 10**6) == 1000


def test_an_evening_takes_any_table_and_a_night_only_a_seed(table, window):
    assert table("--evening 3 --humans 2 --seed 4") == table("--humans 2 --seed 4")
    assert (window[-2].evening, window[-2].seed) == (3, 4)
    assert len(table("--evening 5").seats) == 4
    assert table("--night --seed 0") is None and window[-1].night == 0
    assert table("--night") is None and window[-1].night == int(time.strftime("%Y%m%d"))


def test_bots_of_one_kind_are_told_apart(table):
    names = [player.name for player in table("--seats you,honest,honest,sly,sly,honest").seats]
    assert names == ["You", "Honest", "Honest 2", "Sly", "Sly 2", "Honest 3"]


@pytest.mark.parametrize("name", ["friday.toml", "friday.TOML.txt", "friday.txt"])
def test_a_rules_file_alone_is_offered_as_a_rule_set(run, window, tmp_path, name):
    (tmp_path / name).write_bytes((EXAMPLES.parent / "typed" / "rules.toml").read_bytes())
    assert run(tmp_path / name) == (0, "", "")
    assert window[0].rule_set == ("friday", Rules(discard_fours=True, passing="always"))


@pytest.mark.parametrize("words", [["Replay", RECORD[:-5]], ["replay", RECORD], [RECORD]])
def test_a_record_opens_in_the_viewer(run, window, words):
    assert run(*words) == (0, "", "")
    assert window[0].record == read_record(RECORD)


def test_play_opens_a_practice_game_at_the_records_position(run, window):
    assert run("play", RECORD, "--seed", 5) == (0, "", "")
    (opened,) = window
    assert (opened.practice.practice, opened.seed) == (True, 5)
    assert opened.practice.actions == read_record(RECORD).actions


@pytest.mark.parametrize(
    ("actions", "position"),
    [
        (0, ["turn", 0, ["2"], [6, 3, 3, 4], 0, []]),
        (5, ["claim", 2, ["3"], [1, 3, 2, 4], 2, []]),
        (9, ["turn", 1, ["5"], [0, 3, 4, 4], 1, [0]]),
        (10, ["over", None, [], [0, 3, 4, 4], 1, [0, 1, 2, 3]]),
    ],
)
def test_replay_prints_the_public_position(run, window, tmp_path, actions, position):
    game = json.loads(next((EXAMPLES / "games").iterdir()).read_bytes())
    path = tmp_path / "Zoë’s game.json"
    path.write_text(json.dumps({**game, "actions": game["actions"][:actions]}))
    status, out, _ = run("replay", "--json", path)
    keys = ["phase", "seat", "ranks", "hands", "pile", "places"]
    assert (status, json.loads(out), window) == (0, dict(zip(keys, position, strict=True)), [])


def test_simulate_reports_each_seat_and_a_seed_that_repeats_it(run, home):
    words = ["simulate", "--seats", "planner, honest,random", "--games", 9, "--json"]
    status, out, err = run(*words)
    report = json.loads(out)
    assert (status, err, home.exists()) == (0, "", False)
    assert [seat["bot"] for seat in report["seats"]] == ["planner", "honest", "random"]
    assert sum(seat["wins"] for seat in report["seats"]) + report["stalled"] == report["games"] == 9
    assert run(*words, "--seed", report["seed"]) == (0, out, "")


def test_the_progress_bar_shows_on_a_terminal(run, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    _, out, _ = run("simulate", "--seats", "honest,honest", "--games", 3)
    assert "/3" in terminal.getvalue() and "3 games" in out


def test_version_help_and_self_test(run):
    assert run("--version") == (0, f"bsgame {__version__}\n", "")
    for words in (["--help"], ["simulate", "-h"], ["replay", "--help"], ["play", "-h"]):
        status, out, _ = run(*words)
        assert status == 0 and out.startswith("usage: bsgame")
    assert all(preset in run("--help")[1] for preset in PRESETS)
    assert run("--self-test")[0] == 7


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--bot 3", "unrecognized arguments: --bot 3"),
        ("--levle hard", "did you mean --level?"),
        ("--seats you sly", "put commas between the seats"),
        ("--seats you,slyy:hard", "'slyy:hard' is not a bot; did you mean sly:hard?"),
        ("--seats you,sly:hrad", "did you mean sly:hard?"),
        ("--seats you,minerav", "did you mean minerva?"),
        ("simulate --seats honset,honest", "did you mean honest?"),
        ("simulate --seats slyy:hard,honest", "did you mean sly:hard?"),
        ("simulate --seats sly,honest --games 1.000", "--games cannot be '1.000'"),
        ("simulate --seats sly,honest --games 1,5", "--games cannot be '1,5'"),
        ("--rules thinn", "did you mean 'thin'?"),
        ("--rules clasic", "did you mean 'classic'?"),
        ("absent.toml", "absent.toml: there is no such file"),
        ("--bots", "expected one argument"),
        ("--bots three", "--bots cannot be 'three': use a number from 0 to 9"),
        ("--bots -1", "from 0 to 9"),
        ("--bots 10", "from 0 to 9"),
        ("--bots " + "9" * 5000, "from 0 to 9"),
        ("--bots 0", "2 to 10 seats, not 1"),
        ("--bots 9 --humans 2", "2 to 10 seats, not 11"),
        ("--level expert", "use easy, medium, hard or master"),
        ("--evening 0", "from 1 to 20"),
        ("--evening 21", "from 1 to 20"),
        ("--night --bots 2", "takes no --bots"),
        ("--night --evening 2", "takes no --evening"),
        ("--night --self-test", "takes no --night"),
        ("--seed 1.5", "--seed cannot be '1.5'"),
        ("--seed " + "9" * 5000, "up to 100 digits"),
        ("--rules nonesuch", "no rules called 'nonesuch': use classic"),
        ("--rules absent.toml", "absent.toml: there is no such file"),
        ("--rules .", "a folder, not a file"),
        ("--rules thin.toml", "2 cards to deal to 4 players"),
        ("--rules two\nlines.toml", "two lines.toml"),
        ("--seats you", "2 to 10 seats, not 1"),
        ("--seats you,,sly", "one comma between"),
        ("--seats you,nobody", "'nobody' is not a bot"),
        ("--seats you,sly:expert", "the level of sly cannot be 'expert'"),
        ("--seats you,absent_module:make", "could not be imported"),
        ("--seats you,sly --bots 2", "leave out --bots"),
        ("--self-test --bots 2", "takes no --bots"),
        ("simulat", "did you mean simulate?"),
        ("simulate", "required: --seats"),
        ("simulate --seats you,honest", "only bots"),
        ("simulate --seats honest,honest --games 0", "from 1 to 1,000,000"),
        ("simulate --seats honest,honest --games 1000001", "from 1 to 1,000,000"),
        ("simulate --seats honest,honest --workers 0", "--workers cannot be '0'"),
        ("simulate --seats " + "honest," * 10 + "honest", "not 11"),
        ("play", "play needs a game record"),
        ("play --seed 1", "required: FILE"),
        ("play absent.json", "absent.json: there is no such file"),
        ("play illegal.json", "illegal.json: action 2 is illegal"),
        ("play bots.json", "bots.json: every seat is a bot's"),
        ("play over.json", "over.json: that game is over"),
        ("play over.json --seed x", "--seed cannot be 'x'"),
        ("replay", "required: FILE"),
        ("replay absent.json", "absent.json: there is no such file"),
        ("replay thin.toml --json", "looks like rules or settings, not a game record"),
        ("replay illegal.json", "illegal.json: action 2 is illegal"),
        ("illegal.json", "action 2 is illegal"),
        ("replay \udcff.json", "no such file"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_bad_input_is_one_line_and_exit_2_with_no_window(
    run, window, tmp_path, monkeypatch, line, cause
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("thin.toml").write_text("aside = 50")
    Path("illegal.json").write_text(Path(RECORD).read_text().replace('"seat": 2', '"seat": 0'))
    Path("over.json").write_text(record_to_json(won()), "utf-8")
    Path("bots.json").write_text(record_to_json(begun(SEATS[1:] * 2)), "utf-8")
    status, out, err = run(*line.split(" "))
    assert (status, out, window) == (2, "", [])
    assert cause in err and err.startswith("bsgame: ") and err.count("\n") == 1


def test_no_display_is_one_line(run):
    def refuse(**_):
        raise InputError("there is no display")

    bsgame.ui.launch.open_window = refuse
    assert run() == (2, "", "bsgame: there is no display\n")


def test_it_runs_without_standard_streams(window, monkeypatch):
    def status(*words):
        monkeypatch.setattr(sys, "stdout", None)
        monkeypatch.setattr(sys, "stderr", None)
        return main(words)

    assert status("--help") == status("--version") == status("replay", RECORD, "--json") == 0
    assert status("simulate", "--seats", "honest,honest", "--games", "2") == 0
    assert status("replay", "absent.json", "--json") == status("simulate") == 2
    assert window == []
    assert (status("absent.json"), window) == (2, ["absent.json: there is no such file"])


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["replay", RECORD, "--json"], "pygame bsgame.bots multiprocessing"),
        (["simulate", "--seats", "sly,honest", "--games", "1"], "pygame tqdm filelock"),
        (["--version"], "pygame bsgame.bots bsgame.storage multiprocessing"),
    ],
)
def test_a_command_imports_only_what_it_needs(words, unwanted):
    code = f"import sys, bsgame.cli; assert bsgame.cli.main({words}) == 0; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "bsgame.cli" in loaded and not set(unwanted.split()) & set(loaded)


@posix_only
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run([*BSGAME, RECORD, "--json"], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
def test_ctrl_c_is_quiet(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import time\ndef make(rng):\n    print('ready', flush=True)\n    time.sleep(60)"
    )
    with subprocess.Popen(
        [*BSGAME, "simulate", "--seats", "slow:make,honest", "--workers", "1"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would pass on its own deafness to SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        assert child.stdout.readline() == b"ready\n"
        child.send_signal(signal.SIGINT)
        assert (child.communicate(timeout=30), child.returncode) == ((b"", b""), 130)


@pytest.mark.parametrize(("typed", "code"), [("de", "de"), ("FR_ca", "fr"), ("русский", "ru")])
def test_a_language_is_named_by_its_code_or_its_name(run, window, typed, code):
    run("--language", typed)
    assert (window[0].language, window[0].table) == (code, None)


def test_an_unknown_language_is_refused_with_those_that_there_are(run, window):
    status, _, error = run("--language", "klingon")
    assert (status, window) == (2, [])
    assert "klingon" in error and "en, es, fr, de or ru" in error
