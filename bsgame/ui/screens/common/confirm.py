"""A question with a few answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bsgame.core import InputError
from bsgame.text.rules import sentence
from bsgame.text.widgets import OK
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import columns, cut_bottom
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, dialog, scrolling

_WIDTH = 660


class Answer(NamedTuple):
    label: str
    then: Callable[[], object] | None = None
    style: Style = Style.PLAIN


class ConfirmScene(Scene):
    """Any answer closes it first. The last answer has the focus, and Esc chooses none."""

    overlay = True

    def __init__(
        self, app: App, title: str, message: str, answers: Sequence[Answer], closable: bool = True
    ) -> None:
        super().__init__(app)
        self._title, self._message, self._answers = title, message[:600], answers
        self._close = app.pop if closable else None

    def draw(self, ui: GameFrame) -> None:
        # A compact dialog is narrower, and may need a bar for a long message.
        width = min(_WIDTH, ui.stage.w - 12) - (66 if ui.compact else 64)
        height = ui.paragraph_height(self._message, width, Size.BODY)
        body = dialog(ui, _WIDTH, height + (154 if ui.compact else 200), self._title, self._close)
        boxes = columns(cut_bottom(body, 58, 12), len(self._answers))
        with scrolling(ui, "message", body, height) as content:
            content.w = width
            ui.paragraph(self._message, content, Size.BODY, palette.MUTED)
        for index, (answer, box) in enumerate(zip(self._answers, boxes, strict=True)):
            choose, last = partial(self._choose, answer), box is boxes[-1]
            button(
                ui, f"answer.{index}", box, answer.label, choose, style=answer.style, default=last
            )

    def on_command(self, command: Command) -> None:
        """Esc belongs to the close button, where there is one."""

    def _choose(self, answer: Answer) -> None:
        self.app.pop()
        if answer.then:
            answer.then()


def explain(app: App, title: str, error: InputError) -> None:
    app.push(ConfirmScene(app, title, sentence(error), [Answer(OK())]))
