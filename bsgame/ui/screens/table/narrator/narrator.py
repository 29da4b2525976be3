"""Tells the game from what the table has on show, and answers the keys that ask about it."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bsgame.core import Turn, View
from bsgame.core.events import is_lie
from bsgame.core.words import rank_plural
from bsgame.match.prompt import Prompt, Waiting
from bsgame.model.settings import WAIT_FOR_ME, Settings
from bsgame.text import hot_seat, table, watching
from bsgame.text import reader as words
from bsgame.text.names import Who
from bsgame.text.widgets import WITH_KEY
from bsgame.ui.screens.table.beats import Beat, Gathering
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.narration import cast_at
from bsgame.ui.screens.table.narrator import lines
from bsgame.ui.screens.table.narrator.headphones import Headphones
from bsgame.ui.screens.table.offers import play_label
from bsgame.ui.screens.table.status import Note
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.layer import Telling
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.controls import Controls

# They are there all the time, and answer nothing.
_TOOLS = (
    *(Command.LOG, Command.RULES, Command.BACK),
    *(Command.SORT, Command.NOTEBOOK, Command.DEDUCTIONS),
)
_REMARKS_REMEMBERED = 6


class _Seen(NamedTuple):
    beat: Beat
    prompt: Prompt
    note: Note | None


class TableNarrator:
    def __init__(self, app: App, moves: Moves, controls: Controls) -> None:
        self._app, self._moves, self._controls = app, moves, controls
        self._match, self._say = moves.match, app.reader.say
        self._headphones = Headphones(app)
        self._seen: _Seen | None = None
        self._remarks: deque[tuple[int, str]] = deque(maxlen=_REMARKS_REMEMBERED)
        # By seat, how many events there had been when its hand was last told of.
        self._hands: dict[int, int] = {}
        self._asked: object = None
        self._note: Note | None = None
        self._choice: dict[str, str] = {}
        self._hunches = self._own_hunches()
        self._stood = self._begun = False

    @property
    def settings(self) -> Settings:
        chosen = self._app.settings
        running = self._app.reader.running
        return replace(chosen, call_seconds=chosen.reader_call_seconds) if running else chosen

    @property
    def holds_clock(self) -> bool:
        """While the reader speaks, and while a clock that waits has a person to wait for."""
        reader = self._app.reader
        if not reader.running or self._match.skipping:
            return False
        prompt = self._moves.prompt
        racing = (prompt.jump_clock and (prompt.turn or prompt.curtain)) or prompt.jumpers
        return reader.is_speaking or bool(racing and self.settings.call_seconds == WAIT_FOR_ME)

    @property
    def telling(self) -> Telling:
        assert self._seen
        seat, prompt = self._seen.beat.view.seat, self._seen.prompt
        wants_focus = bool(prompt.turn or prompt.curtain) and self._unasked(prompt) is None
        if seat is None or not self._match.shared:
            return Telling(words.TABLE(), wants_focus)
        name = self._cast[seat].name
        if self._headphones.are_worn_by(seat):
            return Telling(hot_seat.YOUR_HAND(name=name), wants_focus, seat)
        title = words.UNSPOKEN_HAND(name=name, key=self._key(Command.SAY_HAND))
        return Telling(title, False, seat, withheld=True)

    def watch(self, shown: TableFrame, note: Callable[[], Note | None]) -> None:
        if shown.ui.read_aloud:
            self._seen = _Seen(shown.beat, shown.prompt, note())

    def tell(self, beat: Beat) -> None:
        """What a beat says is public, or else it is shown only to a lone player."""
        if not self._app.reader.running:
            return
        self._stood = isinstance(beat.motion, Gathering)
        if self._stood and beat.watched in self._match.people:
            self._say(hot_seat.NOBODY_CALLS())
        self._say(*lines.of_beat(beat, self._cast, self._match.table.options.hide_counts))
        self._tell_remarks(beat)

    def follow(self) -> None:
        assert self._seen
        beat, prompt, note = self._seen
        self._tell_hunch()
        self._tell_remarks(beat)
        if (seat := self._unasked(prompt)) is not None:
            if not self._app.reader.is_speaking:
                self._headphones.ask(seat, self._cast[seat].name)
        elif self.telling.withheld:
            self._asked = self._note = None
        elif self._app.reader.is_ready and not (beat.seconds and beat.interrupts):
            # Made no sooner than they can be said, these are neither stale nor dropped by a key.
            self._tell_hand(beat.view)
            self._tell_prompt(beat.view, prompt, note)

    def answer(self, command: Command) -> bool:
        if self._seen is None:
            return False
        (beat, prompt, note), cast, telling = self._seen, self._cast, self.telling
        view = beat.view
        if (
            command is Command.SAY_HAND
            and prompt.curtain
            and (view.seat is None or telling.withheld)
        ):
            self._headphones.ask(prompt.curtain.seat, cast[prompt.curtain.seat].name)
            return True
        match command:
            case Command.SAY_COUNTS:
                said = [*lines.counts(view, cast, self._match.table.options.hide_counts)]
            case Command.SAY_CLAIM:
                said = [*lines.last_claim(beat, cast, self._match.watching.stares)]
            case Command.SAY_HAND | Command.SAY_SCREEN if telling.withheld:
                said = [telling.title]
            case Command.SAY_HAND:
                picked = self._picked() if self._moves.picking.picked else ""
                said = [lines.hand(view) or words.NO_HAND(), picked, lines.coming(view)]
            case Command.SAY_SCREEN:
                said = [*_of_note(note), *lines.of_prompt(view, prompt, cast)]
                said += [*map(self._named, self._offers()), self._table_keys()]
            case _:
                return False
        self._say(*said, keeps=False)
        return True

    @property
    def _cast(self) -> tuple[Who, ...]:
        return cast_at(self._match)

    def _unasked(self, prompt: Prompt) -> int | None:
        """The person whom the curtain names, if they have not been asked about headphones."""
        curtain = prompt.curtain
        return curtain.seat if curtain and not self._headphones.has_asked(curtain.seat) else None

    def _own_hunches(self) -> int:
        """A shared screen has none of its own, and must not tell of a phone's."""
        match = self._match
        return 0 if match.shared else len(match.watching.marked(match.view.seat))

    def _tell_hunch(self) -> None:
        before, self._hunches = self._hunches, self._own_hunches()
        if before != self._hunches:
            self._say(watching.YOU_MARK() if before < self._hunches else words.UNMARKED())

    def _tell_remarks(self, beat: Beat) -> None:
        """A person's manner has been told, and their bubble only acts it out."""
        for speech in filter(None, (beat.speech, beat.remark)):
            remark = (speech.seat, speech.aside)
            is_bot = not self._match.table.seats[speech.seat].is_human
            if speech.aside and is_bot and remark not in self._remarks:
                self._remarks.append(remark)
                self._say(words.SAYS(name=self._cast[speech.seat].name, line=speech.aside))

    def _tell_hand(self, view: View) -> None:
        if not self._begun:
            self._begun = True
            if self._app.reader.is_new(words.TABLE_KEYS):
                self._say(self._table_keys())
            if view.last_claim and not self._match.fresh:
                self._say(*lines.last_claim(Beat(view), self._cast))
        if view.seat is None or (since := self._hands.get(view.seat)) == len(view.history):
            return
        self._hands[view.seat] = len(view.history)
        said = [lines.hand(view)] if since is None else lines.received(view, since)
        self._say(*said, keeps=not self._match.shared)

    def _tell_prompt(self, view: View, prompt: Prompt, note: Note | None) -> None:
        asked = (view.phase, view.seat, prompt.waiting_for, prompt.curtain)
        choice = dict(self._choices(prompt))
        said: list[str] = []
        if asked != self._asked:
            # After a claim has stood, the next claim will say whose turn it was.
            idle = prompt.waiting_for is Waiting.NOBODY and prompt.dawdler is None
            if not (idle and self._stood and isinstance(view.phase, Turn)):
                said += lines.of_prompt(view, prompt, self._cast)
            is_new = self._app.reader.is_new
            said += [self._named(control) for control in self._offers() if is_new(control.id)]
            if (play := choice.get("play")) and play not in said:
                said.append(play)
            if prompt.turn and is_new(words.HAND_KEYS):
                arrows = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)
                said.append(words.HAND_KEYS(**{str(c): self._key(c) for c in arrows}))
        else:
            said += [line for part, line in choice.items() if line != self._choice.get(part)]
        self._say(*(_of_note(note) if note != self._note else ()), *said, keeps=False)
        self._asked, self._choice, self._note = asked, choice, note or self._note

    def _choices(self, prompt: Prompt) -> Iterator[tuple[str, str]]:
        """What the keys of a turn change, far from the focus."""
        picking, turn = self._moves.picking, prompt.turn
        if turn is None or (rank := picking.rank(turn)) is None:
            return
        yield "manner", table.MANNERS[picking.manner]()
        if play := picking.play(turn):
            yield "cards", self._picked() if is_lie(play.cards, rank, play.count) else ""
            label = play_label(prompt, self._moves, turn)
            key = self._key(Command.CONFIRM)
            yield "play", WITH_KEY(action=label, key=key) if self._moves.allowed(play) else label
        else:
            yield "cards", words.NOTHING_PICKED()
            yield "rank", rank_plural(rank) if len(turn.options.ranks) > 1 else ""

    def _picked(self) -> str:
        return words.PICKED(cards=words.by_rank(self._moves.picking.cards))

    def _offers(self) -> list[Control]:
        keyed = (control for control in self._controls.all.values() if control.command)
        return [control for control in keyed if control.enabled and control.command not in _TOOLS]

    def _named(self, control: Control) -> str:
        key = self._key(control.command or "")
        return WITH_KEY(action=control.label, key=key) if key else control.label

    def _table_keys(self) -> str:
        asking = (Command.SAY_HAND, Command.SAY_COUNTS, Command.SAY_CLAIM)
        hand, counts, claim = map(self._app.keymap.label, asking)
        return words.TABLE_KEYS(hand=hand, counts=counts, claim=claim)

    def _key(self, command: str) -> str:
        app = self._app
        return app.input.label(command, app.input.device) or app.keymap.label(command)


def _of_note(note: Note | None) -> tuple[str, ...]:
    return (note.title, note.text) if note else ()
