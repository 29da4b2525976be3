"""The time that a turn takes: a bot's thinking, the jump-in clock, and who jumps."""

from bsgame.core import Action, Open, Play, Tempo, Turn
from bsgame.core.turns import jumpers
from bsgame.match.game import Game
from bsgame.match.opponents import Opponents
from bsgame.match.timing import BOT_JUMP, DAWDLER_WAKES, LONGEST_DAWDLE, THINKING
from bsgame.model.characters import characters
from bsgame.model.table import Table


class TurnClock:
    """Lasts for one seat's turn, through its discards and the floor's opening."""

    def __init__(self, game: Game, bots: Opponents) -> None:
        self._game, self._bots = game, bots
        self._jump_in = game.record.table.rules.jump_in
        self._plan: list[tuple[float, Action]] = []
        self.elapsed = 0.0
        # The part of it for which a person had their hand before them.
        self.thought = 0.0
        self.dawdling = False

    @property
    def has_run_out(self) -> bool:
        return 0 < self._jump_in <= self.elapsed

    def dawdle(self, turn: Turn, table: Table) -> None:
        """Perhaps have the due bot run its clock out, so that a person can jump in."""
        character = characters().get(table.seats[turn.seat].bot or "")
        watched = any(seat not in self._bots for seat in self._jumpers(turn))
        if character and watched and self._jump_in <= LONGEST_DAWDLE:
            # The floor opens on a bot only if it dawdled, which a resumed game must remember.
            luck = self._game.chance("dawdling").random()
            self.dawdling = turn.open or luck < character.dawdles

    def plan(self, turn: Turn, stretch: float) -> None:
        """Settle what happens, and when, unless a person acts first."""
        self._plan, rng = [], self._game.chance("timing")
        if self._jump_in and not turn.open:
            self._plan.append((self._jump_in, Open()))
        if turn.seat in self._bots and (turn.open or not self.dawdling):
            action = self._bots.take_turn(turn.seat)
            tempo = action.tempo if isinstance(action, Play) else Tempo.STEADY
            wait = DAWDLER_WAKES if self.dawdling else rng.uniform(*THINKING[tempo]) * stretch
            self._plan.append((self.elapsed + wait, action))
        for seat in self._jumpers(turn) if turn.open else ():
            moment = self.elapsed + rng.uniform(*BOT_JUMP)
            if seat in self._bots and self._bots.wants_jump(seat):
                self._plan.append((moment, self._bots.take_turn(seat)))

    def hurry(self) -> None:
        """Go straight to whatever is planned next."""
        self.elapsed = max(self.elapsed, min((moment for moment, _ in self._plan), default=0))

    def due(self) -> Action | None:
        ripe = [entry for entry in self._plan if entry[0] <= self.elapsed]
        return min(ripe, key=lambda entry: entry[0])[1] if ripe else None

    def _jumpers(self, turn: Turn) -> tuple[int, ...]:
        public = self._game.view(None)
        return jumpers(public.rules, public.seats_in, turn.seat, public.last_claim)
