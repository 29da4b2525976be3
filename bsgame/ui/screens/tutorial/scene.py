"""The tutorial: short lessons, played on the real table."""

from dataclasses import replace
from functools import partial
from random import Random

from bsgame.core import Action, Rules, Turn, View
from bsgame.match.match import Match
from bsgame.model.settings import WAIT_FOR_ME, Chatter, Settings
from bsgame.model.table import random_table
from bsgame.text import tutorial as words
from bsgame.text.shouts import shout
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.table.hud import Tool
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.screens.table.start import start_table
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
        super().__init__(
            app,
            Match(record, app.store, replace(app.settings, talk=Chatter.QUIET), bots=actors),
            lambda record: self._conclude(),
        )
        self.moves.permits = self._permits

    def match_settings(self) -> Settings:
        return replace(self.app.settings, call_seconds=WAIT_FOR_ME, talk=Chatter.QUIET)

    def update(self, seconds: float) -> bool:
        view = self.match.view
        settled = view.last_claim.number if view.last_claim and isinstance(view.phase, Turn) else 0
        if settled == self._lesson.tasks[-1].number:
            # The next opponent has no lines, so the match must not be asked to go on.
            self.playback.advance(seconds, 1.0, self.app.reader.is_speaking)
            if self.playback.beat is None and not self.app.reader.is_speaking:
                self._conclude()
            return True
        return super().update(seconds)

    def note(self) -> Note | None:
        task, app = self._task(), self.app
        if task is None:
            return None
        keys = {
            str(c): app.input.label(c, app.input.device) for c in (Command.SELECT, Command.CALL)
        }
        heading = words.HEADING(
            number=self._index + 1, total=len(LESSONS), title=self._lesson.title()
        )
        return Note("cap", heading, task.instruction(shout=shout(app.settings.shout), **keys), True)

    def aids(self, view: View) -> list[Tool]:
        return [Tool("skip", words.SKIP(), Command.PASS, self._ask_to_leave)]

    def _ask_to_leave(self) -> None:
        answers = [
            Answer(words.SKIP_IT(), self.app.home),
            Answer(words.KEEP_LEARNING(), style=Style.PRIMARY),
        ]
        self.app.push(ConfirmScene(self.app, words.SKIP_QUESTION(), words.SKIP_NOTE(), answers))

    def _task(self) -> Task | None:
        prompt, last = self.prompt, self.match.view.last_claim
        made = last.number if last else 0
        # To answer the open claim, or else to make the next.
        numbers = [made] * bool(prompt.callers) + [made + 1] * bool(prompt.turn)
        return next((task for task in self._lesson.tasks if task.number in numbers), None)

    def _permits(self, action: Action) -> bool:
        task = self._task()
        return task is not None and task.permits(action)

    def _conclude(self) -> None:
        app, following = self.app, self._index + 1
        if following < len(LESSONS):
            leave = Answer(words.SKIP_THE_REST(), app.home)
            go_on = Answer(
                words.NEXT_LESSON(), partial(start_tutorial, app, following), Style.PRIMARY
            )
        else:
            leave = Answer(words.MENU(), app.home)
            table = random_table(1, 3, "easy", Rules(), Random())
            go_on = Answer(words.PLAY_EASY(), partial(start_table, app, table), Style.PRIMARY)
        app.push(
            ConfirmScene(
                app, self._lesson.title(), self._lesson.moral(), [leave, go_on], closable=False
            )
        )
