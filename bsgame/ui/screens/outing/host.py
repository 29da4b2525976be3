"""Takes an evening or a night from wherever it stands to its next screen."""

from collections.abc import Callable
from functools import partial

from bsgame.core import InputError
from bsgame.match import outings
from bsgame.match.outings import Progress
from bsgame.model.doors import Door
from bsgame.model.outing import Favour, Kind, Outing, todays_seed, unplayed_seed
from bsgame.model.record import Record
from bsgame.model.table import Table
from bsgame.text import night as words
from bsgame.text.table import CANNOT_RESUME
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene, explain
from bsgame.ui.screens.outing.night import NightScene
from bsgame.ui.screens.outing.scoreboard import ScoreboardScene
from bsgame.ui.shell.app import App
from bsgame.ui.toolkit.widgets import Style

# It takes a table, what deals to it once it is admitted, and whether its bots are vouched for.
Seat = Callable[[Table, Callable[[Table], Record], bool], object]


class Host:
    def __init__(self, app: App, seat: Seat, resume: Callable[[str], object]) -> None:
        self._app, self._store, self._seat, self._resume = app, app.store, seat, resume

    def start_evening(self, table: Table, games: int, seed: int | None, vouched_for: bool) -> None:
        def deal(admitted: Table) -> Record:
            return outings.begin_evening(self._store, self._store.enrol(admitted), games, seed)

        self._seat(table, deal, vouched_for)

    def open_night(self, seed: int | None) -> None:
        """With no seed: a night that is under way, or else today's."""
        player, today = self._store.lone_player(), todays_seed()
        scores = self._store.statistics().of(player).nights
        if seed is not None:
            self.go_on(outings.begin_night(self._store, seed))
        elif under_way := outings.open_nights(self._store, player):
            self.go_on(under_way[0])
        elif str(today) in scores:
            answers = [
                Answer(words.PRACTISE(), partial(self.open_night, today)),
                Answer(words.ANOTHER(), self._another_night, Style.PRIMARY),
            ]
            said = words.PLAYED(points=scores[str(today)])
            self._app.push(ConfirmScene(self._app, words.PLAYED_QUESTION(), said, answers))
        else:
            self.open_night(today)

    def go_on(self, outing: Outing, vouched_for: bool = False) -> None:
        app = self._app
        try:
            now = outings.progress(self._store, outing)
        except InputError as error:
            explain(app, CANNOT_RESUME(), error)
            return
        if now is None:
            app.home()
        elif now.in_play:
            self._resume(now.in_play)
        elif outing.kind is Kind.EVENING and not now.endings:
            self._next_game(now, vouched_for)
        else:
            if now.is_over:
                self._store.end_outing(outing)
            app.home()
            app.push(self._scene(now, vouched_for))

    def _scene(self, now: Progress, vouched_for: bool) -> NightScene | ScoreboardScene:
        if now.outing.kind is Kind.NIGHT:
            enter, take = partial(self._enter, now), partial(self._take, now)
            return NightScene(self._app, now.night, enter, take, self._another_night)
        another = partial(self.start_evening, now.table, now.outing.length, None, vouched_for)
        deal = partial(self._next_game, now, vouched_for)
        return ScoreboardScene(self._app, now, another if now.is_over else deal)

    def _another_night(self) -> None:
        player = self._store.lone_player()
        self.open_night(unplayed_seed(player.person_id, self._store.statistics().of(player).nights))

    def _next_game(self, now: Progress, vouched_for: bool) -> None:
        if self._is_current(now):
            self._seat(now.table, now.deal, vouched_for)

    def _enter(self, now: Progress, door: Door) -> None:
        if self._is_current(now):
            record = now.night.deal(door)
            self._seat(record.table, lambda _: record, False)

    def _take(self, now: Progress, favour: Favour) -> None:
        if self._is_current(now):
            self._store.save_outing(now.outing.granted(favour))
            self.go_on(now.outing)

    def _is_current(self, now: Progress) -> bool:
        """If another copy of the game has moved on, this one follows, and chooses nothing twice."""
        unchanged = self._store.outing_of(now.outing.id) == now.outing
        if unchanged and len(self._store.games_of(now.outing)) == len(now.endings):
            return True
        self.go_on(now.outing)
        return False
