from random import Random

import pytest
import regex

from bsgame.ui.toolkit.text_buffer import Reach, TextBuffer

MARKED = ["प्रि", "مُ", "שָׂ", "q\u0323\u0301", "👩\u200d🎓", "🇮🇳"]


@pytest.mark.parametrize("letter", MARKED)
def test_a_letter_and_its_marks_go_together(letter):
    entry = TextBuffer("", 40)
    for character in f"a{letter}":
        entry.type(character)
    entry.move(forwards=False, extend=True)
    assert entry.selected == letter
    entry.move(forwards=True)
    entry.erase()
    assert entry.text == "a"


@pytest.mark.parametrize("letter", MARKED)
def test_the_limit_takes_a_whole_letter_or_none(letter):
    entry = TextBuffer("", len(letter))
    entry.paste(f"a{letter}")
    assert entry.text == "a"


def test_typing_into_a_full_field_pushes_nothing_out():
    entry = TextBuffer("qqqq", 4)
    entry.place(2)
    for typed in ("x", "\u0301"):
        entry.type(typed)
    assert (entry.text, entry.caret) == ("qqqq", 2)


def test_a_run_of_typing_is_undone_at_once_back_to_the_suggestion():
    entry = TextBuffer("You", 40, fresh=True)
    for character in "Ann":
        entry.type(character)
    entry.undo()
    assert (entry.selected, entry.fresh) == ("You", True)


def test_other_kinds_of_space_are_typed_as_spaces():
    entry = TextBuffer("", 40)
    entry.type("田中\u3000花\u00a0子")
    assert entry.text == "田中 花 子"


@pytest.mark.parametrize("seed", range(10))
def test_any_editing_keeps_the_limit_and_whole_letters_and_can_be_undone(seed):
    rng, entry = Random(seed), TextBuffer("You", 12, fresh=True)
    pieces = [*MARKED, *"".join(MARKED), *"ae \n\0\ud800\u202e", "한", "\u1100", "\u1161"]
    edits = [
        lambda: entry.type(rng.choice(pieces)),
        lambda: entry.paste("".join(rng.choices(pieces, k=4))),
        lambda: entry.erase(rng.random() < 0.5, rng.choice(list(Reach))),
        lambda: entry.move(rng.random() < 0.5, rng.choice(list(Reach)), rng.random() < 0.5),
        lambda: entry.place(rng.randrange(14), rng.random() < 0.5),
        lambda: entry.select_word(rng.randrange(14)),
        entry.undo,
        entry.redo,
    ]
    for edit in rng.choices(edits, k=200):
        edit()
        between = {0, *(letter.end() for letter in regex.finditer(r"\X", entry.text))}
        assert len(entry.text) <= 12 and {entry.anchor, entry.caret} <= between
        assert entry.text.replace("\u200d", "").isprintable()
    for _ in range(200):
        entry.undo()
    assert entry.text == "You"
