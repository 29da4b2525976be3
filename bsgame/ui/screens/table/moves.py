"""What the people at the screen can do, between the controls and the match."""

from collections.abc import Callable

from bsgame.core import Action, Call, Claim, Discard, Manner, Pass, Play, Stand
from bsgame.match.match import Match
from bsgame.match.prompt import Prompt
from bsgame.ui.screens.table.hand_layout import Slot
from bsgame.ui.screens.table.picking import Picking
from bsgame.ui.shell.sound import Sound


class Moves:
    def __init__(self, match: Match, play: Callable[[Sound], object]) -> None:
        self.match = match
        self.picking = Picking()
        # A lesson narrows the choice.
        self.permits: Callable[[Action], bool] = lambda action: True
        self._play_sound = play

    @property
    def prompt(self) -> Prompt:
        return self.match.prompt(self.match.view.seat)

    def allowed(self, action: Action | None) -> bool:
        return action is not None and not self.match.view.refusal(action) and self.permits(action)

    def forget_picks(self) -> None:
        self.picking = Picking()

    def act(self, action: Play | Pass | Discard | None) -> None:
        if action is not None and self.allowed(action):
            self.match.act(action)
            self.forget_picks()

    def call(self, seat: int, claim: Claim) -> None:
        self.match.call(Call(seat, claim.number))

    def toggle(self, slot: Slot) -> None:
        self.picking.toggle(slot)
        self._play_sound(Sound.SELECT)
        self._begin_play()

    def pick_due(self) -> None:
        """Pick every card of the rank to be claimed, or put them back."""
        view = self.match.view
        if (rank := self.picking.rank(view)) is not None:
            due = view.held(rank)
            self.picking.pick(() if self.picking.cards == due else due)
            self._play_sound(Sound.SELECT)

    def put_back(self) -> None:
        self.picking.pick(())

    def next_rank(self) -> None:
        view = self.match.view
        if (rank := self.picking.rank(view)) is not None:
            ranks = view.options.ranks
            self.picking.choose_rank(ranks[(ranks.index(rank) + 1) % len(ranks)])

    def next_count(self) -> None:
        view = self.match.view
        if play := self.picking.play(view):
            counts = self.picking.counts(view)
            self.picking.choose_count(counts[counts.index(play.count) - 1])

    def choose_manner(self, manner: Manner) -> None:
        self.picking.manner = manner

    def next_manner(self) -> None:
        manners = list(Manner)
        self.choose_manner(manners[(manners.index(self.picking.manner) + 1) % len(manners)])

    def decline_jump(self) -> None:
        self.forget_picks()
        if self.prompt.curtain:
            self.match.put_down()
        else:
            self.match.hurry()

    def _begin_play(self) -> None:
        """Starting your own play lets the claim go, unless that would hand someone the game."""
        if self.prompt.plays_next and self.allowed(Stand()):
            self.match.let_go()
