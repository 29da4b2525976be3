"""People who play game after game with the same three characters, who remember them."""

from dataclasses import dataclass, replace
from math import sqrt
from random import Random

from bsgame.bots.baselines import Planner
from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import next_action
from bsgame.bots.simulation.batches import set_table
from bsgame.core import PRESETS, Manner, Over, seen_by
from bsgame.core.engine import apply, new_game, view
from bsgame.core.events import is_lie
from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.impressions import Impression
from bsgame.model.notebook import Reveals, known_plays
from bsgame.model.record import Record
from bsgame.model.statistics import PlayerStatistics, Statistics
from bsgame.model.table import LONE_NAME, Player, Table
from bsgame.model.tells import STARES_A_GAME, draw_tell

CLASSIC = PRESETS["classic"]
LEADER = 4


class Plain(Planner):
    """`tells` are by seat, and `stare(seat)` gives that seat's signs again."""

    def __init__(self, rng, tells, stare):
        super().__init__(rng)
        self.tells, self.stare, self.stares = tells, stare, STARES_A_GAME


class Knowing(Plain):
    """Calls a leader whose tell says that it lies, if a stare, while any is left, says so too."""

    def wants_call(self, view):
        claim = view.phase
        tell = self.tells[claim.seat]
        if super().wants_call(view):
            return True
        if view.counts[claim.seat] > LEADER or not tell.says_lie(claim.signs):
            return False
        self.stares -= 1
        return self.stares < 0 or tell.says_lie(self.stare(claim.seat))


class Eager(Plain):
    """Calls whenever the tell says so."""

    def wants_call(self, view):
        return super().wants_call(view) or self.tells[view.phase.seat].says_lie(view.phase.signs)


class Nervous(Plain):
    hesitates_on_lies = True

    def take_turn(self, view):
        play = super().take_turn(view)
        shaky = is_lie(play.cards, play.rank, play.count) == self.hesitates_on_lies
        return replace(play, manner=Manner.HESITANT) if shaky else play


class Baiting(Nervous):
    hesitates_on_lies = False


@dataclass
class Outcome:
    """One game. A last play, which is always called, is left out of the counts."""

    won: bool
    lies: int
    lies_called: int
    truths: int
    truths_called: int
    # For each character, whether the notebook's counts now point to its tell.
    named: list[bool]


def career(styles, level, seed, number):
    """A game in each of `styles`. Careers of one number meet the same characters and deals."""
    rng = Random(f"{seed} career {number}")
    cast = rng.sample(CHARACTER_IDS, 3)
    tells = tuple(draw_tell(who, rng) for who in cast)
    seats = (Player(LONE_NAME), *(Player(who, who, level) for who in cast))
    statistics = Statistics({LONE_NAME: PlayerStatistics()})
    person, games = statistics.players[LONE_NAME], []
    for game, style in enumerate(styles):
        dice = set_table(CLASSIC, 4, seed, 100 * number + game)
        record, events, won = _game(style, seats, tells, person.impressions, *dice)
        statistics.add(record)
        called = {claim.number for claim, _ in known_plays(seen_by(events, None))}
        own = [(c, lie) for c, lie in known_plays(events) if c.seat == 0 and not c.emptied]
        lies, truths = ([c.number in called for c, lie in own if lie == kind] for kind in (1, 0))
        named = [best_guess(tell.character, person.notebook) == tell.sign for tell in tells]
        games.append(Outcome(won, len(lies), sum(lies), len(truths), sum(truths), named))
    return games


def best_guess(who, notebook):
    """The sign whose two bars differ most, allowing for how often it shows at all."""
    plays, signs = notebook[who].plays, notebook[who].signs

    def gap(sign):
        shown, truths = signs.get(sign, Reveals()), plays.seen - plays.lies
        if not (0 < shown.seen < plays.seen and plays.lies and truths):
            return 0
        apart = shown.lies / plays.lies - (shown.seen - shown.lies) / truths
        return abs(apart) / sqrt(shown.seen * (plays.seen - shown.seen))

    return max(characters()[who].signs, key=gap)


def _game(style, seats, tells, impressions, deal, generators, chance):
    def stare(seat):
        return bots[seat].stared_at(view(state, seat), generators[0])

    bots = [style(generators[0], dict(enumerate(tells, 1)), stare)]
    for player, tell, rng in zip(seats[1:], tells, generators[1:], strict=True):
        people = {0: impressions.get(player.bot, Impression())}
        bots.append(make_bot(player.bot, rng, player.level, tell=tell, people=people))
    seated = [SeatedBot(player.name, bot) for player, bot in zip(seats, bots, strict=True)]
    state, actions, events = new_game(CLASSIC, deal), [], []
    while not isinstance(state.phase, Over):
        actions.append(next_action(state, seated, chance))
        state, happened = apply(state, actions[-1])
        events += happened
    record = Record(Table(seats, CLASSIC), deal, tuple(actions), tells=tells)
    return record, events, state.places[:1] == (0,)
