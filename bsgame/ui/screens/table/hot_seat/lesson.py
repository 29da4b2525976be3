"""A few seconds on how the screen is handed over, before the first shared game."""

from bsgame.text import hot_seat as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table.hot_seat.curtain import hold_button
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import box_at, cut_bottom, cut_left, rows
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, dialog, fitted_paragraph

_POINTS = (("eye", words.LESSON_TURN), ("sound", words.LESSON_CHIME), ("mask", words.LESSON_CALL))


class HandOverLessonScene(Scene):
    overlay = True

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 760, 430, words.LESSON(), self.app.pop)
        place = box_at(cut_bottom(body, 66, 16).center, 460, 66)
        for (icon, point), row in zip(_POINTS, rows(body, len(_POINTS), 4), strict=True):
            ui.icon(icon, cut_left(row, 40, 16).center, 34, palette.GOLD)
            fitted_paragraph(ui, point(), row, Size.LABEL, down=0.5)
        if ui.settings.two_presses:
            button(
                ui,
                "begin",
                place,
                words.LESSON_BEGIN(),
                self._begin,
                style=Style.PRIMARY,
                default=True,
            )
        else:
            hold_button(ui, "begin", place, words.LESSON_HOLD(), self._begin)

    def _begin(self) -> None:
        self.app.play(Sound.TURN)
        self.app.pop()

    def on_closed(self) -> None:
        self.app.change_settings(hand_over_taught=True)
