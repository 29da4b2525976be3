"""What the gallery cannot show: phrases that are seldom said, and English left in the code."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import bsgame
from bsgame.language import Phrase, Plural, speaking
from bsgame.model.table import Player
from bsgame.text.events import WINS
from bsgame.text.names import cast_of, short_name
from tests.text.pseudo import AS_THEY_ARE, Pseudo, untranslated

SOURCE = Path(bsgame.__file__).parent
SENTENCE = re.compile(r"[A-Z][a-z’]+( [a-z’]+)+[.!?]?")


def nodes(folder, kind):
    trees = (ast.parse(path.read_bytes()) for path in (SOURCE / folder).rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def test_every_phrase_can_be_filled_and_is_wholly_translated():
    makers = {"Phrase": Phrase, "Plural": Plural}
    calls = [call for call in nodes("", ast.Call) if getattr(call.func, "id", "") in makers]
    literal = [call for call in calls if all(isinstance(a, ast.Constant) for a in call.args)]
    assert len(literal) > 800
    for call in literal:
        forms = [argument.value for argument in call.args]
        if forms[-1] in AS_THEY_ARE:
            continue
        names = {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}
        phrase, blanks = makers[call.func.id](*forms), dict.fromkeys(names, 7)
        with speaking(Pseudo()):
            if isinstance(phrase, Plural):
                blanks.pop("count", None)
                said = [phrase(count, **blanks) for count in (1, 2)]
            else:
                said = [phrase(**blanks)]
        assert [word for text in said for word in untranslated(text)] == []


@pytest.mark.parametrize("folder", ["ui/screens", "ui/toolkit", "match", "review", "storage"])
def test_no_sentence_is_left_in_the_code(folder):
    documenting = {
        (n.lineno, n.value.value)
        for n in nodes(folder, ast.Expr)
        if isinstance(n.value, ast.Constant)
    }
    texts = {(n.lineno, n.value) for n in nodes(folder, ast.Constant) if isinstance(n.value, str)}
    compared = {getattr(n.comparators[0], "value", None) for n in nodes(folder, ast.Compare)}
    left = {text for _, text in texts - documenting if SENTENCE.fullmatch(text)}
    assert left - compared == set()


def test_the_viewer_is_a_seat_whatever_anyone_is_called():
    cast = cast_of([Player("Ann"), Player("You"), Player("{name}")], viewer=0)
    assert [WINS(who) for who in cast] == ["You win!", "You wins!", "{name} wins!"]


def test_a_long_name_is_not_cut_between_a_letter_and_its_marks():
    assert short_name("a" * 14 + "प्रिया") == "a" * 14 + "…"
