"""What must hold of every line as it is written."""

import operator
import re
import subprocess
import sys
from gettext import NullTranslations

import pytest

from bsgame.core import Manner, Rank, Tempo
from bsgame.language import speaking
from bsgame.model.characters import CHARACTER_IDS
from bsgame.resources import asset_path
from bsgame.talk.conversation import answer_to_guess
from bsgame.talk.extraction import extract
from bsgame.talk.facts import OF_PAST_GAMES, OF_THIS_GAME, WEIGHTS
from bsgame.talk.lines import Occasion, parse_voice, voice_of
from bsgame.text.characters import blurb
from tests.text.pseudo import Pseudo, untranslated

LINES = [line for who in CHARACTER_IDS for at in voice_of(who).lines.values() for line in at]
LONGEST = 48
COUNTS = {"caught_me", "caught_them", "wronged_me", "wrong_calls", "right_calls"}
STREAKS = {"my_streak", "their_streak"}
# Words that assert something, and the facts of which the line must then ask one.
ASSERTIONS = {
    r"last night": {"last_night"},
    r"last (time|game|win|victory)": OF_PAST_GAMES,
    r"in a row|(?<!not )running\b(?! out)": {"right_calls", "wrong_calls", *STREAKS},
    r"(you|we|i)\b.* before[.,]|been before|last (fib|lie|fake|con|porky)\b": OF_THIS_GAME,
    r"^again\b|\bagain, \{you\}\?": OF_THIS_GAME | OF_PAST_GAMES,
    r"\bone (card|left|bite)\b": {"my_cards", "their_cards"},
    r"\b(those|these|them)\b(?! (big|like))": {
        "taken",
        "grudge",
        "old_grudge",
        "repaid",
        "right_calls",
        "my_lies",
        "their_lies",
    },
}


def breaking(rule, lines=LINES):
    return [f"{line.character}: {line.english}" for line in lines if not rule(line)]


def says(line, pattern):
    return re.search(pattern, line.english, re.IGNORECASE)


def asks(line):
    return {condition.fact for condition in line.conditions}


def least(line, fact):
    bounds = (c.value for c in line.conditions if c.fact == fact and c.test is not operator.le)
    return max(bounds, default=0)


def facts_for(line):
    return dict.fromkeys(line.blanks, 12)


def test_lines_are_short_and_no_two_are_alike():
    assert breaking(lambda line: len(line.said(facts_for(line))) <= LONGEST) == []
    assert len({line.english for line in LINES}) == len({line.key for line in LINES}) == len(LINES)


@pytest.mark.parametrize("who", CHARACTER_IDS)
def test_a_character_can_answer_whatever_must_be_answered(who):
    lines = voice_of(who).lines

    def always(occasion, **facts):
        return [line for line in lines[occasion] if line.fits({"you": "", **facts})]

    assert all(always(Occasion.READ, way=way, again=False) for way in (*Manner, *Tempo))
    assert all(always(Occasion.CLAIM, manner=manner) for manner in Manner)
    assert len(always(Occasion.STARED)) >= 3 and len(always(Occasion.LOSE)) == 5
    assert always(Occasion.WIN)
    for guesses in range(3):
        assert "next game" in answer_to_guess(who, right=True, guesses=guesses).lower()
        assert "next game" not in answer_to_guess(who, right=False, guesses=guesses).lower()


@pytest.mark.parametrize("who", CHARACTER_IDS)
def test_a_character_has_a_dig_for_each_of_the_others(who):
    digs = voice_of(who).lines[Occasion.NEEDLE]
    targets = {c.value for line in digs for c in line.conditions if c.fact == "they"}
    assert targets == set(CHARACTER_IDS) - {who}


def test_you_is_only_ever_a_form_of_address():
    """So that a name or a pet name fits, with no verb to agree with it."""
    addressed = r", \{you\}([,.?!:…]|$)"
    assert breaking(lambda line: "you" not in line.blanks or says(line, addressed)) == []


def test_a_line_quotes_at_most_one_number_and_it_is_above_one():
    assert breaking(lambda line: len(line.blanks - {"you", "name"}) <= 1) == []
    assert breaking(lambda line: not line.number or least(line, line.number) >= 2) == []


@pytest.mark.parametrize("words", ASSERTIONS)
def test_a_line_asks_about_whatever_it_asserts(words):
    using = [line for line in LINES if says(line, words)]
    assert using
    assert breaking(lambda line: asks(line).intersection(ASSERTIONS[words]), using) == []


@pytest.mark.parametrize(("words", "times"), [(r"\btwice\b", 2), (r"\bthree\b", 3)])
def test_a_count_in_words_is_the_count_that_is_asked_for(words, times):
    def exact(line):
        return any(c.fact in COUNTS and c[1:] == (operator.eq, times) for c in line.conditions)

    assert breaking(exact, [line for line in LINES if says(line, words)]) == []


def test_no_line_names_a_rank_or_a_sign():
    ranks = "|".join(rank.name for rank in Rank)
    cards = rf"\b({ranks})e?s\b|\b(ace|king|queen|jack|joker)\b"
    signs = r"\b(glanc|ears?\b|twitch|blink|paw|tap(s|ping)?\b|swallow|gulp)"
    assert breaking(lambda line: not says(line, f"{cards}|{signs}")) == []


def test_every_fact_is_asked_about():
    assert set().union(*map(asks, LINES)) == set(WEIGHTS)


@pytest.mark.parametrize("when", ["pile > 3", "my_hand = 2", "not taken = 2", "lied,lost", ""])
def test_a_mistaken_condition_is_named(when):
    with pytest.raises(ValueError, match="not a condition"):
        parse_voice("sly", f'[greet]\n"{when}" = ["Hello."]')


def test_every_line_follows_the_language_of_the_moment():
    with speaking(Pseudo()):
        assert breaking(lambda line: not untranslated(line.said(facts_for(line)))) == []


def test_the_extractor_finds_exactly_what_is_looked_up():
    looked_up, extracted = set(), set()

    class Listening(NullTranslations):
        def pgettext(self, *message):
            looked_up.add(("pgettext", message))
            return ""

        def npgettext(self, *message):
            looked_up.add(("npgettext", message[:-1]))
            return ""

    with speaking(Listening()):
        for line in LINES:
            line.said(facts_for(line))
        for who in CHARACTER_IDS:
            blurb(who), voice_of(who).pet_name()
    for path in (*asset_path("lines").iterdir(), *asset_path("characters").iterdir()):
        rows = path.read_text(encoding="utf-8").splitlines()
        with path.open("rb") as file:
            for number, function, message, _ in extract(file, {}, [], {}):
                assert message[1] in rows[number - 1]
                extracted.add((function, message))
    assert extracted == looked_up


def test_only_the_lines_of_those_who_speak_are_loaded():
    code = (
        "from tests.talk.company import *; from bsgame.talk.lines import voice_of;"
        "print(voice_of.cache_info().currsize);"
        "Company().play(simulated(table_with(['sly', 'duke']), ['caller'] * 3, 0));"
        "print(voice_of.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["0", "2"]
