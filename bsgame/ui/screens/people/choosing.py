"""The people as tiles, and a dialog that asks for one of them."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import partial
from math import ceil

from bsgame.model.people import Person
from bsgame.text import people as words
from bsgame.text.names import full_name
from bsgame.ui import art
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.parts import face_of
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box, cut_bottom, cut_cells, grid, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import dialog, fitted_text, scrolling, tile

_ACROSS, _HEIGHT, _GAP = 4, 132, 8


def face_tile(
    ui: GameFrame,
    name: str,
    box: Box,
    face: str,
    label: str,
    choose: Callable[[], object],
    *,
    chosen: bool,
    taken: bool = False,
    default: bool = False,
    may_cut: bool = False,
) -> None:
    state = words.SEATED() if taken else ""
    tile(
        ui,
        name,
        box,
        choose,
        label=label,
        value=state,
        chosen=chosen,
        enabled=not taken,
        default=default,
    )
    inner = inset(box, 6, 8)
    caption = inset(cut_bottom(inner, 24, 2), -4, 0)
    head = ui.picture(art.head_icon, face, ui.px(min(inner.size) - 4))
    ui.put(head, inner.center, 0.3 if taken else 1)
    ink = palette.GOLD if chosen else palette.FAINT if taken else palette.CREAM
    if may_cut:
        ui.text(label, inset(caption, 6, 0), Size.SMALL, ink, align="centre", may_cut=True)
    else:
        fitted_text(ui, state or label, caption, Size.SMALL, ink, align="centre")
    if chosen:
        ui.icon("check", (box.right - 15, box.top + 15), 16, palette.GOLD)


def draw_people(
    ui: GameFrame,
    box: Box,
    people: Mapping[str, Person],
    choose: Callable[[str], object],
    chosen: str | None = None,
    add: Callable[[], object] | None = None,
    seated: Collection[str | None] = (),
) -> None:
    """On a compact page, which does the scrolling, they are cut off the top of `box`."""
    with _places(ui, box, len(people) + bool(add)) as places:
        for index, (who, person) in enumerate(people.items()):
            face_tile(
                ui,
                f"person.{index}",
                places[index],
                face_of(person),
                full_name(person.name),
                partial(choose, who),
                chosen=who == chosen,
                taken=who != chosen and who in seated,
                default=who == chosen,
                may_cut=True,
            )
        if add:
            tile(ui, "new", places[len(people)], add, label=words.SOMEONE_NEW())
            inner = inset(places[len(people)], 6, 8)
            caption = cut_bottom(inner, 24, 2)
            fitted_text(ui, words.SOMEONE_NEW(), caption, Size.SMALL, palette.CREAM, align="centre")
            ui.icon("plus", inner.center, 44, palette.GOLD)


@contextmanager
def _places(ui: GameFrame, box: Box, count: int) -> Iterator[list[Box]]:
    if ui.compact:
        yield cut_cells(box, max(count, 3), 170, 104, _GAP)
        return
    down = _rows(count)
    with scrolling(ui, "people", box, down * (_HEIGHT + _GAP) - _GAP) as content:
        yield grid(content, _ACROSS, down, _GAP)


class ChoosePersonScene(Scene):
    """An answer closes it first."""

    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        people: Mapping[str, Person],
        choose: Callable[[str], object],
        chosen: str | None = None,
        add: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._people, self._chosen = title, people, chosen
        self.controls.seeking = True
        self._choose = partial(self._answer, choose)
        self._add = partial(self._answer, add) if add else None

    def draw(self, ui: GameFrame) -> None:
        down = min(4, _rows(len(self._people) + bool(self._add)))
        body = dialog(ui, 760, 108 + down * (_HEIGHT + _GAP), self._title, self.app.pop)
        with scrolling(ui, "people", body) if ui.compact else nullcontext(body) as content:
            draw_people(ui, content, self._people, self._choose, self._chosen, self._add)

    def _answer(self, then: Callable[..., object], *who: str) -> None:
        self.app.pop()
        then(*who)


def _rows(tiles: int) -> int:
    return max(1, ceil(tiles / _ACROSS))
