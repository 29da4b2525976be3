"""Sitting down at a table, and what follows its game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bsgame.core import InputError
from bsgame.match.game import deal_record
from bsgame.match.match import Match
from bsgame.match.practice import practice_from, rewound
from bsgame.model.record import Record
from bsgame.model.seating import Seating
from bsgame.model.stand_ins import with_everyone_back
from bsgame.model.table import Player, Table
from bsgame.text import phones
from bsgame.text import table as words
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene, explain
from bsgame.ui.screens.common.counting import once_counted
from bsgame.ui.screens.ladder.scene import LadderScene
from bsgame.ui.screens.outing.host import Host
from bsgame.ui.screens.prizes.presenting import present_prizes
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.review.scene import open_verdict
from bsgame.ui.screens.table.admission import admit, own_bots
from bsgame.ui.screens.table.hot_seat.lesson import HandOverLessonScene
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.shell.app import App
from bsgame.ui.toolkit.widgets import Style


def start_table(
    app: App,
    table: Table,
    seed: int | None = None,
    dealer: int | None = None,
    *,
    vouched_for: bool = False,
    practice: bool = False,
) -> None:
    """A table is `vouched_for` if the player typed its bots, or has just played against them."""

    def deal(admitted: Table) -> Record:
        record = deal_record(admitted if practice else app.store.enrol(admitted), seed, dealer)
        return replace(record, practice=practice)

    _seat(app, table, deal, vouched_for, seed)


def start_evening(
    app: App, table: Table, games: int, seed: int | None = None, *, vouched_for: bool = False
) -> None:
    _host(app).start_evening(table, games, seed, vouched_for)


def open_night(app: App, seed: int | None = None) -> None:
    once_counted(app, partial(_host(app).open_night, seed))


def sit_down(app: App, record: Record, seed: int | None = None) -> None:
    def play_on(admitted: Table) -> None:
        try:
            _open_table(app, replace(record, table=admitted), seed)
        except InputError as error:
            explain(app, words.CANNOT_RESUME(), error)

    admit(app, record.table, play_on)


def resume_table(app: App, game_id: str) -> None:
    """An unfinished game, or an evening or a night that is between games."""
    if (outing := app.store.outing_of(game_id)) and outing.id == game_id:
        _host(app).go_on(outing)
        return
    abandon = Answer(words.ABANDON(), partial(_abandon, app, game_id), Style.DANGER)

    def go_on(admitted: Table) -> None:
        try:
            _open_table(app, replace(app.store.resume(game_id), table=admitted), None)
        except InputError as error:
            app.store.release(game_id)
            explain(app, words.CANNOT_RESUME(), error)

    try:
        # It is held only once it goes on, since a question may be closed unanswered.
        table = app.store.table_of(game_id)
    except InputError as error:
        explain(app, words.CANNOT_RESUME(), error)
    else:
        admit(app, table, go_on, other_answers=[abandon])


def open_ladder(app: App) -> None:
    def show() -> None:
        app.push(LadderScene(app, partial(start_table, app)))

    once_counted(app, partial(present_prizes, app, show))


def _host(app: App) -> Host:
    return Host(app, partial(_seat, app), partial(resume_table, app))


def _seat(
    app: App,
    table: Table,
    deal: Callable[[Table], Record],
    vouched_for: bool,
    seed: int | None = None,
) -> None:
    def sit(admitted: Table) -> None:
        try:
            _open_table(app, deal(admitted), seed)
        except InputError as error:
            explain(app, words.CANNOT_START(), error)

    admit(app, table, sit, own_bots(table) if vouched_for else frozenset())


def _abandon(app: App, game_id: str) -> None:
    def abandon() -> None:
        app.store.abandon(game_id)
        app.home()
        app.scene.on_shown()

    answers = [Answer(words.ABANDON(), abandon, Style.DANGER), Answer(words.KEEP())]
    practice = any(game.practice for game in app.store.unfinished() if game.id == game_id)
    outing = app.store.outing_of(game_id)
    warning = words.abandon_warning(practice=practice, outing=outing.kind if outing else None)
    app.push(ConfirmScene(app, words.ABANDON_QUESTION(), warning, answers))


def _open_table(app: App, record: Record, seed: int | None) -> None:
    table = record.table
    if not table.options.phones or app.phones:
        show_match(app, Match(record, app.store, app.settings, seed), seed)
        return
    # Phones are expected again as soon as there are any.
    asked = replace(record, table=replace(table, options=replace(table.options, phones=False)))
    go_on = partial(_open_table, app, asked, seed)
    answers = [
        Answer(phones.WITHOUT(), go_on),
        Answer(phones.USE_PHONES(), partial(open_phones, app, table.seats, go_on), Style.PRIMARY),
    ]
    app.push(ConfirmScene(app, phones.TITLE(), phones.USED_BEFORE(), answers))


def open_phones(
    app: App, people: Seating | Sequence[Player], then: Callable[[], object] | None = None
) -> None:
    from bsgame.ui.screens.table.phones.scene import open_joining

    open_joining(app, people, then)


def show_match(app: App, match: Match, seed: int | None) -> None:
    def finish(record: Record) -> None:
        _show_result(app, seed, record, scene.talk.last_words())

    def join() -> None:
        open_phones(app, list(match.people.values()))
        if app.phones:
            app.phones.attach(match)

    app.home()
    if app.phones:
        app.phones.attach(match)
    app.push(scene := TableScene(app, match, finish, seed, join))
    if match.needs_curtains and not app.settings.hand_over_taught:
        app.push(HandOverLessonScene(app))


def _show_result(app: App, seed: int | None, record: Record, said: dict[int, str]) -> None:
    dealer = None if record.dealer is None else record.dealer + 1
    next_seed = None if seed is None else seed + 1
    table = with_everyone_back(record.table)
    # A fresh deal counts, unless the practice was in the seats of somebody else's record.
    ours = app.store.people().listed
    practice = record.practice and any(p.is_human and p.person not in ours for p in table.seats)
    rematch = partial(
        start_table, app, table, next_seed, dealer, vouched_for=True, practice=practice
    )
    review = partial(open_verdict, app, record, sit_down)
    outing = app.store.outing_of(record.id or "")
    go_on = partial(_host(app).go_on, outing, vouched_for=True) if outing else None
    watched = not any(player.is_human for player in table.seats)
    again = None if outing or watched else partial(_same_deal_again, app, record)
    on_rematch, on_climb = partial(present_prizes, app, rematch), partial(open_ladder, app)
    app.push(ResultScene(app, record, on_rematch, on_climb, review, said, again, go_on))


def _same_deal_again(app: App, record: Record) -> None:
    """Its hands have been seen, so it is practice."""
    sit_down(app, practice_from(rewound(record, 0)))
