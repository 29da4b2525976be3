"""Sitting down at a table, and what follows its game."""

from functools import partial

from bsgame.core import InputError
from bsgame.match.game import deal_record
from bsgame.match.match import Match
from bsgame.model.record import Record
from bsgame.model.table import Table
from bsgame.text import table as words
from bsgame.ui.screens.common.confirm import explain
from bsgame.ui.screens.ladder.scene import LadderScene
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.shell.app import App


def start_table(app: App, table: Table, seed: int | None = None, dealer: int | None = None) -> None:
    try:
        _open_table(app, deal_record(table, seed, dealer), seed)
    except InputError as error:
        explain(app, words.CANNOT_START(), error)


def sit_down(app: App, record: Record, seed: int | None = None) -> None:
    try:
        _open_table(app, record, seed)
    except InputError as error:
        explain(app, words.CANNOT_RESUME(), error)


def resume_table(app: App, game_id: str) -> None:
    try:
        _open_table(app, app.store.resume(game_id), None)
    except InputError as error:
        app.store.release(game_id)
        explain(app, words.CANNOT_RESUME(), error)


def open_ladder(app: App) -> None:
    app.push(LadderScene(app, partial(start_table, app)))


def _open_table(app: App, record: Record, seed: int | None) -> None:
    show_match(app, Match(record, app.store, app.settings, seed), seed)


def show_match(app: App, match: Match, seed: int | None) -> None:
    app.home()
    app.push(TableScene(app, match, partial(_show_result, app, seed), seed))


def _show_result(app: App, seed: int | None, record: Record) -> None:
    dealer = None if record.dealer is None else record.dealer + 1
    rematch = partial(start_table, app, record.table, None if seed is None else seed + 1, dealer)
    app.push(ResultScene(app, record, rematch, partial(open_ladder, app)))
