"""The version, the data folder, and the licences of what the game is built on."""

import re
import textwrap
from functools import partial

from bsgame import __version__
from bsgame.licences import licences
from bsgame.text import title as words
from bsgame.text.shouts import game_title
from bsgame.ui import art
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.parts import scrolling_board
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import cut_paragraph, heading, page, scrolling, stepper, tile

_ROW = 46
_PATH_LETTERS, _PATH_LINES = 36, 4
# A shorter line ends where its author meant it to; a longer one only ran out of room.
_FULL_LINE = 56


class AboutScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._licences = licences()
        self._show(0)

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, words.ABOUT(), self.app.pop)
        if ui.compact:
            self._draw_compact(ui, body)
            return
        side = cut_left(body, 440, 20)
        decor.board(ui, side)
        side = inset(side, 22, 20)
        self._draw_game(ui, side)
        self._draw_list(ui, side)
        decor.board(ui, body)
        if self._licences:
            with ui.verbatim():
                self._draw_licence(ui, inset(body, 24, 20))

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        with scrolling_board(ui, body) as content:
            self._draw_game(ui, content)
            if not self._licences:
                return
            heading(ui, words.LICENCES(), cut_top(content, 26, 8))
            names = {
                n: f"{each.name} {each.version}".strip() for n, each in enumerate(self._licences)
            }
            place = cut_top(content, 50, 10)
            with ui.verbatim():
                stepper(ui, "licence", place, names, self._shown, self._show, label=words.LICENCE())
                cut_paragraph(ui, self._text, content, Size.SMALL, palette.MUTED)

    def _show(self, index: int) -> None:
        self._shown = index
        self._text = _reflowed(self._licences[index].text) if self._licences else ""
        self.controls.scrolled.pop("text", None)

    def _draw_game(self, ui: GameFrame, box: Box) -> None:
        header = cut_top(box, 84, 14)
        ui.put(ui.picture(art.app_icon, ui.px(84)), cut_left(header, 84, 16).center)
        title = game_title(ui.settings.shout)
        ui.text(title, cut_top(header, 52), Size.TITLE, palette.GOLD, face=Face.DISPLAY)
        ui.text(words.VERSION(version=__version__), header, Size.BODY, palette.MUTED)
        credit = words.SOUND_CREDIT()
        room = cut_top(box, ui.paragraph_height(credit, box.w, Size.CAPTION), 12)
        ui.paragraph(credit, room, Size.CAPTION, palette.MUTED)
        heading(ui, words.DATA_FOLDER(), cut_top(box, 26))
        path = textwrap.wrap(str(self.app.store.folder), _PATH_LETTERS, max_lines=_PATH_LINES)
        with ui.verbatim():
            for line in path:
                ui.text(line, cut_top(box, 26), Size.SMALL, may_cut=True)
        cut_top(box, 12)

    def _draw_list(self, ui: GameFrame, box: Box) -> None:
        heading(ui, words.LICENCES(), cut_top(box, 26, 8))
        with scrolling(ui, "list", box, len(self._licences) * _ROW - 6) as content, ui.verbatim():
            for index, licence in enumerate(self._licences):
                row = cut_top(content, _ROW - 6, 6)
                show, chosen = partial(self._show, index), index == self._shown
                label, name = words.LICENCE(), licence.name
                tile(
                    ui,
                    f"licence.{index}",
                    row,
                    show,
                    label=label,
                    value=name,
                    chosen=chosen,
                    default=chosen,
                )
                row = inset(row, 14, 0)
                ui.text(
                    licence.version,
                    cut_right(row, 80, 8),
                    Size.CAPTION,
                    palette.MUTED,
                    align="right",
                )
                ui.text(name, row, Size.SMALL, face=Face.BOLD if chosen else Face.TEXT)

    def _draw_licence(self, ui: GameFrame, box: Box) -> None:
        ui.text(
            self._licences[self._shown].name, cut_top(box, 40, 14), Size.SUBHEAD, face=Face.DISPLAY
        )
        width = box.w - 34
        with scrolling(
            ui, "text", box, ui.paragraph_height(self._text, width, Size.SMALL)
        ) as content:
            ui.paragraph(
                self._text, Box(content.topleft, (width, content.h)), Size.SMALL, palette.MUTED
            )


def _reflowed(text: str) -> str:
    """Licences are wrapped for a terminal, and ruled with rows of dashes."""
    lines = [" ".join(re.sub(r"[-=*_~]{8,}", "", line).split()) for line in text.splitlines()]
    joined = "".join(
        line + (" " if len(line) >= _FULL_LINE and following else "\n")
        for line, following in zip(lines, [*lines[1:], ""], strict=False)
    )
    return re.sub(r"\n{3,}", "\n\n", joined).strip()
