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
from bsgame.model.impressions import Impression, Impressions
from bsgame.model.notebook import Reveals, SignPage, known_plays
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
    # Every character has seen the same games, so one impression serves for all three.
    impression, pages, games = Impression(), [SignPage() for _ in cast], []
    for game, style in enumerate(styles):
        events, won = _game(style, level, tells, impression, seed, 100 * number + game)
        public = seen_by(events, None)
        impression = Impressions({0: impression}, public)[0]
        called = {claim.number for claim, _ in known_plays(public)}
        lies, truths = [], []
        for claim, lie in known_plays(events):
            if claim.seat:
                pages[claim.seat - 1].add(claim.signs, lie)
            elif not claim.emptied:
                (lies if lie else truths).append(claim.number in called)
        named = [best_guess(tell.character, pages[n]) == tell.sign for n, tell in enumerate(tells)]
        games.append(Outcome(won, len(lies), sum(lies), len(truths), sum(truths), named))
    return games


def best_guess(who, page):
    """The sign whose two bars differ most, allowing for how often it shows at all."""
    plays, signs = page.plays, page.signs

    def gap(sign):
        shown, truths = signs.get(sign, Reveals()), plays.seen - plays.lies
        if not (0 < shown.seen < plays.seen and plays.lies and truths):
            return 0
        apart = shown.lies / plays.lies - (shown.seen - shown.lies) / truths
        return abs(apart) / sqrt(shown.seen * (plays.seen - shown.seen))

    return max(characters()[who].signs, key=gap)


def _game(style, level, tells, impression, seed, game):
    deal, generators, chance = set_table(CLASSIC, 4, seed, game)

    def stare(seat):
        return bots[seat].stared_at(view(state, seat), generators[0])

    bots = [style(generators[0], dict(enumerate(tells, 1)), stare)]
    for tell, rng in zip(tells, generators[1:], strict=True):
        bots.append(make_bot(tell.character, rng, level, tell=tell, people={0: impression}))
    seated = [SeatedBot("benchmark", bot) for bot in bots]
    state, events = new_game(CLASSIC, deal), []
    while not isinstance(state.phase, Over):
        state, happened = apply(state, next_action(state, seated, chance))
        events.extend(happened)
    return events, 0 in state.places[:1]
