"""What is said and noted in the middle of the table, on as few lines as will hold it."""

from bsgame.core import Claim
from bsgame.text import table as words
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.beats import Speech
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.status import Note
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_left, cut_right, cut_top, inset, snug
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import cut_paragraph, scrolling

_TAIL, _MARGIN, _BETWEEN = 5, 10, 12
_TITLE = 26


def draw_bubbles(shown: TableFrame, covered: Box) -> None:
    """Where two would collide the remark wins: a claim is also written under its cards."""
    taken = [covered]
    for speech in (shown.beat.remark, shown.beat.speech):
        if speech and (box := _bubble(shown, speech)).collidelist(taken) < 0:
            taken.append(box)
            _draw_bubble(shown, speech, box)


def _parts(shown: TableFrame, speech: Speech) -> tuple[float, str]:
    """The width of the words that count, or 0 if the aside leaves no room; and the aside."""
    ui, aside = shown.ui, words.QUOTED(line=speech.aside) if speech.aside else ""
    said = ui.text_width(speech.words, Size.SUBHEAD, Face.DISPLAY) if speech.words else 0
    both = said + _BETWEEN + ui.text_width(aside, Size.SMALL, Face.ITALIC) + 2 * _MARGIN
    return said if both <= shown.layout.note.w or not aside else 0, aside


def _bubble(shown: TableFrame, speech: Speech) -> Box:
    ui, middle, (said, aside) = shown.ui, shown.layout.note, _parts(shown, speech)
    (x, y), (_, down) = shown.layout.mouth_of(speech.seat)
    natural = said + (ui.text_width(aside, Size.SMALL, Face.ITALIC) + _BETWEEN if aside else 0)
    width = min(middle.w, snug(natural + 2 * _MARGIN))
    lines = ui.paragraph_height(aside, width - 2 * _MARGIN, Size.SMALL, Face.ITALIC)
    height = max(lines + 1, 26 if middle.h < 70 else 32)
    box = box_at((x, y + down * (_TAIL + height / 2)), width, height)
    return box.clamp(Box(middle.x, 0, middle.w, ui.height))


def _draw_bubble(shown: TableFrame, speech: Speech, box: Box) -> None:
    ui, (said, aside) = shown.ui, _parts(shown, speech)
    (x, y), (_, down) = shown.layout.mouth_of(speech.seat)
    fill, ink = (palette.RED, palette.CREAM) if speech.shouted else (palette.CREAM, palette.INK)
    tail = ui.picture(paint.pointer, ui.px(4 * _TAIL), (0, -down), ui.fill(fill))
    ui.put(tail, (x, y + down * (_TAIL + 2)))
    ui.panel(box, fill, radius=12)
    inner = inset(box, _MARGIN, 0)
    if said:
        line = cut_left(inner, said + _BETWEEN / 2) if aside else inner
        ui.text(speech.words, line, Size.SUBHEAD, ink, face=Face.DISPLAY, align="centre")
    if aside:
        inner.y += (box.h - ui.paragraph_height(aside, inner.w, Size.SMALL, Face.ITALIC)) / 2
        ui.paragraph(aside, inner, Size.SMALL, ink, face=Face.ITALIC, align="centre")


def note_box(shown: TableFrame, note: Note) -> Box:
    """A note with more than a title takes the middle's whole width, and if need be its height."""
    ui, middle = shown.ui, shown.layout.note
    if not note.text:
        width = snug(ui.text_width(note.title, Size.BODY, Face.BOLD) + 2 * _MARGIN + 28)
        return Box(middle.right - width, middle.y + 1, width, _TITLE + 2)
    lines = ui.paragraph_height(note.text, middle.w - 2 * _MARGIN, Size.SMALL)
    height = min(middle.h, _TITLE + lines + 8)
    return Box(middle.x, middle.y + 2, middle.w, height - 2)


def hides_labels(shown: TableFrame, note: Box) -> bool:
    return bool(note) and note.bottom > shown.layout.own.top


def draw_note(shown: TableFrame, note: Note) -> None:
    """Where it hides the labels on the table, it repeats what they say of an open claim."""
    ui, box, claim = shown.ui, note_box(shown, note), shown.view.phase
    accent, ink = (palette.RED, palette.INK) if note.loud else (palette.GOLD, palette.CREAM)
    ui.panel(box, palette.CREAM if note.loud else palette.PANEL, outline=palette.GOLD, radius=10)
    inner = inset(box, _MARGIN, 2 if note.text else 1)
    header = cut_top(inner, _TITLE)
    ui.icon(note.icon, cut_left(header, 22, 6).center, 22, accent)
    title = ui.text(note.title, header, Size.BODY, accent, face=Face.BOLD)
    if not note.text:
        return
    if isinstance(claim, Claim) and hides_labels(shown, box):
        doubted = words.DOUBTED(claim=words.spoken(claim.count, claim.rank))
        for label in (doubted, words.AT_STAKE(shown.view.pile)):
            width = ui.text_width(label, Size.BODY, Face.BOLD)
            if header.right - width > title.right + _BETWEEN:
                ui.text(label, cut_right(header, width, _BETWEEN), Size.BODY, ink, face=Face.BOLD)
    if ui.paragraph_height(note.text, inner.w, Size.SMALL) <= inner.h + 1:
        ui.paragraph(note.text, inner, Size.SMALL, ink)
    else:
        with scrolling(ui, "note", inset(inner, 0, 5)) as content:
            cut_paragraph(ui, note.text, content, Size.SMALL, ink, gap=0)
