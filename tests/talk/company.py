"""Simulated games, and the talk that a person hears over a run of them."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from random import Random

from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import next_action
from bsgame.core import Manner, Over, Play, Played, Rules, Tempo, deal_cards
from bsgame.core.engine import apply, new_game, view
from bsgame.core.events import is_lie
from bsgame.model.acquaintance import add_game
from bsgame.model.impressions import Impressions
from bsgame.model.record import Record
from bsgame.model.settings import Chatter
from bsgame.model.statistics import PlayerStatistics, Statistics
from bsgame.model.table import table_of
from bsgame.talk.conversation import Conversation, Cue
from bsgame.talk.facts import OF_PAST_GAMES, OF_THIS_GAME, pasts_at
from bsgame.talk.lines import Occasion
from tests.twins import states_of

PERSON = 0
FIRST_EVENING = datetime(2026, 3, 2, 20)


def table_with(cast, name="You", rules=None):
    table = table_of([None, *cast], "medium", rules or Rules(), Random(0))
    return replace(table, seats=(replace(table.seats[PERSON], name=name), *table.seats[1:]))


def simulated(table, minds, seed):
    """A finished game, played by the bots named. The person has a habit that goes with lies."""
    rng = Random(seed)
    bots = [SeatedBot(mind, make_bot(mind, Random(rng.random()))) for mind in minds]
    deal = deal_cards(table.rules, len(bots), rng.randrange(len(bots)), rng)
    habit = rng.choice([*({"manner": way} for way in Manner), *({"tempo": way} for way in Tempo)])
    state, actions = new_game(table.rules, deal), []
    while not isinstance(state.phase, Over):
        action = next_action(state, bots, rng)
        if isinstance(action, Play):
            action = replace(action, manner=rng.choice([*Manner]), tempo=rng.choice([*Tempo]))
            if action.seat == PERSON and is_lie(action.cards, action.rank, action.count):
                action = replace(action, **habit)
        actions.append(action)
        state, _ = apply(state, action)
    return Record(table, deal, tuple(actions))


@cache
def histories(rules, deal, actions):
    """A spectator's history at the deal and after each action."""
    return [view(state, None).history for state in states_of(rules, deal, actions)]


class Company:
    """What lasts from game to game. There are two games an evening."""

    def __init__(self, seed=0, chatter=Chatter.FULL):
        self.statistics, self.heard = Statistics(), []
        self._rng, self._chatter = Random(seed), chatter

    @property
    def now(self):
        evening, game = divmod(len(self.heard), 2)
        return FIRST_EVENING + timedelta(days=evening, hours=game)

    def play(self, record, resume_at=(), stares=0):
        """Every remark of the game, each with the length of the history as it was made."""
        steps = histories(record.table.rules, record.deal, record.actions)
        talk = self._sit(record.table, steps[0], [])
        remarks, watcher = [(talk.greeting(), 1)], Impressions({})
        characters = range(1, len(record.table.seats))
        for number, history in enumerate(steps[1:], 1):
            made = talk.follow(history)
            for event in history[len(steps[number - 1]) :]:
                watcher.see(event)
                if isinstance(event, Played) and event.seat == PERSON:
                    read = watcher[PERSON].read(event)
                    made.append(talk.reading(PERSON, dict.fromkeys(characters, read)))
                elif isinstance(event, Played) and stares:
                    made.append(talk.prompted(Cue(Occasion.STARED, event.seat, PERSON)))
                    stares -= 1
            if record.table.rules.jump_in and self._rng.random() < 0.05:
                made.append(talk.prompted(Cue(Occasion.DAWDLE, self._rng.choice(characters))))
            remarks += [(remark, len(history)) for remark in made]
            if number in resume_at:
                talk = self._sit(record.table, history, list(talk.said))
        remarks += [(remark, len(steps[-1])) for remark in talk.last_words()]
        person = self.statistics.players.setdefault(
            record.table.seats[PERSON].name, PlayerStatistics()
        )
        record = replace(record, started=self.now.isoformat())
        add_game(person.acquaintances, record, [PERSON], steps[-1])
        self.heard.append(talk.said)
        return [(remark, length) for remark, length in remarks if remark]

    def _sit(self, table, history, said):
        pasts = pasts_at(table, self.statistics, self.now)
        talk = Conversation(table, history, pasts, self.heard[-30:], said, self._rng)
        talk.chatter = self._chatter
        return talk


def refers(remark):
    """To a player by their real name, or to something before this play and its call."""
    line = remark.line
    named = "name" in remark.facts and not line.blanks.isdisjoint({"you", "name"})
    return named or any(
        condition.fact in OF_THIS_GAME | OF_PAST_GAMES for condition in line.conditions
    )
