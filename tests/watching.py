"""Games against real characters, for tests of reading people."""

from dataclasses import replace
from random import Random

from bsgame.bots.baselines import BASELINES
from bsgame.core import Manner, Play
from bsgame.core.events import is_lie
from bsgame.match.game import deal_record
from bsgame.match.match import Match
from bsgame.match.prompt import Waiting
from bsgame.model.notebook import Skill
from bsgame.model.settings import WAIT_FOR_ME, Settings
from tests.ui.tables import table_for

PATIENT = Settings(call_seconds=WAIT_FOR_ME)


def knowing_every_skill(store, name="You"):
    store.save_casebook(name, replace(store.casebook(name), met=list(Skill)))
    return store


def new_match(store, seed=1, seats=4, level="medium", **table):
    dealt = table_for(seats, **table)
    levelled = tuple(p if p.is_human else replace(p, level=level) for p in dealt.seats)
    return Match(deal_record(replace(dealt, seats=levelled), seed), store, PATIENT, seed)


def moments(match, nervous=False):
    """Plays the lone person as `planner`, and yields before each claim that they can answer.

    A `nervous` one hesitates on every lie.
    """
    person, seat, answered = BASELINES["planner"](Random(0)), match.view.seat, None
    while not match.finished:
        match.tick(1)
        prompt = match.prompt(seat)
        if seat in prompt.callers and prompt.claim != answered:
            answered = prompt.claim
            yield answered
            match.let_go(seat)
        elif prompt.waiting_for is Waiting.TURN:
            play = person.take_turn(prompt.turn)
            shaky = nervous and isinstance(play, Play) and is_lie(play.cards, play.rank, play.count)
            match.act(replace(play, manner=Manner.HESITANT) if shaky else play)


def played_out(match, nervous=False):
    for _ in moments(match, nervous):
        pass
    return match.finished
