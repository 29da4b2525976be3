"""The bots of one game. Their chance follows from the record, so a resumed game is the same."""

from collections.abc import Mapping
from functools import partial
from random import Random

from bsgame.bots import Bot
from bsgame.bots.acting import Actor
from bsgame.bots.own import RemoteBot
from bsgame.bots.roster import is_own_bot, make_bot
from bsgame.bots.seat import BotError, SeatedBot
from bsgame.core import Discard, Pass, Play, Sign
from bsgame.match.game import Game, stream
from bsgame.model.impressions import Impression, brought_by
from bsgame.model.record import Record
from bsgame.model.table import Table


class Opponents:
    """`scripted` bots take the place of those that the table names."""

    def __init__(self, game: Game, table: Table, scripted: Mapping[int, Bot] | None) -> None:
        self._game = game
        self._dice: dict[int, Random] = {}
        self._bots: dict[int, SeatedBot] = {}
        self._remote: dict[int, RemoteBot] = {}
        # Each names an own bot that keeps the table waiting.
        self.delays: list[BotError] = []
        for seat, player in enumerate(table.seats):
            if player.bot is not None:
                rng = self._dice[seat] = stream(game.seed, f"bot {seat}")
                bot = (scripted or {}).get(seat)
                if bot is None and is_own_bot(player.bot):
                    bot = self._remote[seat] = RemoteBot(player.bot, rng, self.delays.append)
                bot = bot or _made(player.bot, player.level, rng, game.record)
                self._bots[seat] = SeatedBot(player.bot, bot)

    def are_ready(self) -> bool:
        """Own bots think in other processes. Nothing may be asked until they have finished."""
        ready = [
            bot.has_considered(self._game.view(seat), partial(self._game.chance, f"bot {seat}"))
            for seat, bot in self._remote.items()
        ]
        return all(ready)

    def close(self) -> None:
        for bot in self._remote.values():
            bot.close()

    def __contains__(self, seat: int) -> bool:
        return seat in self._bots

    def take_turn(self, seat: int) -> Play | Pass | Discard:
        return self._asked(seat).take_turn(self._game.view(seat))

    def wants_call(self, seat: int) -> bool:
        return self._asked(seat).wants_call(self._game.view(seat))

    def wants_jump(self, seat: int) -> bool:
        return self._asked(seat).wants_jump(self._game.view(seat))

    def is_character(self, seat: int) -> bool:
        return seat in self._bots and isinstance(self._bots[seat].bot, Actor)

    def stare_at(self, seat: int, rng: Random) -> tuple[Sign, ...]:
        actor = self._bots[seat].bot
        assert isinstance(actor, Actor)
        return actor.stared_at(self._game.view(seat), rng)

    def _asked(self, seat: int) -> SeatedBot:
        self._dice[seat].setstate(self._game.chance(f"bot {seat}").getstate())
        return self._bots[seat]


def _made(name: str, level: str | None, rng: Random, record: Record) -> Bot:
    strangers = {s: Impression() for s, player in enumerate(record.table.seats) if player.is_human}
    tell = next((tell for tell in record.tells if tell.character == name), None)
    people = strangers | brought_by(name, record.recollections)
    return make_bot(name, rng, level, record.table.options.tells, tell=tell, people=people)
