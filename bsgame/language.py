"""Phrases: English that is looked up in a gettext catalogue each time that it is said.

A phrase is a whole sentence or label with named blanks. What fills a blank is never read as a
format, so a player's text stays text.

A translation may go on to give other forms of itself, as in `два|f=две`. The sentence that it
lands in asks for one by name, as in `{n:f}`. That is all the grammar that the code knows.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from gettext import NullTranslations
from string import Formatter

_catalogue = NullTranslations()


def speak(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def speaking(catalogue: NullTranslations) -> Iterator[None]:
    before = _catalogue
    speak(catalogue)
    try:
        yield
    finally:
        speak(before)


@dataclass(frozen=True, slots=True)
class Phrase:
    """`context` tells apart two meanings of the same English, such as "Play"."""

    english: str
    context: str | None = None

    def __call__(self, /, **blanks: object) -> str:
        if self.context is None:
            return _filled(_catalogue.gettext(self.english), blanks)
        return _filled(_catalogue.pgettext(self.context, self.english), blanks)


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
        return _filled(form, {**blanks, "count": count})


class _Inflected(str):
    forms: dict[str, str]


class _Grammar(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if not format_spec.isalpha():
            return format(value, format_spec)
        forms = value.forms if isinstance(value, _Inflected) else {}
        return forms.get(format_spec, str(value))


def _filled(message: str, blanks: Mapping[str, object]) -> str:
    if "|" not in message:
        # Most messages ask for no form, and the built-in is several times quicker.
        return (
            _Grammar().vformat(message, (), blanks)
            if ":" in message
            else message.format_map(blanks)
        )
    plain, *others = (_filled(part, blanks) for part in message.split("|"))
    words = _Inflected(plain)
    words.forms = {name: form for name, _, form in (other.partition("=") for other in others)}
    return words
