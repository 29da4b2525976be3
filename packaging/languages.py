"""Brings each catalogue up to date with the English, compiles it, and lists its faults."""

import argparse
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from bsgame.catalogues import ENGLISH, LANGUAGES
from bsgame.talk.extraction import extract

ROOT = Path(__file__).resolve().parents[1]
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
# Scripts read the terminal, so it speaks English everywhere.
_TERMINAL = ("commands.py", "simulation.py", "self_test.py")
_MAKERS = {"Phrase": {1: (1,), 2: (1, (2, "c"))}, "Plural": {2: (1, 2), 3: (1, 2, (3, "c"))}}
_FORM = re.compile(r"[a-z]+=")


def template() -> Catalog:
    found = Catalog()
    code = (path for path in ROOT.glob("bsgame/**/*.py") if path.name not in _TERMINAL)
    data = (*ROOT.glob("assets/characters/*.toml"), *ROOT.glob("assets/lines/*.toml"))
    for path in (*sorted(code), *sorted(data)):
        if path.suffix == ".py":
            messages = extract_from_file("python", path, _MAKERS)  # type: ignore[arg-type]
        else:
            messages = extract_from_file(extract, path)  # type: ignore[arg-type]
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        for _, english, notes, context in messages:
            found.add(english, locations=place, auto_comments=notes, context=context)
    return found


def source_of(code: str) -> Path:
    return ROOT / "assets" / "languages" / f"{code}.po"


def updated(code: str, english: Catalog) -> Catalog:
    """What is translated already, in the order of the English and with nothing left over."""
    path = source_of(code)
    old = read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog(code)
    new = Catalog(code)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in (message.clone() for message in english if message.id):
        known = old.get(message.id, message.context)
        message.string = known.string if known and known.id == message.id else ""
        if message.pluralizable and not message.string:
            message.string = ("",) * new.num_plurals
        message.flags = set()
        new[message.id] = message
    return new


def files(catalogue: Catalog) -> dict[Path, bytes]:
    """The source, and what the game reads. Neither holds a date, so both can be checked."""
    header = (
        "Content-Type: text/plain; charset=utf-8\n"
        f"Language: {catalogue.locale_identifier}\nPlural-Forms: {catalogue.plural_forms}\n"
    )
    messages = [message for message in catalogue if message.id]
    head = Message("", header)
    source, compiled = BytesIO(), BytesIO()
    write_po(source, _Listed([head, *messages], catalogue), width=0, include_lineno=False)
    write_mo(compiled, _Listed([head, *filter(_is_translated, messages)], catalogue))
    path = source_of(str(catalogue.locale_identifier))
    return {path: source.getvalue(), path.with_suffix(".mo"): compiled.getvalue()}


def faults(catalogue: Catalog) -> Iterator[str]:
    messages = [message for message in catalogue if message.id]
    texts = [text for message in messages for text in _texts(message.string)]
    forms = {
        form[0][:-1]
        for text in texts
        for part in text.split("|")[1:]
        if (form := _FORM.match(part))
    }
    for message in messages:
        english = _texts(message.id)
        found = _faults_of(message, forms) if _is_translated(message) else ["not translated"]
        yield from (f"{english[0]!r}: {fault}" for fault in dict.fromkeys(found))


def _faults_of(message: Message, forms: set[str]) -> Iterator[str]:
    offered = {name for text in _texts(message.id) for name, _ in _blanks(text)}
    offered |= {"count"} if message.pluralizable else set()
    used: set[str] = set()
    for text in _texts(message.string):
        if not all(_FORM.match(part) for part in text.split("|")[1:]):
            yield "a form needs a name, as in |f=…"
        try:
            blanks = _blanks(text)
        except ValueError as error:
            yield str(error)
            return
        used |= {name for name, _ in blanks}
        yield from (
            f"no message has the form {s}" for _, s in blanks if s.isalpha() and s not in forms
        )
    yield from (f"there is no blank {{{name}}}" for name in sorted(used - offered))
    # A number may be put in words or in figures, and a character may drop a form of address.
    spare = {"count", "n", "number", "you"} if message.pluralizable else {"you"}
    yield from (f"it leaves out {{{name}}}" for name in sorted(offered - used - spare))


class _Listed(Catalog):
    """Babel's own header is full of dates and placeholders."""

    def __init__(self, messages: list[Message], like: Catalog) -> None:
        super().__init__(like.locale_identifier, header_comment="# See docs/languages.md.")
        self.mime_headers = [("Plural-Forms", like.plural_forms)]
        self._listed = messages

    def __iter__(self) -> Iterator[Message]:
        return iter(self._listed)


def _blanks(text: str) -> list[tuple[str, str]]:
    return [(name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None]


def _texts(either: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [either] if isinstance(either, str) else list(either or [""])


def _is_translated(message: Message) -> bool:
    return all(_texts(message.string))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=TRANSLATED, metavar="CODE")
    codes, english, found = parser.parse_args().codes, template(), []
    for code in codes:
        catalogue = updated(code, english)
        for path, content in files(catalogue).items():
            path.write_bytes(content)
        found += [f"{code}: {fault}" for fault in faults(catalogue)]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
