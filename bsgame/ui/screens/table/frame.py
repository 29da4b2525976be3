"""All that one frame of the table is drawn from. No part of it knows a hidden card."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sin

from bsgame.core import View
from bsgame.match.prompt import Prompt
from bsgame.model.table import Table
from bsgame.text.names import Who
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table.beats import Banner, Beat
from bsgame.ui.screens.table.bodies import Bodies
from bsgame.ui.screens.table.layout import Layout
from bsgame.ui.toolkit.draw_cache import DrawCache
from bsgame.ui.toolkit.paint_budget import PaintBudget

_TREMOR_SECONDS = 0.4


@dataclass(frozen=True, slots=True)
class TableFrame:
    ui: GameFrame
    layout: Layout
    table: Table
    cast: Sequence[Who]
    # It asks nothing while an animation has the table.
    prompt: Prompt
    beat: Beat
    # How far the beat has got, from 0 to 1.
    progress: float
    budget: PaintBudget
    cache: DrawCache
    bodies: Bodies
    # On the shelf: the first person's, like the notebook.
    keepsakes: tuple[str, ...]

    @property
    def view(self) -> View:
        return self.beat.view

    @property
    def facing(self) -> View:
        """The view that the viewer's next move is made from."""
        return self.prompt.turn or self.view

    @property
    def shared(self) -> bool:
        return bool(self.layout.people)

    @property
    def travel(self) -> float:
        """`progress` for things that fly, which under reduced motion are there at once."""
        return 1.0 if self.ui.settings.reduced_motion else self.progress

    @property
    def banner(self) -> Banner | None:
        banner = self.beat.banner
        return banner if banner and self.progress < banner.share else None

    @property
    def age(self) -> float:
        """Seconds into the beat, for flourishes, which under reduced motion are long over."""
        return inf if self.ui.settings.reduced_motion else self.progress * self.beat.seconds

    def tremor(self, reach: float, delay: float = 0.0) -> float:
        """A sideways shake that dies away, `delay` seconds into the beat."""
        share = (self.age - delay) / _TREMOR_SECONDS
        return reach * (1 - share) * sin(share * 19) if 0 < share < 1 else 0.0
