"""Making a person, or renaming, merging or removing one."""

from collections.abc import Callable
from functools import partial

from bsgame.model.seating import ALL_FACES, is_default_name
from bsgame.text import people as words
from bsgame.text.names import full_name, short_name
from bsgame.ui import art
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.common.parts import draw_done, face_of
from bsgame.ui.screens.people.choosing import ChoosePersonScene
from bsgame.ui.screens.people.naming import Naming, draw_sitter
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit.geometry import Box, cut_bottom, cut_cells, cut_left, cut_right, cut_top
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, beside_close, button, dialog, scrolling

# A button's id, label, icon and action.
_Deed = tuple[str, str, str, Callable[[], object]]


def choose_lone_player(app: App) -> None:
    """A newcomer, who has nobody to choose from, is asked for their own name."""

    def choose(who: str) -> None:
        with app.store.changing_people() as people:
            people.playing = who
        app.scene.on_shown()

    listed, now = app.store.people().listed, app.store.lone_player()
    if len(listed) < 2 and is_default_name(now.name):
        app.push(PersonScene(app, now.person))
    else:
        add = partial(app.push, PersonScene(app, on_made=choose))
        app.push(ChoosePersonScene(app, words.WHO_IS_PLAYING(), listed, choose, now.person, add))


class PersonScene(Scene):
    """With no `who` it makes somebody. A name and face are taken however it is closed."""

    overlay = True

    def __init__(
        self, app: App, who: str | None = None, on_made: Callable[[str], object] = lambda _: None
    ) -> None:
        super().__init__(app)
        self._who, self._on_made, self._people = who, on_made, app.store.people()
        self._others = {other: p for other, p in self._people.listed.items() if other != who}
        if who is None:
            worn = [person.face for person in self._others.values()]
            self._given, self._face = "", min(ALL_FACES, key=worn.count)
        else:
            person = self._people.people[who]
            self._given, self._face = person.name, face_of(person)
        self._naming = Naming(self, self._given)

    @property
    def _is_taken(self) -> bool:
        return self._people.called(self._naming.typed or "") in self._others

    @property
    def _name(self) -> str:
        return self._given if self._is_taken else self._naming.typed or self._given

    def on_closed(self) -> None:
        with self.app.store.changing_people() as people:
            made = people.add(self._name, self._face) if self._name and not self._who else None
            if self._who and (person := people.listed.get(self._who)):
                person.name, person.face = self._name, self._face
        if made:
            self._on_made(made)

    def draw(self, ui: GameFrame) -> None:
        title = words.SOMEONE_NEW() if self._others and not self._who else words.NAME_AND_FACE()
        body = dialog(ui, 1060, 600, title, self.app.pop)
        note = words.SOMEBODY_ELSES() if self._is_taken else ""
        choose_face, deeds = partial(setattr, self, "_face"), self._deeds()
        if ui.compact:
            draw_done(ui, beside_close(ui, body, 160), self.app.pop)
            with scrolling(ui, "person", body) as content:
                self._naming.draw(ui, content, note, self._face, choose_face)
                cut_top(content, 8)
                _draw_deeds(ui, deeds, cut_cells(content, len(deeds), 340, 52))
            return
        footer = cut_bottom(body, 56, 14)
        draw_sitter(ui, cut_left(body, 310, 28), full_name(self._name), self._face, art.Mood.HAPPY)
        self._naming.draw(ui, body, note, self._face, choose_face)
        draw_done(ui, cut_right(footer, 220), self.app.pop)
        _draw_deeds(ui, deeds, [cut_left(footer, 310, 28), cut_left(footer, 340)])

    def _deeds(self) -> list[_Deed]:
        if not self._who:
            return []
        remove = ("remove", words.REMOVE(), "trash", partial(self._remove, self._who))
        merge = ("merge", words.MERGE_INTO(), "person", partial(self._merge_with_whom, self._who))
        return [remove, merge] if self._others else [remove]

    def _merge_with_whom(self, who: str) -> None:
        merge = partial(self._merge, who)
        self.app.push(ChoosePersonScene(self.app, words.MERGE_INTO_WHOM(), self._others, merge))

    def _merge(self, who: str, into: str) -> None:
        def merge() -> None:
            with self.app.store.changing_people() as people:
                people.merge(who, into)

        names = {"name": short_name(self._given), "kept": short_name(self._others[into].name)}
        question, warning = words.ASK_TO_MERGE(), words.MERGING(**names)
        self._ask(question, warning, words.MERGE(), merge)

    def _remove(self, who: str) -> None:
        question, warning = words.ASK_TO_REMOVE(), words.REMOVING(name=short_name(self._given))
        self._ask(question, warning, words.YES_REMOVE(), partial(self.app.store.remove_person, who))

    def _ask(self, question: str, warning: str, yes: str, change: Callable[[], None]) -> None:
        def agree() -> None:
            change()
            self.app.pop()

        answers = [Answer(yes, agree, Style.DANGER), Answer(words.CANCEL())]
        self.app.push(ConfirmScene(self.app, question, warning, answers))


def _draw_deeds(ui: GameFrame, deeds: list[_Deed], places: list[Box]) -> None:
    for (name, label, icon, press), place in zip(deeds, places, strict=False):
        button(ui, name, place, label, press, icon=icon, size=Size.BODY)
