"""A seat's page during a game, made from that seat's view and prompt alone."""

from collections.abc import Sequence
from functools import partial

from bsgame.core import Claim, Pass, View
from bsgame.core.cards import is_true
from bsgame.core.words import rank_plural
from bsgame.match.prompt import Prompt
from bsgame.model.notebook import Skill
from bsgame.model.table import is_watched
from bsgame.text import table as words
from bsgame.text import watching
from bsgame.text.events import claim_told
from bsgame.text.names import Who
from bsgame.text.shouts import shout
from bsgame.ui.screens.table.dock import play_label
from bsgame.ui.screens.table.moves import Moves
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
        "claim": claim_told(view.phase, cast) if isinstance(view.phase, Claim) else "",
        "status": status_line(view, prompt, cast, picking.play(prompt.turn or view)),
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
    if prompt.claim and Skill.HUNCH in prompt.skills:
        marked = prompt.claim.number in match.watching.marked(seat)
        label = watching.MARKED() if marked else watching.HUNCH()
        answers.append(
            page.button("hunch", label, partial(match.watching.mark, seat), pressed=marked)
        )
    if seat in prompt.callers and prompt.next_person is None:
        let_go = partial(match.let_go, seat)
        answers.append(page.button("let_go", words.LET_GO(), let_go, seat in prompt.undecided))
    return answers


def _other_moves(page: Page, turn: View | None, moves: Moves) -> list[Control]:
    if turn is None or turn.seat is None:
        return []
    others = []
    if turn.options.can_pass:
        others.append(page.button("pass", words.PASS(), partial(moves.act, Pass(turn.seat))))
    if discard := moves.picking.discard(turn):
        label = words.DISCARD_RANK(rank=rank_plural(discard.rank))
        others.append(page.button("discard", label, partial(moves.act, discard)))
    return others
