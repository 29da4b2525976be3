"""The bots of one game. Their chance follows from the record, so a resumed game is the same."""

from collections.abc import Mapping
from random import Random

from bsgame.bots import Bot
from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.core import Discard, Pass, Play
from bsgame.match.game import Game, stream
from bsgame.model.table import Table


class Opponents:
    """`scripted` bots take the place of those that the table names."""

    def __init__(self, game: Game, table: Table, scripted: Mapping[int, Bot] | None) -> None:
        self._game = game
        self._dice: dict[int, Random] = {}
        self._bots: dict[int, SeatedBot] = {}
        for seat, player in enumerate(table.seats):
            if player.bot is not None:
                rng = self._dice[seat] = stream(game.seed, f"bot {seat}")
                bot = (scripted or {}).get(seat) or make_bot(
                    player.bot, rng, player.level, table.options.tells
                )
                self._bots[seat] = SeatedBot(player.bot, bot)

    def __contains__(self, seat: int) -> bool:
        return seat in self._bots

    def take_turn(self, seat: int) -> Play | Pass | Discard:
        return self._asked(seat).take_turn(self._game.view(seat))

    def wants_call(self, seat: int) -> bool:
        return self._asked(seat).wants_call(self._game.view(seat))

    def wants_jump(self, seat: int) -> bool:
        return self._asked(seat).wants_jump(self._game.view(seat))

    def _asked(self, seat: int) -> SeatedBot:
        self._dice[seat].setstate(self._game.chance(f"bot {seat}").getstate())
        return self._bots[seat]
