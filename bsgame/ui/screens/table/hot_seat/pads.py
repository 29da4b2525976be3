"""One gamepad for each person: whose each is, and what its buttons do for them."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from bsgame.match.match import Match
from bsgame.match.prompt import Prompt, Waiting
from bsgame.text import hot_seat as words
from bsgame.text.names import short_name
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import LET_GO_COMMANDS, PLAYER_COMMANDS, Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import cut_bottom, cut_top, grid, inset
from bsgame.ui.toolkit.navigation import DIRECTIONS, Device
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import button, dialog, tile

_FOR_ANYONE = (Command.BACK, Command.RULES)


class Pads:
    """Owners are kept by name, so that they last from one game to the next."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        # The owner of the pad that gave the last command; None for any other input.
        self.speaker: int | None = None

    @property
    def call_labels(self) -> dict[int, str]:
        """By seat, what the call button is named on that person's own pad."""
        app, pads = self._app, {name: pad for pad, name in self._app.pad_owners.items()}
        return {
            seat: app.input.label(Command.CALL, Device.GAMEPAD, pads[person.name])
            for seat, person in self._match.people.items()
            if person.name in pads
        }

    def interpret(
        self, command: Command, pad: int | None, prompt: Prompt, armed: bool
    ) -> Command | None:
        owners, viewer = self._app.pad_owners, self._match.view.seat
        seats = {person.name: seat for seat, person in self._match.people.items()}
        if pad is not None and (pad not in owners or owners[pad] not in (None, *seats)):
            self._app.push(WhosePadScene(self._app, self._match, pad))
            return None
        name = None if pad is None else owners[pad]
        self.speaker = owner = None if name is None else seats[name]
        if command is Command.CALL:
            caller = viewer if owner is None else owner
            return None if caller is None else self._own(PLAYER_COMMANDS, caller)
        if viewer is not None:
            return command if owner in (None, viewer) or command is Command.BACK else None
        return command if pad is None else self._in_public(command, owner, prompt, armed)

    def _in_public(
        self, command: Command, owner: int | None, prompt: Prompt, armed: bool
    ) -> Command | None:
        if command in _FOR_ANYONE or prompt.waiting_for is Waiting.PLAY_ON:
            return command
        if command is Command.SELECT_DUE:
            return Command.LOOK
        if owner is not None and command in DIRECTIONS:
            # The focus could be walked to another person's control.
            return None
        if prompt.curtain:
            going_on = Command.MANNER if armed else Command.CONFIRM
            named = owner in (None, prompt.curtain.seat)
            return (Command.GO_ON if command is going_on else command) if named else None
        if command is not Command.CONFIRM or prompt.waiting_for is Waiting.NOBODY:
            return command if owner is None or prompt.waiting_for is Waiting.NOBODY else None
        if owner is None:
            return Command.GO_ON
        if self._app.scene.controls.bound_to(own := self._own(LET_GO_COMMANDS, owner)):
            return own
        return Command.GO_ON if owner in (*prompt.undecided, *prompt.jumpers) else None

    def _own(self, commands: Sequence[Command], seat: int) -> Command:
        return commands[list(self._match.people).index(seat)]


class WhosePadScene(Scene):
    overlay = True

    def __init__(self, app: App, match: Match, pad: int) -> None:
        super().__init__(app)
        self._people, self._pad = list(match.people.values()), pad

    def interpret(self, command: Command, pad: int | None) -> Command | None:
        return command if pad in (None, self._pad) else None

    def draw(self, ui: GameFrame) -> None:
        down = ceil(len(self._people) / 5)
        body = dialog(ui, 820, 236 + 140 * down, words.WHOSE_PAD(), self.app.pop)
        ui.text(words.PAD_USE(), cut_top(body, 30, 12), Size.BODY, palette.MUTED)
        button(ui, "shared", cut_bottom(body, 54, 14), words.EVERYONES(), partial(self._give, None))
        cells = grid(body, ceil(len(self._people) / down), down, 10)
        for index, (person, cell) in enumerate(zip(self._people, cells, strict=False)):
            name, free = short_name(person.name), person.name not in self.app.pad_owners.values()
            tile(
                ui,
                f"owner.{index}",
                cell,
                partial(self._give, person.name),
                label=name,
                default=free,
            )
            inner = inset(cell, 4 if ui.compact else 8)
            ui.text(
                name, cut_bottom(inner, 28), Size.BODY, face=Face.BOLD, align="centre", may_cut=True
            )
            ui.head(person.face, inner.center, min(inner.size))

    def _give(self, name: str | None) -> None:
        self.app.pad_owners[self._pad] = name
        self.app.pop()
