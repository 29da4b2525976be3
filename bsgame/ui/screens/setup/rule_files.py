"""Rule sets as files: importing one, exporting one, and finding their folder."""

from collections.abc import Callable
from functools import partial

from bsgame.core import InputError, Rules
from bsgame.storage.exchange import Found, export_rule_set, rule_sets_to_hand
from bsgame.storage.rule_sets import RULES
from bsgame.text import rule_files as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.file_manager import show_folder
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, columns, cut_bottom, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    button,
    cut_paragraph,
    dialog,
    fitted_paragraph,
    heading,
    scrolling,
    tile,
)

_ROW, _GAP = 56, 8
_MOST_IN_SIGHT = 4


class RuleFilesScene(Scene):
    overlay = True

    def __init__(
        self, app: App, name: str, rules: Rules, take: Callable[[str, Rules], object]
    ) -> None:
        """`name` and `rules` are the set in the editor, and `take` imports another."""
        super().__init__(app)
        self._name, self._rules, self._take = name, rules, take
        self._found = rule_sets_to_hand()

    def draw(self, ui: GameFrame) -> None:
        in_sight = min(len(self._found), _MOST_IN_SIGHT) * (_ROW + _GAP)
        body = dialog(ui, 800, 300 + in_sight, words.TITLE(), self.app.pop)
        export, folder = columns(cut_bottom(body, 58, 16), 2)
        how = words.CHOOSE_OR_DROP() if self._found else words.DROP()
        if ui.compact:
            with scrolling(ui, "found", body) as rows:
                heading(ui, words.IMPORT(), cut_top(rows, 26, 4))
                cut_paragraph(ui, how, rows, Size.BODY, palette.MUTED)
                self._draw_all_found(ui, rows)
        else:
            heading(ui, words.IMPORT(), cut_top(body, 26, 4))
            fitted_paragraph(ui, how, cut_top(body, 74, 8), Size.BODY, palette.MUTED)
            if self._found:
                with scrolling(ui, "found", body, len(self._found) * (_ROW + _GAP) - _GAP) as rows:
                    self._draw_all_found(ui, rows)
        button(ui, "export", export, words.EXPORT(), self._export, icon="save", default=True)
        button(ui, "folder", folder, words.SHOW_FOLDER(), self._show_folder, icon="folder")

    def _draw_all_found(self, ui: GameFrame, box: Box) -> None:
        for index, found in enumerate(self._found):
            self._draw_found(ui, index, found, cut_top(box, _ROW, _GAP))

    def _draw_found(self, ui: GameFrame, index: int, found: Found, row: Box) -> None:
        take = partial(self._import, found)
        tile(ui, f"found.{index}", row, take, label=words.IMPORT(), value=found.name)
        row = inset(row, 16, 0)
        ui.icon("plus", cut_right(row, 24, 12).center, 22, palette.GOLD)
        name, file = columns(row, 2)
        with ui.verbatim():
            ui.text(found.name, name, Size.BODY, face=Face.BOLD, may_cut=True)
            ui.text(found.path.name, file, Size.SMALL, palette.MUTED, align="right", may_cut=True)

    def _import(self, found: Found) -> None:
        self.app.pop()
        self._take(found.name, found.rules)

    def _export(self) -> None:
        try:
            path = export_rule_set(self._name, self._rules)
        except InputError as error:
            self.app.notify(words.NOT_EXPORTED(fault=error))
        else:
            self.app.pop()
            self.app.notify(words.EXPORTED(path=path))

    def _show_folder(self) -> None:
        if not show_folder(folder := self.app.store.folder / RULES):
            self.app.notify(words.NO_FILE_MANAGER(path=folder))
