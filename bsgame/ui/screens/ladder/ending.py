"""The top of the ladder: the cup, and a last word from each of the nine."""

from collections.abc import Callable
from math import inf, pi, sin

from bsgame.model.ladder import ladder
from bsgame.model.table import LONE_NAME, Player
from bsgame.text import ladder as words
from bsgame.text.names import full_name, short_name
from bsgame.text.result import QUOTED
from bsgame.ui import art
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.art.seating import seat_behind
from bsgame.ui.art.shelf import keepsake
from bsgame.ui.screens.result.confetti import confetti, sunburst
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp, ease_out
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, fitted_paragraph

_PORTRAIT, _SPACING = 160, 136
# From the left. They speak in the order of `words.TRIBUTES`, which ends in the middle.
_SEATED = ("clover", "truffle", "duke", "velvet", "sly", "minerva", "bandit", "baron", "bruno")
_CHEER_SECONDS, _LINE_SECONDS = 1.6, 3.2
_STAGGER, _HOP_SECONDS, _CUP_SECONDS = 0.08, 0.4, 0.9


class EndingScene(Scene):
    """It can be left at any time. It closes before `then`."""

    def __init__(
        self, app: App, champion: Player, then: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app)
        self._champion, self._then, self._opened = champion, then, app.now
        app.play(Sound.WIN)

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self._leave()

    def draw(self, ui: GameFrame) -> None:
        with ui.zoomed(1):
            self._draw_room(ui)
        rise, height = (32, 48) if ui.compact else (58, 62)
        place = box_at((ui.stage.centerx, ui.stage.bottom - rise), 360, height)
        bow = words.TAKE_A_BOW()
        button(ui, "bow", place, bow, self._leave, style=Style.PRIMARY, default=True, guard=1.0)

    def _draw_room(self, ui: GameFrame) -> None:
        """It keeps its size, and only what holds words grows with them."""
        stage, room, elapsed = ui.stage, ladder()[-1].id, ui.now - self._opened
        age = inf if ui.settings.reduced_motion else elapsed
        top = stage.y + 290
        table = Box(stage.centerx - 1000, top, 2000, max(700, 2 * (ui.height - top)))
        seats = {
            who: seat_behind(table, stage.centerx + _SPACING * (index - 4), _PORTRAIT)
            for index, who in enumerate(_SEATED)
        }
        wall = ui.picture(art.room, ui.pixels, room, ui.furniture(seats.values()))
        ui.put(wall, ui.bounds.center)
        speaker = self._speaker(ui, elapsed)
        for index, (who, seat) in enumerate(seats.items()):
            # They rise one after another, like a wave.
            hop = 14 * sin(pi * clamp((age - index * _STAGGER) / _HOP_SECONDS))
            mood = Mood.HAPPY if speaker in (None, who) else Mood.CHEERFUL
            ui.portrait(who, seat.move(0, 14 * (speaker != who) - hop), mood)
        decor.table(ui, table, room)
        self._draw_title(
            ui, box_at((stage.centerx, stage.y + 68), min(1240, 720 * ui.text_zoom), 96)
        )
        self._draw_champion(ui, box_at((stage.centerx, stage.y + 580), 520, 220), age)
        if speaker:
            _draw_tribute(ui, speaker, seats[speaker])
        confetti(ui, (stage.centerx - 420, stage.y + 480), age)

    def _speaker(self, ui: GameFrame, elapsed: float) -> str | None:
        turn, into = divmod(elapsed - _CHEER_SECONDS, _LINE_SECONDS)
        speakers = list(words.TRIBUTES)
        if turn < len(speakers) - 1:
            ui.redraw_in(_LINE_SECONDS - into)
        return None if turn < 0 else speakers[min(int(turn), len(speakers) - 1)]

    def _draw_title(self, ui: GameFrame, box: Box) -> None:
        name = self._champion.name
        shown = short_name(name) if ui.text_zoom > 1 else full_name(name)
        title = words.CHAMPION() if name == LONE_NAME else words.NAMED_CHAMPION(name=shown)
        ui.glow(box, (*palette.GOLD, 70), radius=20, blur=22)
        ui.panel(box, palette.NIGHT, radius=20, outline=palette.GOLD, line=3)
        box, ink = inset(box, 24, 8), palette.GOLD
        fitted_paragraph(
            ui, title, box, Size.HERO, ink, face=Face.DISPLAY, align="centre", down=0.5
        )

    def _draw_champion(self, ui: GameFrame, box: Box, age: float) -> None:
        cup = Box(box.centerx + 10, box.y, box.h, box.h)
        ui.put(ui.picture(sunburst, ui.px(420), palette.GOLD), cup.center, clamp(age))
        with ui.clipped(box):
            ui.portrait(self._champion.face, cup.move(-box.h - 10, 0), Mood.HAPPY)
            risen = cup.move(0, cup.h * (1 - ease_out(age / _CUP_SECONDS)))
            ui.put(ui.picture(keepsake, "cup", ui.px(cup.w)), risen.center)
        ui.panel(box_at(box.midbottom, box.w, 8), palette.GOLD, radius=4)

    def _leave(self) -> None:
        self.app.pop()
        if self._then:
            self._then()


def _draw_tribute(ui: GameFrame, who: str, seat: Box) -> None:
    width, height = 420 * ui.text_zoom, 76 * ui.text_zoom
    bubble = Box(seat.centerx - width / 2, seat.bottom + 28, width, height)
    bubble.clamp_ip(inset(ui.stage, 16))
    for size, rise in ((16, 14), (10, 30)):
        ui.panel(box_at((seat.centerx, bubble.y - rise), size, size), palette.CREAM, radius=size)
    ui.panel(bubble, palette.CREAM, radius=18)
    said, inner = QUOTED(line=words.TRIBUTES[who]()), inset(bubble, 16, 6)
    fitted_paragraph(ui, said, inner, Size.BODY, palette.INK, align="centre", down=0.5)
