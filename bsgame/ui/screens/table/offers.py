"""The buttons that a prompt offers, apart from where they lie."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from bsgame.core import Call, Pass, Stand, View
from bsgame.core.turns import pass_sweeps
from bsgame.core.words import claim_words, rank_plural
from bsgame.match.match import Match
from bsgame.match.prompt import Prompt, Waiting
from bsgame.text import hot_seat
from bsgame.text import table as words
from bsgame.text.shouts import shout
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit.control import GUARD_SECONDS
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button

# Letting a last card go loses the game, so nobody does it by a reflex.
LAST_CARD_GUARD = 0.8


class Offer(NamedTuple):
    name: str
    caption: str
    press: Callable[[], object]
    command: Command | None = None
    enabled: bool = True
    style: Style = Style.PLAIN
    guard: float | None = GUARD_SECONDS
    occasion: Hashable = None
    value: str = ""
    selected: bool | None = None
    takes_confirm: bool = True
    # A shorter caption, for a crowded row.
    brief: str = ""

    def draw(
        self, ui: GameFrame, box: Box, size: float = Size.LABEL, face: Face = Face.BOLD
    ) -> None:
        details = self._asdict()
        name, caption, press, _ = map(details.pop, ("name", "caption", "press", "brief"))
        button(ui, name, box, caption, press, size=size, face=face, **details)


def call_offer(shown: TableFrame, moves: Moves) -> Offer | None:
    """At a shared screen each person has a button of their own instead."""
    claim, seat = shown.prompt.claim, shown.view.seat
    if not claim or seat is None or seat not in shown.prompt.callers or shown.shared:
        return None
    cry, press = shout(shown.ui.settings.shout).upper(), partial(moves.call, seat, claim)
    allowed = moves.permits(Call(seat))
    return Offer("call", cry, press, Command.CALL, allowed, Style.DANGER, occasion=claim)


def main_offer(shown: TableFrame, moves: Moves) -> Offer | None:
    """The one that answers to Enter, and never calls."""
    prompt, seat = shown.prompt, shown.view.seat
    main = partial(Offer, command=Command.CONFIRM, occasion=shown.view.last_claim)
    if turn := prompt.turn:
        play, label = moves.picking.play(turn), play_label(prompt, moves, turn)
        press = partial(moves.act, play)
        return main("play", label, press, enabled=moves.allowed(play), style=Style.PRIMARY)
    if prompt.waiting_for is Waiting.LOOK:
        return main("put_down", hot_seat.HIDE(), moves.match.put_down, guard=None)
    if prompt.claim and seat is not None and seat in prompt.callers:
        return main(
            "let_go",
            words.LET_GO(),
            partial(moves.match.let_go, seat),
            enabled=moves.permits(Stand()),
            style=Style.PLAIN if moves.permits(Call(seat)) else Style.PRIMARY,
            guard=GUARD_SECONDS if shown.view.counts[prompt.claim.seat] else LAST_CARD_GUARD,
        )
    return None


def ending_offers(shown: TableFrame, match: Match) -> list[Offer]:
    """What the table is asked after someone goes out. The last is the main one."""
    asked, can_skip = shown.prompt.waiting_for is Waiting.PLAY_ON, shown.prompt.can_skip
    offers = [Offer("stop", words.STOP_HERE(), match.stop)] if asked else []
    if can_skip:
        offers.append(Offer("skip", words.SKIP_TO_RESULT(), match.skip_to_result))
    if asked:
        caption = words.WATCH() if can_skip else words.PLAY_ON()
        offers.append(Offer("play_on", caption, match.play_on))
    last = shown.view.last_claim
    main = [o._replace(command=Command.CONFIRM, style=Style.PRIMARY, occasion=last) for o in offers]
    return offers[:-1] + main[-1:]


def picking_offer(moves: Moves, turn: View) -> Offer | None:
    if moves.picking.picked:
        return Offer("put_back", words.PUT_BACK(), moves.put_back, Command.PUT_BACK, guard=0)
    if due := moves.picking.honest(turn):
        caption = words.PICK(claim=claim_words(len(due), due[0].rank))
        return Offer("pick_due", caption, moves.pick_due, Command.SELECT_DUE)
    return None


def other_moves(moves: Moves, turn: View) -> list[Offer]:
    """What a turn offers besides a play, at the screen or on a phone."""
    assert turn.seat is not None
    offers = []
    if turn.options.can_pass:
        passing = Pass(turn.seat)
        sweeps = pass_sweeps(turn.rules, len(turn.seats_in), turn.passes)
        caption = words.PASS_AND_LEAD() if sweeps and not turn.options.discards else words.PASS()
        press = partial(moves.act, passing)
        offers.append(Offer("pass", caption, press, Command.PASS, moves.allowed(passing)))
    if discard := moves.picking.discard(turn):
        alone = not offers and moves.prompt.waiting_for is not Waiting.JUMP
        caption = words.DISCARD_RANK(rank=rank_plural(discard.rank)) if alone else words.DISCARD()
        offers.append(Offer("discard", caption, partial(moves.act, discard), Command.DISCARD))
    return offers


def extra_offers(moves: Moves, turn: View) -> list[Offer]:
    jumping = moves.prompt.waiting_for is Waiting.JUMP
    no_jump = Offer("no_jump", words.NO_JUMP(), moves.decline_jump, Command.PASS)
    return [no_jump] * jumping + other_moves(moves, turn)


def play_label(prompt: Prompt, moves: Moves, turn: View) -> str:
    """The claim that would be made, or else what it needs."""
    picking = moves.picking
    play, rank = picking.play(turn), picking.rank(turn)
    assert rank is not None
    jumping = prompt.waiting_for is Waiting.JUMP
    if play and not picking.counts(turn):
        label = words.TOO_MANY(turn.options.max_cards + turn.options.sneak)
    elif play and not moves.permits(play):
        label = words.FOLLOW_LESSON()
    elif play:
        label = (words.JUMP_IN if jumping else words.PLAY)(claim=claim_words(play.count, rank))
    elif jumping:
        label = words.PICK_TO_JUMP()
    else:
        label = words.PICK_TO_PLAY() if turn.true_cards(rank) else words.PICK_TO_BLUFF()
    return label
