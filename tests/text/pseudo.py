"""A pseudo-language: English with every vowel accented, and 35% longer.

A plain vowel on the screen is text that missed the catalogue. Text that is cut short will not fit
a real translation either.
"""

import re
from gettext import NullTranslations
from itertools import cycle, islice
from math import ceil

from bsgame.model.table import LONE_NAME, NUMBERED_NAMES
from bsgame.ui.toolkit.render.text import ELLIPSIS

_VOWELS = "aeiouyAEIOUY"
_ACCENTED = str.maketrans(_VOWELS, "áéíóúýÁÉÍÓÚÝ")
_GROWTH = 0.35
_BLANK = re.compile(r"(\{[^}]*\})")
AS_THEY_ARE = ("character", "card letter", "language tag")
_CARD = re.compile(r"\bA[CDHS]?\b")


class Pseudo(NullTranslations):
    def gettext(self, message):
        parts = _BLANK.split(message)
        letters = [list(part) for part in parts[::2]]
        vowels = [(part, at) for part in letters for at, c in enumerate(part) if c in _VOWELS]
        for part, at in islice(cycle(vowels), ceil(_GROWTH * sum(map(len, letters)))):
            part[at] += part[at][0].lower()
        parts[::2] = ["".join(part).translate(_ACCENTED) for part in letters]
        return "".join(parts)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return message if context in AS_THEY_ARE else self.gettext(message)

    def npgettext(self, context, one, many, count):
        return self.ngettext(one, many, count)


def untranslated(text, verbatim=()):
    """The English words in `text`, other than cards and what is `verbatim`, such as names."""
    own = sorted(set(verbatim) - {LONE_NAME, *NUMBERED_NAMES}, key=len, reverse=True)
    for name in own:
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", text, flags=re.IGNORECASE)
    words = re.findall(rf"\w+{ELLIPSIS}?", _CARD.sub("", text))
    cut_names = {word for word in words if word.endswith(ELLIPSIS)}
    cut_names = {w for w in cut_names if any(w[:-1].lower() in name.lower() for name in own)}
    return [word for word in words if set(word) & set(_VOWELS) and word not in cut_names]
