"""Hand sizes over a game. It is also the scrubber."""

from collections.abc import Callable, Sequence

from bsgame.review.timeline import Timeline
from bsgame.text import review as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.geometry import Box, Point, box_at, cut_left, cut_right
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets.charts import Series, lines

SEAT_COLOURS: tuple[Colour, ...] = (
    palette.GOLD,
    palette.SKY,
    palette.CORAL,
    palette.MINT,
    palette.LILAC,
    palette.CREAM,
    (250, 140, 56),
    (240, 120, 200),
    (186, 216, 72),
    (108, 140, 255),
)

CHART = "chart"

# However long the game, no more than this many points a line are drawn.
_MOST_POINTS = 400


class GameChart:
    def __init__(self, timeline: Timeline, faces: Sequence[str]) -> None:
        self._moments, self._faces = timeline.moments, faces
        self._last = len(self._moments) - 1
        tallest = max(max(moment.counts, default=0) for moment in self._moments)
        self._top = max(10, -(-tallest // 10) * 10)
        stride = self._last // _MOST_POINTS + 1
        sampled = [*self._moments[: self._last : stride], self._moments[-1]]
        self._series = tuple(
            Series(tuple(moment.counts[seat] / self._top for moment in sampled), SEAT_COLOURS[seat])
            for seat in range(len(self._moments[0].counts))
        )

    def draw(self, ui: GameFrame, box: Box, index: int, on_seek: Callable[[int], object]) -> None:
        area = Box(box)
        has_scale = bool(self._series) and not ui.compact
        cut_left(area, 0 if ui.compact else 34, 10)
        cut_right(area, 10)
        plot = Box(area)

        def on_drag(point: Point) -> None:
            on_seek(round(clamp((point[0] - plot.x) / plot.w) * self._last))

        def on_arrow(dx: int, dy: int) -> bool:
            if dx:
                on_seek(index + dx)
            return bool(dx)

        def on_wheel(turned: float) -> None:
            on_seek(index - round(turned))

        grip = area.inflate(20, 8)
        look = ui.add(
            Control(
                CHART,
                grip,
                role=Role.SLIDER,
                label=words.CHART(),
                value=position(index, self._last),
                default=True,
                guard=None,
                on_arrow=on_arrow,
                on_drag=on_drag,
                on_wheel=on_wheel,
                page=10,
            )
        )
        ui.panel(
            grip,
            palette.RAISED if look.hovered and not look.pressed else palette.NIGHT,
            radius=10,
            alpha=0.8,
        )
        plot.inflate_ip(0, 0 if ui.compact else -16)
        for share in (0, 0.5, 1) if has_scale else ():
            y = plot.bottom - share * plot.h
            ui.panel(Box(plot.x, y - 0.7, plot.w, 1.4), palette.RAISED, radius=0)
            label = Box(box.x - 4, y - 10, 32, 20)
            ui.text(
                str(round(share * self._top)), label, Size.CAPTION, palette.MUTED, align="right"
            )
        lines(ui, plot, self._series, 2.6 if len(self._series) < 7 else 2)
        if not (self._series or ui.compact):
            ui.text(words.CHART_HIDDEN(), plot, Size.SMALL, palette.MUTED, align="centre")
        self._draw_cursor(ui, area, plot, index)
        if look.focused:
            ui.focus_ring(grip, 10)

    def _draw_cursor(self, ui: GameFrame, area: Box, plot: Box, index: int) -> None:
        x, moment = plot.x + plot.w * index / max(1, self._last), self._moments[index]
        ui.panel(box_at((x, area.centery), 2.5, area.h + 8), palette.CREAM, radius=1)
        ui.panel(box_at((x, area.top - 3), 14, 10), palette.CREAM, radius=4)
        if moment.counts and moment.actor is not None:
            y = plot.bottom - plot.h * moment.counts[moment.actor] / self._top
            ui.head(self._faces[moment.actor], (x, y), 28)


def position(index: int, last: int) -> str:
    return words.STEP(number=index, last=last) if index else words.THE_DEAL()
