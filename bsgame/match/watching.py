"""Reading people in one game: hunches, stares, the notebook, and being read in turn."""

from collections.abc import Callable

from bsgame.bots.reasoning.limits import LIMITS
from bsgame.core import Claim, Sign, View
from bsgame.match.flow import Flow
from bsgame.match.game import Game
from bsgame.match.notebook import Notebook
from bsgame.match.outings import night_of
from bsgame.model.impressions import Impressions, Read, brought_by
from bsgame.model.level import Level
from bsgame.model.notebook import Skill, level_of
from bsgame.model.table import host_of
from bsgame.model.tells import Hunch, Stare
from bsgame.storage.store import Store

# A newcomer answers a couple of rounds of claims before there is a third answer.
_FIRST_HUNCH = 8
# A stare is introduced when it pays: on a hand this short, or this late where counts are hidden.
_SHORT_HAND, _LATE_CLAIM = 4, 24
_READING_LEVELS = {level for level in Level if LIMITS[level].reads_manner}


class Watching:
    """It offers nothing at a table with tells off, or with no character."""

    def __init__(self, game: Game, store: Store, flow: Callable[[], Flow]) -> None:
        self._game, self._store, self._flow = game, store, flow
        host = host_of(game.record.table.seats)
        self.is_on = bool(host and game.record.tells and game.record.table.options.tells)
        self._host = host.person_id if host else ""
        self._met = store.casebook(self._host).met if self.is_on else []
        self._reads: tuple[int, dict[int, Read]] = (0, {})
        self._introduced: tuple[int, Skill] | None = None

    @property
    def stares(self) -> tuple[Stare, ...]:
        return self._game.record.stares

    @property
    def stares_left(self) -> int:
        return max(0, self._game.record.stares_allowed - len(self.stares))

    def marked(self, seat: int | None) -> set[int]:
        """The numbers of the claims that `seat` has marked."""
        return {hunch.claim for hunch in self._game.record.hunches if hunch.seat == seat}

    def skills(self, seat: int | None) -> tuple[Skill, ...]:
        """Those that the open claim offers. A phone keeps a secret, so it has the hunch alone."""
        flow = self._flow()
        if seat not in flow.phones or seat == flow.viewer:
            return tuple([skill for skill in self._usable() if skill in self._met])
        window, tells = flow.window, self._game.record.table.options.tells
        may_mark = window and seat in window.humans and not self._is_last_card(window.claim)
        return (Skill.HUNCH,) if tells and may_mark else ()

    @property
    def introducing(self) -> Skill | None:
        claim, new = self._claim(), self._introduced
        return new[1] if claim and new and new[0] == claim.number else None

    def introduce(self) -> None:
        """Bring in a skill that the person has not met, if the open claim is a good moment."""
        claim = self._claim()
        unmet = [skill for skill in self._usable() if skill not in self._met]
        if claim and unmet and not self.introducing and self._is_the_moment(unmet[0], claim):
            casebook = self._store.casebook(self._host)
            casebook.met = self._met = [*self._met, unmet[0]]
            self._store.save_casebook(self._host, casebook)
            self._introduced = (claim.number, unmet[0])

    def mark(self, seat: int) -> None:
        """Let the claim go, marked as a lie. While it stays open, a second time unmarks it."""
        window, hunches = self._flow().window, self._game.record.hunches
        if window and Skill.HUNCH in self.skills(seat):
            hunch = Hunch(seat, window.claim.number)
            others = tuple(other for other in hunches if other != hunch)
            self._game.amend(hunches=others if hunch in hunches else (*others, hunch))
            window.decline(seat)

    def stare(self) -> tuple[Sign, ...] | None:
        """The claimant's signs, drawn afresh; None if it cannot be stared at."""
        flow, claim = self._flow(), self._claim()
        if not (claim and flow.window and Skill.STARE in self.skills(None) and self.stares_left):
            return None
        signs = flow.bots.stare_at(claim.seat, self._game.chance(f"stare {len(self.stares)}"))
        self._game.amend(stares=(*self.stares, Stare(claim.number, signs)))
        flow.window.start_again()
        return signs

    def readers(self, view: View) -> dict[int, Read]:
        """By seat, those who mistrust the way that a person made the claim open in `view`."""
        claim = view.phase
        if not (self.is_on and isinstance(claim, Claim)) or claim.seat in self._flow().bots:
            return {}
        if self._reads[0] != claim.number:
            reads = {seat: self._read(seat, claim, view) for seat in view.seats_in}
            self._reads = (
                claim.number,
                {s: read for s, read in reads.items() if read and read.shows},
            )
        return self._reads[1]

    def notebook(self) -> Notebook:
        record, store = self._game.record, self._store
        seats, night = record.table.seats, night_of(store, record)
        return Notebook(store, store.statistics(), self._host, record.tells, seats, night)

    def _read(self, seat: int, claim: Claim, view: View) -> Read | None:
        player = self._flow().table.seats[seat]
        if not self._flow().bots.is_character(seat) or level_of(player) not in _READING_LEVELS:
            return None
        brought = brought_by(player.bot, self._game.record.recollections)
        return Impressions(brought, view.history)[claim.seat].read(claim)

    def _claim(self) -> Claim | None:
        """The open claim, if it is a bot's, and people can see the table and call it."""
        flow = self._flow()
        window, hand_is_up = flow.window, flow.shared and flow.viewer is not None
        if self.is_on and window and window.humans and not hand_is_up:
            return window.claim if window.claim.seat in flow.bots else None
        return None

    def _usable(self) -> list[Skill]:
        flow, claim = self._flow(), self._claim()
        if claim is None:
            return []
        # A shared screen keeps no secret, and a last card is no time to let a lie go.
        private = not flow.shared and not self._is_last_card(claim)
        return [Skill.HUNCH] * private + [Skill.STARE] * flow.bots.is_character(claim.seat)

    def _is_last_card(self, claim: Claim) -> bool:
        return not self._game.view(None).counts[claim.seat]

    def _is_the_moment(self, skill: Skill, claim: Claim) -> bool:
        left = self._game.view(None).counts[claim.seat]
        if skill is Skill.HUNCH:
            return claim.number >= _FIRST_HUNCH
        if self._game.record.table.options.hide_counts:
            return claim.number >= _LATE_CLAIM
        return claim.number >= _FIRST_HUNCH and 0 < left <= _SHORT_HAND
