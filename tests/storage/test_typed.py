"""Settings and rule sets as people type and save them."""

import tomllib
from dataclasses import replace
from random import Random

import pytest
import tomli_w

from bsgame.core import PRESETS, Card, InputError, Rules
from bsgame.model.settings import TEXT_SIZES, HandOrder, Pace, Settings, Shout
from bsgame.storage.rule_sets import parse_rule_set, rule_set_to_toml
from bsgame.storage.settings_file import parse_settings, settings_to_toml
from bsgame.storage.store import Store
from bsgame.storage.typed import lines_of, read_typed
from tests.games import random_rules
from tests.storage.records import EXAMPLES, files_in, put

TYPED = EXAMPLES.parent / "typed"
AWKWARD = "ab1 .#=:,[]{}\"'\\\n\t;/“’é李"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]


def random_text(rng):
    return "".join(rng.choices(AWKWARD, k=rng.randrange(8)))


def random_value(rng, depth=0):
    kinds = [
        lambda: rng.randrange(-99, 99),
        rng.random,
        lambda: rng.random() < 0.5,
        lambda: random_text(rng),
        lambda: [random_value(rng, depth + 1) for _ in range(rng.randrange(4))],
        lambda: {random_text(rng): random_value(rng, depth + 1) for _ in range(rng.randrange(4))},
    ]
    return rng.choice(kinds[:4] if depth > 2 else kinds)()


def random_settings(rng):
    return Settings(
        pace=rng.choice(list(Pace)),
        call_seconds=rng.choice([0, 2, 60]),
        hand_order=rng.choice(list(HandOrder)),
        shout=rng.choice(list(Shout)),
        volume=rng.randrange(101),
        full_screen=rng.random() < 0.5,
        text_size=rng.choice(TEXT_SIZES),
        keys={
            name: rng.choice("xy#=\"'1") for name in rng.sample(["call", "full_screen", "log"], 2)
        },
    )


def by_hand(rng, document):
    """The same keys and values, each line spelt in some careless way."""

    def spelt(value):
        if isinstance(value, list):
            items = rng.choice([", ", " ", ",\n  "]).join(map(spelt, value))
            return f"[{items}]"
        if isinstance(value, bool):
            return rng.choice(["True", "TRUE", "yes", "On"] if value else ["False", "no", '"off"'])
        if len(str(value)) == 1 and not str(value).isalnum():
            return tomli_w.dumps({"v": value})[4:-1]
        return rng.choice(["{}", '"{}"', "'{}'", "“{}”", "‘{}’"]).format(value)

    lines = []
    for key, value in document.items():
        if isinstance(value, dict):
            lines += [rng.choice(["[{}]", "[ {} ]  # mine"]).format(key.title())]
            lines += [f"{name} = {spelt(item)}" for name, item in value.items()]
            continue
        key = rng.choice([key, key.upper(), key.replace("_", " "), key.replace("_", "-").title()])
        sign = "=" if isinstance(value, list) else rng.choice(["=", " = ", ": ", "\u00a0=\t"])
        ending = rng.choice(["", "  ", " # café", ",", ";", " // why not"])
        lines += [f"{rng.choice(['', '  '])}{key}{sign}{spelt(value)}{ending}"]
        lines += rng.choice([[], [""], ["# " + "." * 201], ["; a note"]])
    return rng.choice(["\n", "\r\n", "\r"]).join(lines).encode(rng.choice(ENCODINGS))


def spoilt(rng, data):
    data = bytearray(data)
    for _ in range(rng.randrange(1, 6)):
        at = rng.randrange(len(data) + 1)
        junk = [random_text(rng).encode(), rng.randbytes(2), data[at : at + 30] * 2, b'"""', b""]
        data[at : at + rng.randrange(4)] = rng.choice(junk)
    return bytes(data)


def test_one_bad_line_costs_only_itself_and_is_named(home):
    put(home / "settings.toml", (TYPED / "settings.toml").read_text())
    store = Store()
    assert store.load_settings() == Settings(Pace.FAST, 20, volume=0, text_size=120)
    [notice] = store.take_notices()
    assert "in line 5, '= 3' is not a value" in notice


def test_rules_with_no_quotes_and_a_capital():
    rules = Store().read_rules(str(TYPED / "rules.toml"))
    assert rules == Rules(discard_fours=True, passing="always")


@pytest.mark.parametrize(
    "data",
    [
        b"# " + b"." * 201 + b"\npacks = 2",
        b"packs = 2 # " + b"a." * 300,
        b'name = "' + b"." * 300 + b'"\npacks = 2',
        "packs = 2\n# café".encode("cp1252"),
        "# é\npacks = 2".encode("cp1252"),
        b"[Rules]\npacks = 2\npacks = 2",
        b"```toml\r\npacks = 2\r\n```\r\n",
        b"packs = 2\nsequence = Up.",
        b"name = 2024\npacks: 2.0",
    ],
    ids=lambda data: repr(data[:16]),
)
def test_what_is_plainly_meant_is_read(data):
    assert parse_rule_set(data)[1] == Rules(packs=2)


@pytest.mark.parametrize("name", ["Zoë’s rules", "Friday: late", "No. 1, really", "2 packs"])
@pytest.mark.parametrize("line", ["name = {}", 'name = "{}"', "name: {} # ours"])
def test_a_name_stays_as_it_was_typed(name, line):
    assert parse_rule_set(f"{line.format(name)}\npassing = always".encode("cp1252"))[0] == name


@pytest.mark.parametrize(
    "typed", ["TH", "th", "10♥️", "10♥︎", "T♡", "♥10", "10 h", "１０Ｈ", "Ten of Hearts"]
)
def test_a_card_is_read_as_it_is_typed(typed):
    assert str(Card.parse(typed)) == "10H"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("volume = 50%\ncall_seconds = 20 seconds", Settings(volume=50, call_seconds=20)),
        ("[keys]\nlog = 1\nvolume = 5", Settings(volume=5, keys={"log": "1"})),
        ("[keys]\nfull_screen = true", Settings(full_screen=True)),
        ("[keys]\nfull_screen = f2\nlog = ,", Settings(keys={"full_screen": "f2", "log": ","})),
        (
            "[settings]\nfullscreen = 1\nfour color = y",
            Settings(full_screen=True, four_colour=True),
        ),
    ],
)
def test_settings_are_read_as_they_are_meant(text, meant):
    assert parse_settings(text) == (meant, [])


@pytest.mark.parametrize(
    "bad",
    [
        'theme = "ruby',
        "theme = [1,",
        'theme = """',
        "theme =",
        "theme",
        "[keys",
        "a." * 300 + "a=1",
    ],
    ids=lambda bad: bad[:12],
)
def test_a_line_left_open_does_not_swallow_the_next(bad):
    settings, faults = parse_settings(f"volume = 5\n{bad}\npace = 'fast'\n")
    assert (settings, len(faults)) == (Settings(Pace.FAST, volume=5), 1)
    assert "in line 2" in faults[0]


def test_of_two_lines_for_one_setting_the_later_wins_and_one_bad_key_spares_the_rest():
    settings, faults = parse_settings("volume = 1\n[keys]\ncall = [1]\nlog = 'x'\nvolume = 2")
    assert (settings, len(faults)) == (Settings(volume=2, keys={"log": "x"}), 2)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_valid_toml_reads_as_toml(seed):
    rng = Random(seed)
    for _ in range(100):
        document = {random_text(rng): random_value(rng) for _ in range(5)}
        text = tomli_w.dumps(document, multiline_strings=rng.random() < 0.5)
        assert read_typed(text.encode(), 1) == (list(tomllib.loads(text).items()), [])


@pytest.mark.parametrize("seed", range(4))
def test_a_file_typed_by_hand_reads_like_a_clean_one(seed):
    rng = Random(seed)
    for _ in range(40):
        rules, settings = random_rules(rng, 4), random_settings(rng)
        typed = by_hand(rng, tomllib.loads(rule_set_to_toml("Café night", rules)))
        assert parse_rule_set(typed) == ("Café night", rules), typed
        typed = by_hand(rng, tomllib.loads(settings_to_toml(settings)))
        assert parse_settings(typed) == (settings, []), typed


@pytest.mark.parametrize("seed", range(4))
def test_a_spoilt_file_is_read_or_refused_in_one_short_line(seed):
    rng, read, faults = Random(seed), 0, []
    clean = settings_to_toml(random_settings(rng)), rule_set_to_toml("x", PRESETS["chaos"])
    for _ in range(200):
        for text, parse in zip(clean, (parse_settings, parse_rule_set), strict=True):
            try:
                read += bool(parse(spoilt(rng, text.encode())))
            except InputError as error:
                faults.append(str(error))
    assert read > 100 and len(faults) > 100
    assert all(len(fault) < 250 and "\n" not in fault for fault in faults)


@pytest.mark.parametrize("seed", range(4))
def test_any_change_to_any_settings_file_is_read_back_and_loses_no_other_line(home, seed):
    rng = Random(seed)
    for _ in range(40):
        typed = by_hand(rng, tomllib.loads(settings_to_toml(random_settings(rng))))
        if rng.random() < 0.5:
            typed = spoilt(rng, typed)
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_bytes(typed)
        store, wanted = Store(), random_settings(rng)
        store.load_settings()
        store.save_settings(wanted)
        assert (store.flush(), Store().load_settings()) == (None, wanted), typed


@pytest.mark.parametrize("keys", ['keys.call = "x"', 'keys = {call = "x"}', '[keys]\nCall = "x"'])
def test_valid_settings_stay_valid_and_keep_what_a_later_release_wrote(home, keys):
    text = '# Mine\nvolume = 1  # hush\nvoice = [\n "a",\n]\npace = "turbo"\n'
    text += f"{keys}\n[net]\nvolume = 3\n"
    path, store = put(home / "settings.toml", text), Store()
    changed = replace(
        store.load_settings(), volume=2, text_size=120, keys={"call": "x", "log": "y"}
    )
    store.save_settings(changed)
    assert tomllib.loads(path.read_text()) == {
        "volume": 2,
        "voice": ["a"],
        "pace": "turbo",
        "text_size": 120,
        "keys": {"call": "x", "log": "y"},
        "net": {"volume": 3},
    }
    assert path.read_text().startswith("# Mine\nvolume = 2  # hush\n")
    assert list(files_in(home)) == ["settings.toml"]


def test_settings_edited_while_the_game_runs_are_kept(home):
    store = Store()
    store.save_settings(settings := store.load_settings())
    path = home / "settings.toml"
    path.write_text(path.read_text().replace("volume = 70", "volume = 5") + 'call = "x"\n')
    store.save_settings(settings := replace(settings, pace=Pace.FAST))
    store.save_settings(replace(settings, keys={"log": "y"}))
    assert Store().load_settings() == Settings(Pace.FAST, volume=5, keys={"log": "y", "call": "x"})


def test_a_list_over_several_lines_is_one_statement():
    assert [len(line.span) for line in lines_of('a = [\n "]", # [\n]\nb = """\nc = 1\n"""')] == [
        3,
        3,
    ]
