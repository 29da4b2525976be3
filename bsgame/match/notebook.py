"""A person's notebook, as it reads. It names a tell only once they have."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from random import Random

from bsgame.core import Event, Sign
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.night import Night
from bsgame.model.notebook import (
    Case,
    NotebookPage,
    Reveals,
    SignPage,
    known_plays,
    shows_a_real_tell,
)
from bsgame.model.statistics import PlayerStatistics, Statistics
from bsgame.model.table import Player
from bsgame.model.tells import Tell, draw_tell
from bsgame.storage.store import Store


@dataclass(frozen=True, slots=True)
class Page:
    character: str
    met: NotebookPage
    plays: Reveals
    signs: dict[Sign, Reveals]
    wrong: tuple[Sign, ...]
    # How many of its tells have been cracked, and the one in play if it is among them.
    cracked: int
    named: Tell | None
    # A wrong guess has to be followed by a finished game.
    waiting: bool
    # It sits at this table as a master, whose tell is false.
    feigning: bool = False
    # Its tell was drawn for a night out, and the counts are of that night alone.
    tonight: bool = False


class Notebook:
    """At a table it is given the `tells` in play and the `players`, and any `night`."""

    def __init__(
        self,
        store: Store,
        statistics: Statistics,
        person: str,
        tells: Iterable[Tell] = (),
        players: Sequence[Player] = (),
        night: Night | None = None,
    ) -> None:
        self._store, self._person, self._players = store, person, players
        own = statistics.players.get(person, PlayerStatistics())
        self._met, self._pages = own.manners, own.notebook
        self._casebook = store.casebook(person)
        self._in_play = {tell.character: tell for tell in tells}
        self._told = night.told if night else {}
        if night:
            self._pages = {who: night.page(who) for who in self._in_play}

    @property
    def characters(self) -> list[str]:
        seated = (player.bot for player in self._players)
        return [who for who in dict.fromkeys(seated) if who in self._in_play] or [*CHARACTER_IDS]

    def page(self, who: str, seen: Sequence[Event] = ()) -> Page:
        """`seen` is the game so far, whose reveals count already."""
        case = self._casebook.cases.get(who)
        tell = self._in_play.get(who) or (case.tell if case else None)
        if tonight := bool(tell and not tell.lasting):
            case = None
        page = deepcopy(self._pages.get(who, SignPage()))
        if tell:
            page.turn_to(tell)
        seats = [s for s, p in enumerate(self._players) if p.bot == who and shows_a_real_tell(p)]
        for claim, lie in known_plays(seen):
            if claim.seat in seats:
                page.add(claim.signs, lie)
        is_named = tell and case and tell.number < case.tell.number
        return Page(
            who,
            self._met.get(who, NotebookPage()),
            page.plays,
            page.signs,
            wrong=tuple(case.wrong) if case else (),
            cracked=case.tell.number if case else 0,
            named=tell if is_named else self._told.get(who),
            waiting=bool(case and case.guessed_at == page.games),
            feigning=who in self._in_play and not seats,
            tonight=tonight,
        )

    def may_guess(self, who: str) -> bool:
        page, case = self.page(who), self._casebook.cases.get(who)
        in_play = case is not None and case.tell == self._in_play.get(who)
        return in_play and not (page.waiting or page.feigning)

    def guess(self, who: str, sign: Sign, rng: Random) -> bool:
        """A tell that is named holds for the rest of this game, and has moved by the next."""
        assert self.may_guess(who)
        case = self._casebook.cases[who]
        if right := sign == case.tell.sign:
            self._casebook.cases[who] = Case(draw_tell(who, rng, case.tell))
        else:
            case.wrong.append(sign)
            case.guessed_at = self._pages.get(who, SignPage()).games
        self._store.save_casebook(self._person, self._casebook)
        return right
