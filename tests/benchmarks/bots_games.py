"""The games that the bots' benchmark measures. Each runs in a worker process."""

from collections import namedtuple
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache, partial
from multiprocessing import get_context
from time import thread_time

from bsgame.bots.reasoning.truce import NEARLY_OUT
from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import play_game
from bsgame.bots.simulation.batches import set_table, usable_cores
from bsgame.core import PRESETS, PickedUp, Play, Played
from bsgame.core.events import is_lie
from bsgame.model.characters import CHARACTER_IDS

CLASSIC = PRESETS["classic"]
# In place of a bot: a different character in each such seat, at this level.
Characters = namedtuple("Characters", "level")


@dataclass
class Tally:
    """`winner` is an index into the bots as they were listed, or None for a draw."""

    winner: int | None = None
    claims: int = 0
    chosen_lies: int = 0
    pickups: list = field(default_factory=list)
    # Of claims that a seat's own hand disproved, from players about to go out, if it was asked.
    proofs: int = 0
    proofs_let_go: int = 0

    def watch(self, events):
        self.claims += sum(isinstance(event, Played) for event in events)
        self.pickups += [event.count for event in events if isinstance(event, PickedUp)]


class _Counted(SeatedBot):
    def __init__(self, bot, tally):
        super().__init__("benchmark", bot)
        self.tally = tally

    def take_turn(self, view):
        action = super().take_turn(view)
        if isinstance(action, Play) and any(map(view.held, view.phase.ranks)):
            self.tally.chosen_lies += is_lie(action.cards, action.rank, action.count)
        return action

    def wants_call(self, view):
        calls = super().wants_call(view)
        if view.counts[view.phase.seat] <= NEARLY_OUT and view.disproves(view.phase):
            self.tally.proofs += 1
            self.tally.proofs_let_go += not calls
        return calls


def tallied_game(bots, rules, seed, game):
    """`bots` are names, factories or `Characters`, and move one seat along with each game.

    Each deal is played once from every seat, which takes much of its luck out of the figures.
    """
    seats, tally = len(bots), Tally()
    deal, *_ = set_table(rules, seats, seed, game // seats)
    _, generators, chance = set_table(rules, seats, seed, game)
    cast = chance.sample(CHARACTER_IDS, len(CHARACTER_IDS)) * 2

    def made(bot, seat):
        if isinstance(bot, Characters):
            return make_bot(cast[seat], generators[seat], bot.level)
        return make_bot(bot, generators[seat]) if isinstance(bot, str) else bot(generators[seat])

    seated = [_Counted(made(bots[(seat + game) % seats], seat), tally) for seat in range(seats)]
    winner = play_game(seated, rules, deal, chance, tally.watch).winner
    tally.winner = None if winner is None else (winner + game) % seats
    return tally


@cache
def _workers():
    return ProcessPoolExecutor(usable_cores(), get_context("spawn"))


def run(play, games):
    """`play(game)` for each of `games` games, on every core."""
    return list(_workers().map(play, range(games), chunksize=max(1, min(10, games // 8))))


def tallies(bots, rules, seed, games):
    return run(partial(tallied_game, tuple(bots), rules, seed), games)


def wins_of(bots, rules, seed, games):
    """How many games the first of `bots` wins."""
    return sum(tally.winner == 0 for tally in tallies(bots, first_out(rules), seed, games))


def first_out(rules):
    """Nobody plays on, since only the winner counts."""
    return replace(rules, play_until=0)


class _Timed(SeatedBot):
    def __init__(self, name, bot, times):
        super().__init__(name, bot)
        self.times = times

    def _ask(self, method, view):
        start = thread_time()
        answer = super()._ask(method, view)
        self.times.append(1000 * (thread_time() - start))
        return answer


def timed_game(rules, seats, seed, game):
    """The processor time of each decision of a table of masters, in milliseconds."""
    deal, generators, chance = set_table(rules, seats, seed, game)
    times = []
    play_game(
        [_Timed("master", make_bot("master", rng), times) for rng in generators],
        rules,
        deal,
        chance,
    )
    return times
