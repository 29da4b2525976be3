"""All that one frame of the table is drawn from. No part of it knows a hidden card."""

from collections.abc import Sequence
from dataclasses import dataclass

from bsgame.core import View
from bsgame.storage.tables import Table
from bsgame.ui.frame import Frame
from bsgame.ui.render.ration import Ration
from bsgame.ui.render.stills import Stills
from bsgame.ui.table.beats import Beat
from bsgame.ui.table.layout import Layout


@dataclass(frozen=True, slots=True)
class Shown:
    ui: Frame
    layout: Layout
    table: Table
    names: Sequence[str]
    beat: Beat
    # How far the beat has got, from 0 to 1.
    progress: float
    ration: Ration
    stills: Stills

    @property
    def view(self) -> View:
        return self.beat.view

    @property
    def travel(self) -> float:
        """`progress` for things that fly, which under reduced motion are there at once."""
        return 1.0 if self.ui.settings.reduced_motion else self.progress
