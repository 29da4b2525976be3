"""Phrases: English that is looked up in a gettext catalogue each time that it is said.

A phrase is a whole sentence or label with named blanks. What fills a blank is never read as a
format, so a player's text stays text.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from gettext import NullTranslations

_catalogue = NullTranslations()


@contextmanager
def speaking(catalogue: NullTranslations) -> Iterator[None]:
    global _catalogue
    before, _catalogue = _catalogue, catalogue
    try:
        yield
    finally:
        _catalogue = before


@dataclass(frozen=True, slots=True)
class Phrase:
    """`context` tells apart two meanings of the same English, such as "Play"."""

    english: str
    context: str | None = None

    def __call__(self, /, **blanks: object) -> str:
        if self.context is None:
            return _catalogue.gettext(self.english).format_map(blanks)
        return _catalogue.pgettext(self.context, self.english).format_map(blanks)


@dataclass(frozen=True, slots=True)
class Plural:
    """A phrase whose form depends on `{count}`."""

    one: str
    many: str
    context: str | None = None

    def __call__(self, count: int, /, **blanks: object) -> str:
        if self.context is None:
            form = _catalogue.ngettext(self.one, self.many, count)
        else:
            form = _catalogue.npgettext(self.context, self.one, self.many, count)
        return form.format(count=count, **blanks)
