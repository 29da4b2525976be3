"""A line of text being edited: its caret, its selection and its history."""

import unicodedata
from collections import deque
from enum import Enum, auto
from itertools import pairwise

from bsgame.ui.toolkit.letters import boundaries, cut_to, is_shown
from bsgame.ui.toolkit.render import direction

_UNDO_STEPS = 100
# No more than this is read of anything typed or pasted.
_MOST_READ = 1000

_State = tuple[str, int, int, bool]


class Reach(Enum):
    LETTER = auto()
    WORD = auto()
    LINE = auto()


class TextBuffer:
    """At most `limit` characters. The selection runs from `anchor` to `caret`, between letters.

    While `fresh`, the text is only a suggestion. It starts selected, so typing replaces it.
    """

    def __init__(self, text: str, limit: int, fresh: bool = False) -> None:
        self.text, self.limit, self.fresh = text, limit, fresh
        self.anchor, self.caret = 0 if fresh else len(text), len(text)
        # What an input method is putting together, in place of the selection.
        self.composing, self.composing_caret = "", 0
        self._undone: list[_State] = []
        self._done: deque[_State] = deque(maxlen=_UNDO_STEPS)
        # Where typing left off. Going on from there is the same step to undo.
        self._typed_until: _State | None = None

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.selection)]

    @property
    def runs_leftwards(self) -> bool:
        return direction.runs_leftwards(self.text)

    def type(self, typed: str) -> None:
        self.composing = ""
        self._insert(typed, same_step=self._state == self._typed_until)
        self._typed_until = self._state

    def paste(self, pasted: str) -> None:
        self._insert(" ".join(filter(None, pasted[:_MOST_READ].expandtabs(1).splitlines())))

    def compose(self, text: str, caret: int) -> None:
        self.composing = _cleaned(text)
        self.composing_caret = max(0, min(caret, len(self.composing)))

    def erase(self, forwards: bool = False, reach: Reach = Reach.LETTER) -> None:
        """The selection, or else that far from the caret."""
        start, end = self.selection
        if start == end:
            start, end = sorted((start, self._next(forwards, reach)))
        self._change(self.text[:start], self.text[end:])

    def move(self, forwards: bool, reach: Reach = Reach.LETTER, extend: bool = False) -> None:
        if self.selected and reach is Reach.LETTER and not extend:
            self.place(self.selection[forwards])
        else:
            self.place(self._next(forwards, reach), extend)

    def place(self, index: int, extend: bool = False) -> None:
        self.caret = next((at for at in boundaries(self.text) if at >= index), len(self.text))
        if not extend:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self, index: int) -> None:
        reached = (word for word in self._words() if word[1] >= index)
        self.anchor, self.caret = next(reached, (0, len(self.text)))

    def undo(self) -> None:
        if self._done:
            self._undone.append(self._state)
            self._restore(self._done.pop())

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._state)
            self._restore(self._undone.pop())

    @property
    def _state(self) -> _State:
        return self.text, self.anchor, self.caret, self.fresh

    def _restore(self, state: _State) -> None:
        self.text, self.anchor, self.caret, self.fresh = state
        self._typed_until = None

    def _insert(self, typed: str, same_step: bool = False) -> None:
        start, end = self.selection
        before, after, added = self.text[:start], self.text[end:], _cleaned(typed)
        # Space opens a field as well, and its text arrives after the field is open.
        if not before and not after:
            added = added.lstrip()
        head = cut_to(unicodedata.normalize("NFC", before + added), self.limit - len(after))
        if added and head != before and len(head) >= len(before):
            self._change(head, after, same_step)

    def _change(self, head: str, tail: str, same_step: bool = False) -> None:
        """The caret goes between the two."""
        if head + tail != self.text or self.fresh:
            if not (same_step and self._done):
                self._done.append(self._state)
            self._undone.clear()
        self.text, self.fresh = head + tail, False
        self.place(len(head))

    def _next(self, forwards: bool, reach: Reach) -> int:
        stops = []
        if reach is Reach.LETTER:
            stops = boundaries(self.text)
        elif reach is Reach.WORD:
            stops = [word[forwards] for word in self._words()]
        if forwards:
            return min((at for at in stops if at > self.caret), default=len(self.text))
        return max((at for at in stops if at < self.caret), default=0)

    def _words(self) -> list[tuple[int, int]]:
        words: list[tuple[int, int]] = []
        for start, end in pairwise(boundaries(self.text)):
            if self.text[start].isalnum() or self.text[start] in "'’":
                goes_on = words and words[-1][1] == start
                words.append((words.pop()[0] if goes_on else start, end))
        return words


def _cleaned(typed: str) -> str:
    spaced = (" " if unicodedata.category(c) == "Zs" else c for c in typed[:_MOST_READ])
    return "".join(filter(is_shown, spaced))
