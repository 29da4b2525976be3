"""The time that a turn takes: a bot's thinking, the jump-in clock, and who jumps."""

from collections.abc import Mapping
from random import Random

from bsgame.bots.seat import SeatedBot
from bsgame.core import Action, Open, Play, Tempo, Turn
from bsgame.match.game import Game
from bsgame.match.timing import BOT_JUMP, DAWDLER_WAKES, LONGEST_DAWDLE, THINKING


class TurnClock:
    """Lasts for one seat's turn, through its discards and the floor's opening."""

    def __init__(self, game: Game, bots: Mapping[int, SeatedBot], rng: Random) -> None:
        self._game, self._bots, self._rng = game, bots, rng
        self._jump_in = game.record.table.rules.jump_in
        self._plan: list[tuple[float, Action]] = []
        self.elapsed = 0.0
        self.dawdling = False

    def dawdle(self, chance: float) -> None:
        """Perhaps have the due bot run its clock out, so that a person can jump in."""
        self.dawdling = 0 < self._jump_in <= LONGEST_DAWDLE and self._rng.random() < chance

    def plan(self, turn: Turn, stretch: float) -> None:
        """Settle what happens, and when, unless a person acts first."""
        self._plan = []
        if self._jump_in and not turn.open:
            self._plan.append((self._jump_in, Open()))
        if turn.seat in self._bots and (turn.open or not self.dawdling):
            action = self._bots[turn.seat].take_turn(self._game.view(turn.seat))
            tempo = action.tempo if isinstance(action, Play) else Tempo.STEADY
            wait = DAWDLER_WAKES if self.dawdling else self._rng.uniform(*THINKING[tempo]) * stretch
            self._plan.append((self.elapsed + wait, action))
        for seat, bot in self._bots.items() if turn.open else ():
            moment, seen = self.elapsed + self._rng.uniform(*BOT_JUMP), self._game.view(seat)
            if seat != turn.seat and bot.wants_jump(seen):
                self._plan.append((moment, bot.take_turn(seen)))

    def hurry(self) -> None:
        """Go straight to whatever is planned next."""
        self.elapsed = max(self.elapsed, min((moment for moment, _ in self._plan), default=0))

    def due(self) -> Action | None:
        ripe = [entry for entry in self._plan if entry[0] <= self.elapsed]
        return min(ripe, key=lambda entry: entry[0])[1] if ripe else None
