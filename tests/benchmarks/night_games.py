"""Whole nights out, played by a bot in the person's seat, and how long a person would take."""

from dataclasses import dataclass, replace
from random import Random
from statistics import mean
from types import SimpleNamespace

from bsgame.bots.baselines import Honest
from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import next_action
from bsgame.core import Call, Claim, Over, Play, Tempo, seen_by
from bsgame.core.engine import apply, new_game, view
from bsgame.core.turns import callers, next_seat
from bsgame.match.game import Step
from bsgame.match.outings import night_for
from bsgame.match.timing import FIRST_BOT_CALL, LATEST_BOT_CALL, THINKING
from bsgame.model.doors import STAKES
from bsgame.model.ending import ending_of
from bsgame.model.impressions import brought_by
from bsgame.model.night import SEAT, Night
from bsgame.model.notebook import Reveals
from bsgame.model.outing import Gift
from bsgame.model.record import replay
from bsgame.model.table import LONE_NAME, Player
from bsgame.model.tells import Hunch, Stare, Tell
from bsgame.text.names import cast_of
from tests.benchmarks.reading_games import Knowing, Plain, best_guess

# Assumed of a person, in seconds: a turn, answering a claim, and the screens between two games.
TURN, ANSWER, BETWEEN_GAMES = 6, 2, 30


class Learning(Knowing):
    """Reads as `Knowing` does, but only the tells that tonight's notebook or a favour points to."""

    def wants_call(self, view):
        reader = Knowing if view.phase.seat in self.tells else Plain
        return reader.wants_call(self, view)


class Truthful(Honest):
    def __init__(self, rng, tells, stare):
        super().__init__(rng)


@dataclass
class Game:
    level: str
    seats: int
    cost_a_life: bool
    points: int
    seconds: float


@dataclass
class Outcome:
    won: bool
    score: int
    games: list[Game]


def lower(doors):
    return min(doors, key=lambda door: STAKES[door.level])


def higher(doors):
    return max(doors, key=lambda door: STAKES[door.level])


def night_out(style, choose, timed, seed, number):
    """It takes a life back if it can, and otherwise a word if it has tells to learn, or a stare."""
    outing = night_for(Player(LONE_NAME), 1000 * seed + number)
    wishes = [Gift.LIFE, *[Gift.WORD] * (style is Learning), Gift.STARE, Gift.WORD]
    endings, doors = [], []
    while not (night := Night(outing, endings)).is_over:
        if night.favours:
            favour = min(night.favours, key=lambda favour: wishes.index(favour.gift))
            outing = outing.granted(favour)
        else:
            doors.append(door := choose(night.doors))
            endings.append(ending_of(played(night.deal(door), style, _read(night, door, style))))
    games = [
        Game(
            *(door.level, len(door.company) + 1, visit.cost_a_life, visit.points),
            seconds(visit.ending.record) if timed else 0,
        )
        for door, visit in zip(doors, night.visits, strict=True)
    ]
    return Outcome(night.is_won, night.score, games)


def _read(night, door, style):
    """By seat, the tells that `style` goes by."""
    seats = dict(enumerate(door.company, SEAT + 1))
    if style is Knowing:
        return {seat: night.tell(who) for seat, who in seats.items()}
    found = {
        seat: night.told.get(who) or _guess(who, night.page(who)) for seat, who in seats.items()
    }
    return {seat: tell for seat, tell in found.items() if tell and style is Learning}


def _guess(who, page):
    if not 0 < page.plays.lies < page.plays.seen:
        return None
    sign = best_guess(who, page)
    shown = page.signs.get(sign, Reveals())
    return Tell(who, sign, shown.lies * page.plays.seen > page.plays.lies * shown.seen)


def played(record, style, tells):
    """A dealt game, finished. The person marks each claim whose tell says that it is a lie."""

    def stare(seat):
        stares.append(Stare(state.phase.number, bots[seat].stared_at(view(state, seat), rng)))
        return stares[-1].signs

    def seated(player):
        dice = Random(rng.getrandbits(64))
        if player.is_human:
            person = style(dice, tells, stare)
            person.stares = record.stares_allowed
            return person
        tell = next((tell for tell in record.tells if tell.character == player.bot), None)
        people = brought_by(player.bot, record.recollections)
        return make_bot(player.bot, dice, player.level, tell=tell, people=people)

    rng, actions, hunches, stares = Random(record.seed), [], [], []
    bots = [*map(seated, record.table.seats)]
    table = [SeatedBot("benchmark", bot) for bot in bots]
    state = new_game(record.table.rules, record.deal)
    while not isinstance(claim := state.phase, Over):
        tell = isinstance(claim, Claim) and tells.get(claim.seat)
        if tell and tell.says_lie(claim.signs):
            hunches.append(Hunch(SEAT, claim.number))
        actions.append(next_action(state, table, rng))
        state, _ = apply(state, actions[-1])
    return replace(record, actions=tuple(actions), hunches=tuple(hunches), stares=tuple(stares))


def seconds(record):
    """At normal pace with nothing skipped: the table's own beats and clocks, and the person's."""
    from bsgame.ui.screens.table.script import Script

    def nothing(*_):
        return ""

    talk = SimpleNamespace(line=nothing, claim_line=nothing, read=nothing, reaction=None)
    script = Script(cast_of(record.table.seats, SEAT), [SEAT], talk, False, lambda view: {})
    steps = [(view(state, SEAT), seen_by(events, SEAT)) for state, events in replay(record)]
    beats = script.deal(steps[0][0]) + script.stare(steps[0][0], 1, ()) * len(record.stares)
    waits = BETWEEN_GAMES
    for action, (before, _), (after, events) in zip(record.actions, steps, steps[1:], strict=False):
        beats += script.beats(Step(before, events, after), "")
        waits += _wait(before, action)
    return waits + sum(beat.seconds for beat in beats)


def _wait(before, action):
    phase = before.phase
    if not isinstance(phase, Claim):
        tempo = action.tempo if isinstance(action, Play) else Tempo.STEADY
        return TURN if phase.seat == SEAT else mean(THINKING[tempo])
    if SEAT not in callers(before.rules, before.seats_in, phase.seat):
        return FIRST_BOT_CALL
    if isinstance(action, Call):
        return ANSWER if action.seat == SEAT else mean((FIRST_BOT_CALL, LATEST_BOT_CALL))
    # Whoever plays next lets a claim stand by playing.
    return 0 if next_seat(before.seats_in, phase.seat) == SEAT else ANSWER
