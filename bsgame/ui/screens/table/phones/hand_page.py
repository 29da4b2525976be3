"""A seat's page during a game, made from that seat's view and prompt alone."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from bsgame.core import Called, Claim, Discarded, Passed, PickedUp, Played, Swept, View
from bsgame.core.cards import is_true
from bsgame.core.words import rank_plural
from bsgame.match.prompt import Prompt
from bsgame.model.notebook import Skill
from bsgame.model.table import is_watched
from bsgame.text import phones, watching
from bsgame.text import table as words
from bsgame.text.events import claim_told, told
from bsgame.text.joining import facts
from bsgame.text.names import Who
from bsgame.text.shouts import shout
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.offers import other_moves, play_label
from bsgame.ui.screens.table.phones.files import place_on_sheet
from bsgame.ui.screens.table.phones.page import Control, Page
from bsgame.ui.screens.table.status import status_line


def hand_page(view: View, prompt: Prompt, moves: Moves, cast: Sequence[Who]) -> Page:
    assert view.seat is not None
    page, seat, picking = Page(), view.seat, moves.picking
    picking.keep_only(view.hand)
    claim = prompt.claim if seat in prompt.callers else None

    def call() -> None:
        assert claim
        moves.call(seat, claim)

    cry = shout(moves.match.settings.shout).upper()
    page.shown = {
        "claim": _news(view, cast),
        "status": status_line(view, prompt, cast, picking.play(prompt.turn or view)),
        "public_status": _public_status(view, prompt, cast),
        "yours": bool(prompt.turn),
        "hand": _cards(page, view, prompt, moves),
        "call": page.button("call", cry, call, bool(claim)),
    }
    turn = prompt.turn
    page.add_row("choices", _choices(page, turn, moves) if turn else [])
    page.add_row("others", _answers(page, seat, prompt, moves) + _other_moves(page, turn, moves))
    # Play keeps its row while it has nothing to do, so that nothing else takes its place.
    play = picking.play(turn) if turn else None
    label = play_label(prompt, moves, turn) if turn else words.NOT_YOUR_TURN()
    press = partial(moves.act, play)
    page.add_row("play", [page.button("play", label, press, moves.allowed(play), primary=True)])
    return page


def _cards(page: Page, view: View, prompt: Prompt, moves: Moves) -> list[Control]:
    picking, cards = moves.picking, []
    rank = prompt.claim.rank if prompt.claim else None
    rank = picking.rank(prompt.turn) if prompt.turn else rank
    for index, card in enumerate(view.hand):
        copy, (x, y) = view.hand[:index].count(card), place_on_sheet(card)
        toggle = partial(picking.toggle_one, card, copy)
        looks = {
            "picked": (card, copy) in picking.picked,
            "due": rank is not None and is_true(card, rank),
        }
        cards.append(
            page.button(
                f"card.{card}.{copy}", words.card_label(card), toggle, True, x=x, y=y, **looks
            )
        )
    return cards


def _choices(page: Page, turn: View, moves: Moves) -> list[Control]:
    picking, choices = moves.picking, []
    if len(turn.options.ranks) > 1:
        ranks = {rank: rank_plural(rank) for rank in turn.options.ranks}
        choices.append(
            page.choice("rank", words.RANK(), ranks, picking.rank(turn), picking.choose_rank)
        )
    if (play := picking.play(turn)) and len(picking.counts(turn)) > 1:
        counts = {count: str(count) for count in picking.counts(turn)}
        choices.append(
            page.choice("count", words.ADMIT(), counts, play.count, picking.choose_count)
        )
    if is_watched(moves.match.table):
        manners = {manner: name() for manner, name in words.MANNERS.items()}
        choices.append(
            page.choice("manner", words.ACTING(), manners, picking.manner, moves.choose_manner)
        )
    return choices


def _answers(page: Page, seat: int, prompt: Prompt, moves: Moves) -> list[Control]:
    match, answers = moves.match, []
    is_asked = seat in prompt.callers and prompt.next_person is None
    undecided = seat in prompt.undecided
    if prompt.claim and Skill.HUNCH in prompt.skills:
        marked = prompt.claim.number in match.watching.marked(seat)
        unmarked = phones.HUNCH_AND_LET_GO if is_asked and undecided else watching.HUNCH
        label, mark = (
            watching.MARKED() if marked else unmarked(),
            partial(match.watching.mark, seat),
        )
        answers.append(page.button("hunch", label, mark, pressed=marked, public=True))
    if is_asked:
        let_go = partial(match.let_go, seat)
        answers.append(page.button("let_go", words.LET_GO(), let_go, undecided, public=True))
    return answers


def _other_moves(page: Page, turn: View | None, moves: Moves) -> list[Control]:
    return [
        page.button(name, caption, press, enabled, public=name == "pass")
        for name, caption, press, _, enabled, *_ in (other_moves(moves, turn) if turn else ())
    ]


def _news(view: View, cast: Sequence[Who]) -> str:
    """The open claim, or else how the last move ended."""
    if isinstance(view.phase, Claim):
        return claim_told(view.phase, cast)
    since = list(takewhile(lambda event: not isinstance(event, Played), reversed(view.history)))
    for event in since:
        if isinstance(event, PickedUp):
            lie = next(call.lie for call in since if isinstance(call, Called))
            return facts(words.LIE() if lie else words.TRUTH(), told(event, cast))
        if isinstance(event, Passed | Swept | Discarded):
            return told(event, cast)
    return ""


def _public_status(view: View, prompt: Prompt, cast: Sequence[Who]) -> str:
    """For a phone whose hand is hidden: what an onlooker could be told."""
    is_own_claim = isinstance(view.phase, Claim) and view.phase.seat == view.seat
    handless = replace(prompt.turn or view, hand=(), seat=view.seat if is_own_claim else None)
    return status_line(handless, replace(prompt, turn=None), cast, None)
