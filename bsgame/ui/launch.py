"""Opens the window."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from bsgame.storage.store import Store
from bsgame.ui.app import App
from bsgame.ui.scenes.title import TitleScene
from bsgame.ui.screen import WindowScreen

if TYPE_CHECKING:
    from bsgame.storage.record import Record
    from bsgame.storage.tables import Table


def open_window(
    table: "Table | None" = None, seed: int | None = None, record: "Record | None" = None
) -> int:
    """The title screen; or `table`, dealt; or the review of `record`."""
    try:
        app = App(WindowScreen("bsgame"), Store())
        app.on_file_dropped = partial(_open_dropped, app)
        app.push(TitleScene(app))
        # These scenes are imported only when wanted, to bring the first frame forward.
        if table is not None:
            from bsgame.ui.scenes.table import start_table

            start_table(app, table, seed)
        elif record is not None:
            from bsgame.ui.scenes.review import ReviewScene

            app.push(ReviewScene(app, record))
        app.run()
    finally:
        pygame.quit()
    return 0


def _open_dropped(app: App, path: Path) -> None:
    from bsgame.ui.scenes.review import open_record

    open_record(app, path)
