"""How a character's plays look. Its signs are the one thing that depends on its cards."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random

from bsgame.bots.reasoning.reasoner import Reasoner
from bsgame.core import Called, Claim, Discard, Laid, Manner, Pass, Play, Played, Sign, Tempo, View
from bsgame.core.events import is_lie
from bsgame.model.characters import Character
from bsgame.model.level import Level
from bsgame.model.tells import Tell

TEMPOS = {
    Manner.PLAIN: Tempo.STEADY,
    Manner.CONFIDENT: Tempo.QUICK,
    Manner.HESITANT: Tempo.SLOW,
    Manner.CONFUSED: Tempo.SLOW,
}
# How often a tell, shown or withheld, is right about a play. A master's points where it chooses.
RELIABILITY: Mapping[Level, float] = {
    Level.EASY: 0.93,
    Level.MEDIUM: 0.86,
    Level.HARD: 0.66,
    Level.MASTER: 0.75,
}
# The chance of each sign that is not the tell.
_NOISE = 0.3
# A master can afford an honest tell while its hand is longer, and the pile smaller, than these.
_SHORT_HAND, _DEAR_PILE = 5, 6


class Actor:
    """A reasoner with a face. With no `tell` it shows no signs.

    `audience` are the seats that may be watching for the tell.
    """

    def __init__(
        self,
        mind: Reasoner,
        rng: Random,
        character: Character,
        level: Level,
        tell: Tell | None,
        audience: Collection[int] = (),
    ) -> None:
        self.wants_call, self.wants_jump = mind.wants_call, mind.wants_jump
        self.mind, self._seed = mind, rng.getrandbits(64)
        self._character, self._level, self._tell, self._audience = character, level, tell, audience

    def take_turn(self, view: View) -> Play | Pass | Discard:
        play = self.mind.take_turn(view)
        if not isinstance(play, Play):
            return play
        rng = Random(self._seed + len(view.history))
        lie = is_lie(play.cards, play.rank, play.count)
        left, pile = view.counts[play.seat] - play.count, view.pile + play.count
        # On dice of their own, or how many were drawn would sway the manner.
        signs = self._signs(view, left, pile, Random(rng.getrandbits(64)), lie=lie)
        manner = rng.choice(self._manners(signs))
        return replace(play, manner=manner, tempo=TEMPOS[manner], signs=signs)

    def stared_at(self, view: View, rng: Random) -> tuple[Sign, ...]:
        """The signs of its open claim, drawn afresh."""
        claim = view.phase
        assert isinstance(claim, Claim) and claim.seat == view.seat
        laid = next(event for event in reversed(view.history) if isinstance(event, Laid))
        lie = is_lie(laid.cards, claim.rank, claim.count)
        return self._signs(view, view.counts[claim.seat], view.pile, rng, lie=lie)

    def _signs(
        self, view: View, left: int, pile: int, rng: Random, *, lie: bool
    ) -> tuple[Sign, ...]:
        if (tell := self._tell) is None:
            return ()
        noise = [s for s in self._character.signs if s != tell.sign and rng.random() < _NOISE]
        reliability = RELIABILITY[self._level]
        if self._level is Level.MASTER:
            cheap = left > _SHORT_HAND and pile < _DEAR_PILE
            trust = self._trust(view, tell)
            reliability = 1 - reliability if trust > 0 else reliability if cheap else 0.5
        says_lie = lie == (rng.random() < reliability)
        signs = rng.sample(noise, min(2, len(noise))) + [tell.sign] * (says_lie == tell.when_lying)
        rng.shuffle(signs)
        return tuple(signs)

    def _trust(self, view: View, tell: Tell) -> int:
        """The audience's calls that went with the tell, less those that went against it."""
        trust, signs = 0, None
        for event in view.history:
            if isinstance(event, Played):
                signs = event.signs if event.seat == view.seat else None
            elif isinstance(event, Called) and signs is not None and event.caller in self._audience:
                trust += 1 if tell.says_lie(signs) else -1
        return trust

    def _manners(self, signs: tuple[Sign, ...]) -> list[Manner]:
        """At `easy` the whole face says aloud what the signs say."""
        if self._tell is None or self._level is not Level.EASY:
            return list(Manner)
        giveaway = self._character.giveaway
        shows = self._tell.says_lie(signs) == giveaway.when_lying
        return [manner for manner in Manner if (manner in giveaway.manners) == shows]
