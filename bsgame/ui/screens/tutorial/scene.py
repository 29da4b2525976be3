"""The tutorial: short lessons, played on the real table."""

from dataclasses import replace
from functools import partial
from random import Random

from bsgame.core import Action, Claim, Rules, Turn, View
from bsgame.match.match import Match
from bsgame.model.record import Record
from bsgame.model.settings import WAIT_FOR_ME, Settings
from bsgame.model.table import random_table
from bsgame.text.shouts import SHOUTS
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.table.hud import Tool
from bsgame.ui.screens.table.scene import TableScene, start_table
from bsgame.ui.screens.table.status import Note
from bsgame.ui.screens.tutorial.lessons import LESSONS, Actor, Task
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit.widgets import Style


def start_tutorial(app: App, index: int = 0) -> None:
    app.home()
    app.push(LessonScene(app, index))


class LessonScene(TableScene):
    def __init__(self, app: App, index: int) -> None:
        self._index, self._lesson = index, LESSONS[index]
        record = self._lesson.record()
        actors = dict.fromkeys(range(len(record.table.seats)), Actor(self._lesson))
        super().__init__(app, Match(record, app.store, app.settings, bots=actors))
        self.moves.permits = self._permits

    def match_settings(self) -> Settings:
        return replace(self.app.settings, call_seconds=WAIT_FOR_ME)

    def update(self, seconds: float) -> bool:
        view = self.match.view
        settled = view.last_claim.number if view.last_claim and isinstance(view.phase, Turn) else 0
        if settled == self._lesson.tasks[-1].number:
            # The next opponent has no lines, so the match must not be asked to go on.
            self.playback.advance(seconds, 1.0)
            if self.playback.beat is None:
                self._conclude()
            return True
        return super().update(seconds)

    def on_finished(self, record: Record) -> None:
        self._conclude()

    def note(self) -> Note | None:
        task, app = self._task(), self.app
        if task is None or self.playback.beat:
            return None
        keys = {
            str(c): app.keymap.label(c, app.input.device) for c in (Command.SELECT, Command.CALL)
        }
        words = task.words.format(shout=f"“{SHOUTS[app.settings.shout]}”", **keys)
        return Note(
            "cap", f"{self._index + 1} of {len(LESSONS)}: {self._lesson.title}", words, True
        )

    def aids(self, view: View) -> list[Tool]:
        return [Tool("skip", "Skip the tutorial", Command.PASS, self._ask_to_leave)]

    def _ask_to_leave(self) -> None:
        answers = [Answer("Skip it", self.app.home), Answer("Keep learning", style=Style.PRIMARY)]
        words = "You can take it again from the title screen."
        self.app.push(ConfirmScene(self.app, "Skip the tutorial?", words, answers))

    def _task(self) -> Task | None:
        view = self.match.view
        made = view.last_claim.number if view.last_claim else 0
        if not (view.options.can_call or view.options.ranks):
            return None
        number = made if isinstance(view.phase, Claim) else made + 1
        return next((task for task in self._lesson.tasks if task.number == number), None)

    def _permits(self, action: Action) -> bool:
        task = self._task()
        return task is not None and task.permits(action)

    def _conclude(self) -> None:
        app, following = self.app, self._index + 1
        if following < len(LESSONS):
            leave = Answer("Skip the rest", app.home)
            go_on = Answer("Next lesson", partial(start_tutorial, app, following), Style.PRIMARY)
        else:
            leave = Answer("Menu", app.home)
            table = random_table(1, 3, "easy", Rules(), Random())
            go_on = Answer("Play an easy game", partial(start_table, app, table), Style.PRIMARY)
        app.push(
            ConfirmScene(
                app, self._lesson.title, self._lesson.moral, [leave, go_on], closable=False
            )
        )
