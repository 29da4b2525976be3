"""What the people at the screen can do, between the controls and the match."""

from collections.abc import Callable

from bsgame.core import Action, Call, Claim, Discard, Manner, Pass, Play
from bsgame.match.match import Match
from bsgame.match.prompt import Prompt
from bsgame.model.table import is_watched
from bsgame.ui.screens.table.hand_layout import Slot
from bsgame.ui.screens.table.picking import Picking
from bsgame.ui.shell.sound import Sound


class Moves:
    def __init__(
        self, match: Match, play: Callable[[Sound], object], phone: int | None = None
    ) -> None:
        """They are the viewer's, or else those of the seat that is on a `phone`."""
        self.match, self._phone = match, phone
        self.picking = Picking()
        # A lesson narrows the choice.
        self.permits: Callable[[Action], bool] = lambda action: True
        self._play_sound = play

    @property
    def prompt(self) -> Prompt:
        return self.match.prompt(self.match.view.seat if self._phone is None else self._phone)

    @property
    def picked_play(self) -> Play | None:
        turn = self.prompt.turn
        return self.picking.play(turn) if turn else None

    def allowed(self, action: Play | Pass | Discard | None) -> bool:
        turn = self.prompt.turn
        return bool(turn and action and not turn.refusal(action) and self.permits(action))

    def forget_picks(self) -> None:
        self.picking = Picking()

    def act(self, action: Play | Pass | Discard | None) -> None:
        if action and self.allowed(action) and self.match.act(action):
            self.forget_picks()

    def call(self, seat: int, claim: Claim) -> None:
        self.match.call(Call(seat, claim.number))

    def nobody_calls(self) -> None:
        for seat in self.prompt.undecided:
            self.match.let_go(seat)

    def toggle(self, slot: Slot) -> None:
        self.picking.toggle(slot)
        self._play_sound(Sound.SELECT)

    def play_with(self, slot: Slot) -> None:
        """Play what is picked, and the card that was dragged."""
        if not self.picking.count_in(slot):
            self.picking.toggle(slot)
        self.act(self.picked_play)

    def pick_due(self) -> None:
        """Pick every card of the rank to be claimed, or put them back."""
        if turn := self.prompt.turn:
            due = self.picking.honest(turn)
            self.picking.pick(() if self.picking.cards == due else due)
            self._play_sound(Sound.SELECT)

    def put_back(self) -> None:
        self.picking.pick(())
        self.picking.forget_claim()

    def next_rank(self) -> None:
        if (turn := self.prompt.turn) and (rank := self.picking.rank(turn)) is not None:
            ranks = turn.options.ranks
            self.picking.choose_rank(ranks[(ranks.index(rank) + 1) % len(ranks)])

    def next_count(self) -> None:
        if (turn := self.prompt.turn) and (play := self.picking.play(turn)):
            counts = self.picking.counts(turn) or [play.count]
            self.picking.choose_count(counts[counts.index(play.count) - 1])

    def choose_manner(self, manner: Manner) -> None:
        self.picking.manner = manner

    def next_manner(self) -> None:
        manners = list(Manner)
        if self.prompt.turn and is_watched(self.match.table):
            self.choose_manner(manners[(manners.index(self.picking.manner) + 1) % len(manners)])

    def decline_jump(self) -> None:
        self.forget_picks()
        if self.prompt.curtain:
            self.match.put_down()
        else:
            self.match.hurry()
