"""Single games that are measured for more than their winner. Each runs in a worker process."""

from dataclasses import dataclass, field, replace
from time import thread_time

from bsgame.bots.reasoning.acting import chance_of_sign
from bsgame.bots.reasoning.limits import LIMITS
from bsgame.bots.reasoning.reasoner import Reasoner
from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import play_game
from bsgame.bots.simulation.batches import set_table
from bsgame.core import PRESETS, Called, PickedUp, Play, Played
from bsgame.core.events import is_lie
from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.level import Level

CLASSIC = PRESETS["classic"]


@dataclass
class Company:
    claims: int = 0
    calls: int = 0
    chosen_lies: int = 0
    pickups: list = field(default_factory=list)

    def watch(self, events):
        self.claims += sum(isinstance(event, Played) for event in events)
        self.calls += sum(isinstance(event, Called) for event in events)
        self.pickups += [event.count for event in events if isinstance(event, PickedUp)]


class _Counted(SeatedBot):
    """Counts the lies told while holding a rank that was due."""

    chosen_lies = 0

    def take_turn(self, view):
        action = super().take_turn(view)
        if isinstance(action, Play) and any(map(view.held, view.options.ranks)):
            self.chosen_lies += is_lie(action.cards, action.rank, action.count)
        return action


def company_game(level, seats, seed, game):
    deal, generators, chance = set_table(CLASSIC, seats, seed, game)
    cast = chance.sample(CHARACTER_IDS, len(CHARACTER_IDS)) * 2
    bots = [
        _Counted(who, make_bot(who, rng, level)) for who, rng in zip(cast, generators, strict=False)
    ]
    company = Company()
    play_game(bots, CLASSIC, deal, chance, company.watch)
    company.chosen_lies = sum(bot.chosen_lies for bot in bots)
    return company


def tells_game(reader, level, seed, game):
    """Whether `reader` beat three characters on one deal: (knowing their tells, blind to them).

    Against masters, who have no tell, it trusts the tells that they show at medium.
    """
    strength = LIMITS[level].tell or LIMITS[Level.MEDIUM].tell
    blind = replace(LIMITS[reader], reads_manner=False)

    def won(knowing):
        deal, generators, chance = set_table(CLASSIC, 4, seed, game)
        cast = chance.sample(CHARACTER_IDS, 4)

        def hunch(claim):
            tell = characters()[cast[claim.seat]].tell
            on_lie, on_truth = (chance_of_sign(tell, strength, lie=lie) for lie in (True, False))
            return (
                on_lie / on_truth if claim.manner in tell.manners else (1 - on_lie) / (1 - on_truth)
            )

        bots = [make_bot(who, rng, level) for who, rng in zip(cast, generators, strict=True)]
        seat = game % 4
        bots[seat] = Reasoner(generators[seat], blind, hunch=hunch if knowing else None)
        seated = [SeatedBot(who, bot) for who, bot in zip(cast, bots, strict=True)]
        return play_game(seated, CLASSIC, deal, chance).winner == seat

    return won(True), won(False)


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
