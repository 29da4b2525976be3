"""Opens the window. Screens are imported only when wanted: that brings the first frame forward,
and lets an error in any of them be shown."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Importing pygame would name the windows after the script, which no desktop entry matches.
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "bsgame")
# As the sound server and the power manager list us.
os.environ.setdefault("SDL_APP_NAME", "bsgame")
# Otherwise Windows hides an input method's list of candidates.
os.environ.setdefault("SDL_IME_SHOW_UI", "1")

import pygame

from bsgame.core import InputError, Rules

if TYPE_CHECKING:
    from bsgame.model.record import Record
    from bsgame.model.table import Table
    from bsgame.phones.server import Server
    from bsgame.ui.shell.app import App


def open_window(
    table: "Table | None" = None,
    seed: int | None = None,
    record: "Record | None" = None,
    practice: "Record | None" = None,
    rule_set: tuple[str, Rules] | None = None,
    evening: int | None = None,
    night: int | None = None,
    phones: "Server | None" = None,
    language: str | None = None,
) -> int:
    """The title; `table`, dealt once or for an `evening` of games; `record`, reviewed; `practice`,
    played on; a set, offered; or the `night` with that seed. With `phones`, they join first."""
    _prepare_environment()
    try:
        app = _load(
            language, show_title=not (table or record or practice or phones or night is not None)
        )
        if night is not None:
            from bsgame.ui.screens.table.start import open_night

            open_night(app, night)
        elif phones is not None:
            _open_with_phones(app, phones, table, partial(_deal, app, seed, evening))
        elif table is not None:
            _deal(app, seed, evening, table)
        elif practice is not None:
            from bsgame.ui.screens.table.start import sit_down

            sit_down(app, practice, seed)
        elif record is not None:
            from bsgame.ui.screens.review.scene import ReviewScene
            from bsgame.ui.screens.table.start import sit_down

            app.push(ReviewScene(app, record, sit_down))
        elif rule_set is not None:
            from bsgame.ui.screens.title.opened_file import offer_rules

            offer_rules(app, *rule_set)
        try:
            app.run()
        except InputError as error:
            # Passed on as it is, it would close the window with a line that nobody sees.
            raise RuntimeError(f"no screen explained that {error}") from error
    finally:
        # Not pygame.quit(): a message box may still need the fonts.
        pygame.mixer.quit()
        pygame.display.quit()
    return 0


def _deal(app: "App", seed: int | None, evening: int | None, table: "Table") -> None:
    from bsgame.ui.screens.table.start import start_evening, start_table

    if evening:
        start_evening(app, table, evening, seed, vouched_for=True)
    else:
        start_table(app, table, seed, vouched_for=True)


def _open_with_phones(
    app: "App", server: "Server", table: "Table | None", deal: Callable[["Table"], object]
) -> None:
    from bsgame.model.seating import Seating
    from bsgame.ui.screens.setup.scene import SetupScene
    from bsgame.ui.screens.table.phones.scene import open_joining

    if table is None:
        app.push(setup := SetupScene(app, together=True))
        open_joining(app, setup.seating, server=server)
    else:
        seating = Seating(table)
        open_joining(app, seating, lambda: deal(seating.table()), server)


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """What loads at launch is never garbage, so no collection looks at it, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@_kept_for_good()
def _load(language: str | None, show_title: bool) -> "App":
    from bsgame.storage.settings_file import glance_at_settings
    from bsgame.storage.window_file import glance_at_window_place
    from bsgame.ui.opening import show_opening
    from bsgame.ui.shell.languages import use_language
    from bsgame.ui.shell.window import WindowScreen
    from bsgame.ui.toolkit.render.pictures import Pictures

    settings = glance_at_settings()
    use_language(language or settings.language)
    screen, pictures = WindowScreen("bsgame", glance_at_window_place()), Pictures()
    if show_title:
        show_opening(screen, pictures, settings)
    from bsgame.storage.store import Store
    from bsgame.ui.screens.title.scene import TitleScene
    from bsgame.ui.shell.app import App

    app = App(screen, Store(), pictures)
    app.on_file_dropped = partial(_open_dropped, app)
    app.push(TitleScene(app))
    return app


def self_test() -> int:
    """Load every asset and play a whole game, unseen. The exit status is 0 or 1."""
    from bsgame import crash
    from bsgame.ui.self_test import SelfTest

    _prepare_environment()
    test = SelfTest()
    try:
        summary = test.run()
    except Exception as error:
        log = crash.write_log(error)
        message = test.failure(error=crash.cause(error))
        if sys.stderr is None:
            show_error(f"{message}\n\n{crash.where(log)}")
        else:
            print(f"bsgame: {message}\n{crash.where(log)}", file=sys.stderr)
        return 1
    print(summary)
    return 0


def show_error(message: str) -> None:
    """A message box, if there is a display to show it on. Never raises."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return
    text = message.encode(errors="replace").decode().replace("\0", " ")
    # On Linux, SDL's box needs old X fonts or zenity, and a desktop may have neither.
    for box in (_own_box, _system_box) if sys.platform == "linux" else (_system_box, _own_box):
        with suppress(Exception):
            box(text)
            return


def _own_box(text: str) -> None:
    from bsgame.ui.shell import error_box

    error_box.show("bsgame", text)


def _system_box(text: str) -> None:
    pygame.display.message_box("bsgame", text, "error")


def _open_dropped(app: "App", path: Path) -> None:
    from bsgame.ui.screens.title.opened_file import open_file

    open_file(app, path)


def _prepare_environment() -> None:
    if sys.platform == "linux":
        if getattr(sys, "frozen", False):
            # The program that pygame starts to list fonts needs the system's libraries, not ours.
            os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        if not os.environ.get("XDG_RUNTIME_DIR"):
            # There is no Wayland here, and its library prints an error if it has to search.
            os.environ.setdefault("WAYLAND_DISPLAY", os.devnull)
