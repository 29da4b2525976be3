"""Input at the table that no control takes: skipping, hurrying, and the keys of a turn."""

from collections.abc import Callable

from bsgame.core.turns import next_seat
from bsgame.match.prompt import Prompt, Waiting
from bsgame.text import hot_seat
from bsgame.ui.screens.table.beats import Gathering
from bsgame.ui.screens.table.hot_seat.pads import Pads
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.playback import Playback
from bsgame.ui.screens.table.rank_chooser import MOST_IN_A_ROW, RANK_CHOOSER
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import PLAYER_COMMANDS, Command
from bsgame.ui.toolkit.control import Role
from bsgame.ui.toolkit.controls import Controls


class Shortcuts:
    def __init__(
        self,
        app: App,
        controls: Controls,
        moves: Moves,
        playback: Playback,
        pads: Pads,
        prompt: Callable[[], Prompt],
    ) -> None:
        self._app, self._controls, self._moves = app, controls, moves
        self._playback, self._pads, self._prompt = playback, pads, prompt

    def skip(self, command: Command | None) -> bool:
        """An input that skips an animation does nothing else."""
        beat, pointer = self._playback.beat, self._app.input.pointer
        if beat and isinstance(beat.motion, Gathering):
            if command in PLAYER_COMMANDS and self._moves.match.shared:
                self._app.notify(hot_seat.TOO_LATE())
            return False
        if not self._playback.skippable or self._prompt().waiting_for is not Waiting.NOBODY:
            return False
        if command is None:
            aimed_at = self._controls.at(pointer) if pointer else None
        elif command in (Command.SELECT, Command.CONFIRM):
            aimed_at = self._controls.bound_to(command)
        else:
            return False
        if aimed_at and aimed_at.role is not Role.ITEM:
            return False
        self._playback.finish()
        return True

    def obey(self, command: Command) -> None:
        actions = {
            Command.SELECT_DUE: self._moves.pick_due,
            Command.PUT_BACK: self._moves.put_back,
            Command.RANK: self._next_rank,
            Command.SNEAK: self._moves.next_count,
            Command.MANNER: self._moves.next_manner,
            Command.LOOK: self._ask_for_look,
            Command.CONFIRM: self._hurry,
        }
        if command in actions and self._playback.gives_way_to(self._moves.match.view):
            actions[command]()

    def _next_rank(self) -> None:
        self._moves.next_rank()
        if (turn := self._prompt().turn) and len(turn.options.ranks) > MOST_IN_A_ROW:
            self._controls.focus = RANK_CHOOSER

    def _ask_for_look(self) -> None:
        """For the owner of a pad. The key names each person in turn."""
        lookers, curtain = self._prompt().lookers, self._prompt().curtain
        if lookers:
            following = next_seat(lookers, curtain.seat if curtain else -1)
            self._moves.match.ask_for_look(
                following if self._pads.speaker is None else self._pads.speaker
            )

    def _hurry(self) -> None:
        if self._prompt().waiting_for is Waiting.NOBODY and self._playback.beat is None:
            self._moves.match.hurry()
