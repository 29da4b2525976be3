"""A frame as a screen reader meets it: a title, lines of text, and named controls."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bsgame.ui.shell.reader.link import Bounds, Item
from bsgame.ui.toolkit.canvas import Written
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.widgets.buttons import with_key


class Outline(NamedTuple):
    title: str
    items: tuple[Item, ...] = ()

    @property
    def texts(self) -> list[str]:
        return [item.name for item in self.items if item.role is None]

    def control(self, key: str | None) -> Item | None:
        return next((item for item in self.items if item.role and item.key == key), None)


def outline_of(ui: Frame) -> Outline:
    """Text that is written on a control is part of its name. The first heading is the title."""
    controls = [control for control in ui.added if control.role is not Role.PANE]
    written_on: dict[str, list[str]] = {control.id: [] for control in controls}
    loose = []
    for line in _passages(ui):
        if owner := _control_under(line, controls):
            written_on[owner.id].append(line.text)
        else:
            loose.append(line)
    title = next((line for line in loose if line.heads), None)
    named = [_named(ui, control, written_on[control.id]) for control in controls]
    labels = {c.label.casefold() for c in controls if c.role not in (Role.BUTTON, Role.OPTION)}
    rows = _rows(line for line in loose if line is not title)
    # A heading over a control that has the same name would only be heard twice.
    texts = [
        Item(f"text {index}", None, _spoken(words), bounds=_bounds(ui, box))
        for index, (words, box) in enumerate(rows)
        if words.casefold() not in labels
    ]
    return Outline(title.text if title else "", (*texts, *{i.key: i for i in named}.values()))


def _passages(ui: Frame) -> Iterator[Written]:
    """Each paragraph is made whole again. A tip only repeats the name of a control."""
    lines = (line for line in ui.written if not ui.tip or line.text != ui.tip[0])
    for passage, run in groupby(lines, lambda line: line.passage):
        first, *rest = run
        if passage:
            yield first._replace(text=" ".join(passage.split()))
        else:
            yield from (first, *rest)


def _control_under(line: Written, controls: Sequence[Control]) -> Control | None:
    point = line.box.center
    under = (control for control in controls if control.box.collidepoint(point))
    # What is scrolled away lies on nothing but what is scrolled away with it.
    with_it = (c for c in under if c.covers(point) == line.in_sight)
    return min(with_it, key=lambda control: control.box.w * control.box.h, default=None)


def _named(ui: Frame, control: Control, written: Sequence[str]) -> Item:
    entry, role = control.entry, control.role
    is_field = role is Role.TEXT_FIELD
    parts = [control.label]
    if control.value and not is_field and role is not Role.SWITCH:
        parts.append(control.value)
    key = ui.key_label(control.command) if control.command else ""
    for text in () if is_field or role is Role.ITEM else written:
        if text != key and text.casefold() not in " ".join(parts).casefold():
            parts.append(text)
    return Item(
        control.id,
        # What takes no input and no focus is only there to be read.
        None if role is Role.STATUS and not control.focusable else role,
        with_key(ui, _spoken(", ".join(parts)), control.command),
        control.selected,
        (entry.text, entry.anchor, entry.caret) if entry and is_field else None,
        control.group,
        control.enabled,
        control.focusable,
        _bounds(ui, control.box),
    )


def _rows(lines: Iterable[Written]) -> Iterator[tuple[str, Box]]:
    """What is written side by side, one after the other, is one line, read from its left."""
    rows: list[list[Written]] = []
    for line in lines:
        last = rows[-1][-1] if rows else None
        if (
            last
            and not (line.heads or line.passage or last.passage)
            and abs(line.box.centery - last.box.centery) < line.box.h / 2
        ):
            rows[-1].append(line)
        else:
            rows.append([line])
    for row in rows:
        row.sort(key=lambda line: line.box.x)
        yield ", ".join(line.text for line in row), row[0].box.unionall([w.box for w in row])


def _spoken(words: str) -> str:
    """A reader would say "middle dot"."""
    return words.replace(" · ", ", ")


def _bounds(ui: Frame, box: Box) -> Bounds:
    return ui.px(box.left), ui.px(box.top), ui.px(box.right), ui.px(box.bottom)
