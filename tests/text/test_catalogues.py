"""The translations: whole, fresh, and able to say every message."""

import runpy
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from babel.messages import Catalog

from bsgame.catalogues import LANGUAGES, SPOKEN, catalogue, first_known, posix_locales
from bsgame.core import Rank
from bsgame.core.cards import PACK
from bsgame.core.words import claim_words, number, rank_letter
from bsgame.language import Phrase, Plural, speaking
from bsgame.model.characters import characters
from bsgame.model.settings import Shout
from bsgame.text.names import character_name, full_name
from bsgame.text.shouts import game_title, shout
from bsgame.ui import art
from bsgame.ui.toolkit import fonts
from bsgame.ui.toolkit.render.text import wrapped

tool = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "packaging/languages.py")))
each_language = pytest.mark.parametrize("code", tool.TRANSLATED)


@pytest.fixture(scope="module")
def english():
    return tool.template()


@each_language
def test_a_catalogue_is_whole_and_not_stale(code, english):
    updated = tool.updated(code, english)
    stale = [path.name for path, data in tool.files(updated).items() if path.read_bytes() != data]
    assert stale == [], "run python packaging/languages.py"
    assert list(tool.faults(updated)) == []


def _fixed(forms):
    return "".join(text for form in forms for text, *_ in Formatter().parse(form))


@each_language
def test_every_message_formats_with_1_2_5_and_21_in_letters_that_we_ship(code, english):
    letters = set()
    with speaking(catalogue(code)):
        for message in filter(lambda message: message.id, english):
            forms = message.id if message.pluralizable else (message.id,)
            named = {name: spec for form in forms for _, name, spec, _ in Formatter().parse(form)}
            for count in (1, 2, 5, 21):
                blanks = {
                    name: count if named[name] else number(count) for name in filter(None, named)
                }
                if message.pluralizable:
                    said = Plural(*forms, message.context)(count, **blanks)
                else:
                    said = Phrase(*forms, message.context)(**blanks)
                assert said.strip() and not set("{}|") & set(said) - set(_fixed(forms)), said
                letters |= set(said) - set("".join(forms))
    assert [letter for letter in letters if not fonts.has(fonts.Face.TEXT, letter)] == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "not translated"),
        ("{nmae} gana", "there is no blank {nmae}"),
        ("Gana", "it leaves out {name}"),
        ("{name:acc} gana", "no message has the form acc"),
        ("{name} gana|{name} ganó", "a form needs a name"),
        ("{name gana", "expected '}'"),
    ],
)
def test_a_faulty_translation_is_named(translation, fault):
    faulty = Catalog("es")
    faulty.add("{name} wins", translation)
    assert any(fault in found for found in tool.faults(faulty))


@pytest.mark.parametrize(
    ("code", "game", "call", "letters", "claims"),
    [
        ("es", "Mentiroso", "¡Mentiroso!", "JDRA", ["una dama", "dos sietes", "cinco sietes"]),
        ("fr", "Le Menteur", "Menteur\u00a0!", "VDRA", ["une dame", "deux\u00a07", "cinq\u00a07"]),
        ("de", "Mogeln", "Gemogelt!", "BDKA", ["eine Dame", "zwei Siebenen", "fünf Siebenen"]),
        ("ru", "Верю — не верю", "Не верю!", "ВДКТ", ["одна дама", "две семёрки", "пять семёрок"]),
    ],
)
def test_each_language_has_its_own_game_call_cards_and_grammar(code, game, call, letters, claims):
    with speaking(catalogue(code)):
        assert (SPOKEN(), game_title(Shout.BULLSHIT), shout(Shout.BULLSHIT)) == (code, game, call)
        assert len({shout(each) for each in Shout}) == len(Shout)
        assert "".join(map(rank_letter, list(Rank)[-4:])) == letters
        counted = [(1, Rank.QUEEN), (2, Rank.SEVEN), (5, Rank.SEVEN)]
        assert [claim_words(*claim) for claim in counted] == claims
        assert all(art.card_face(card, 40).width == 40 for card in PACK[-16::4])
        assert [str(card) for card in PACK[-16::4]] == ["JC", "QC", "KC", "AC"]


def test_every_character_s_name_can_be_written_in_another_script():
    with speaking(catalogue("ru")):
        assert [who for who in characters() if character_name(who).isascii()] == []
        assert full_name("Ann") == "Ann"


def test_a_missing_message_is_said_in_english():
    with speaking(catalogue("ru")):
        assert Phrase("{name} juggles")(name="Ann") == "Ann juggles"
        assert Plural("{count} ball", "{count} balls")(21) == "21 balls"


def test_a_sentence_asks_for_a_form_and_a_player_s_text_has_none():
    two = Phrase("два|f=две")()
    assert Phrase("{n} {n:f} {n:gen} {hour:02}")(n=two, hour=9) == "два две два 09"
    assert Phrase("{name:f} wins|f={name}")(name="a|f={b}") == "a|f={b} wins"


def test_french_punctuation_stays_on_its_line():
    assert wrapped("Quel menteur\u00a0!", fonts.Face.TEXT, 20, 10) == ("Quel", "menteur\u00a0!")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "fr_FR", "LC_MESSAGES": "de_DE@euro"}, "de"),
        ({"LANG": "fr_FR", "LC_MESSAGES": "de_DE", "LC_ALL": "ru_RU"}, "ru"),
        ({"LANG": "fr_FR", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "en_GB", "LANGUAGE": "en:de"}, "en"),
        ({"LC_ALL": "C.UTF-8", "LANGUAGE": "de"}, "en"),
    ],
)
def test_the_system_s_language_is_found_as_gettext_finds_it(monkeypatch, variables, code):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert first_known(posix_locales()) == code in LANGUAGES
