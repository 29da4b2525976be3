"""The controls right of the viewer's hand. Calling and playing never share a place or a key."""

from collections.abc import Callable
from functools import partial

from bsgame.core import Call, Claim, Stand, View
from bsgame.core.words import claim_words
from bsgame.match.match import Match
from bsgame.match.prompt import Prompt, Waiting
from bsgame.text import hot_seat
from bsgame.text import table as words
from bsgame.text.shouts import shout
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.own_corner import draw_acting_and_extras
from bsgame.ui.screens.table.rank_chooser import draw_rank_chooser, labelled_row
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import GUARD_SECONDS
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_bottom, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, segments

# Letting a last card go loses the game, so nobody does it by a reflex.
LAST_CARD_GUARD = 0.8
_MAIN_HEIGHT, _ROW_HEIGHT, _GAP = 84, 50, 6


def draw_dock(shown: TableFrame, moves: Moves) -> None:
    prompt, seat = shown.prompt, shown.view.seat
    claim = prompt.claim if seat in prompt.callers else None
    if claim and seat is not None and not shown.shared:
        _draw_call(shown, moves, seat, claim)
    if prompt.turn:
        _draw_play(shown, moves, prompt.turn)
    elif prompt.waiting_for is Waiting.LOOK:
        _main_button(shown, "put_down", hot_seat.HIDE(), moves.match.put_down, guard=None)
    elif claim and seat is not None:
        draw_timer(shown)
        style = Style.PLAIN if moves.permits(Call(seat)) else Style.PRIMARY
        press, allowed = partial(moves.match.let_go, seat), moves.permits(Stand())
        guard = GUARD_SECONDS if shown.view.counts[claim.seat] else LAST_CARD_GUARD
        _main_button(shown, "let_go", words.LET_GO(), press, style, allowed, guard)


def draw_offers(shown: TableFrame, match: Match) -> None:
    """What the table is asked after someone goes out."""
    asked, can_skip = shown.prompt.waiting_for is Waiting.PLAY_ON, shown.prompt.can_skip
    offers = [("stop", words.STOP_HERE(), match.stop)] if asked else []
    if can_skip:
        offers.append(("skip", words.SKIP_TO_RESULT(), match.skip_to_result))
    if asked:
        offers.append(("play_on", words.WATCH() if can_skip else words.PLAY_ON(), match.play_on))
    *others, (name, label, press) = offers
    _main_button(shown, name, label, press, Style.PRIMARY)
    for index, (name, label, press) in enumerate(reversed(others)):
        box = _middle_row(shown).move(0, -index * (_ROW_HEIGHT + _GAP))
        button(shown.ui, name, box, label, press)


def draw_timer(shown: TableFrame) -> None:
    """The time that is left to call."""
    ui, clock = shown.ui, shown.prompt.call_clock
    if shown.prompt.curtain:
        return
    strip = box_at(_middle_row(shown).center, shown.layout.actions.w - 12, 24)
    if clock is None:
        ui.panel(strip, (*palette.NIGHT, 190), radius=12)
        ui.text(words.NO_HURRY(), strip, Size.CAPTION, align="centre")
        return
    bar = inset(strip, 0, 6)
    ui.panel(inset(bar, -2), palette.NIGHT, radius=8)
    with ui.clipped(Box(bar.x, bar.y - 1, bar.w * clock.left / clock.seconds, bar.h + 2)):
        ui.panel(bar, palette.GOLD if clock.left > 1 else palette.CORAL, radius=6)


def _main_button(
    shown: TableFrame,
    name: str,
    label: str,
    on_press: Callable[[], object],
    style: Style = Style.PLAIN,
    enabled: bool = True,
    guard: float | None = GUARD_SECONDS,
) -> None:
    """The bottom right button, which answers to Enter and never calls."""
    box, last = cut_bottom(Box(shown.layout.actions), _MAIN_HEIGHT), shown.view.last_claim
    button(
        shown.ui,
        name,
        box,
        label,
        on_press,
        style=style,
        command=Command.CONFIRM,
        enabled=enabled,
        guard=guard,
        occasion=last,
    )


def _middle_row(shown: TableFrame) -> Box:
    room = Box(shown.layout.actions)
    cut_bottom(room, _MAIN_HEIGHT, _GAP)
    return cut_bottom(room, _ROW_HEIGHT)


def _draw_call(shown: TableFrame, moves: Moves, seat: int, claim: Claim) -> None:
    button(
        shown.ui,
        "call",
        cut_top(Box(shown.layout.actions), 80),
        shout(shown.ui.settings.shout).upper(),
        partial(moves.call, seat, claim),
        style=Style.DANGER,
        command=Command.CALL,
        enabled=moves.permits(Call(seat)),
        size=Size.HEADING,
        face=Face.DISPLAY,
        occasion=claim,
    )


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


def _draw_play(shown: TableFrame, moves: Moves, turn: View) -> None:
    ui, picking = shown.ui, moves.picking
    play, label = picking.play(turn), play_label(shown.prompt, moves, turn)
    _main_button(shown, "play", label, partial(moves.act, play), Style.PRIMARY, moves.allowed(play))
    row = _middle_row(shown)
    if play and len(counts := picking.counts(turn)) > 1:
        box, numbers = (
            labelled_row(ui, row, words.ADMIT(), Command.SNEAK),
            {n: str(n) for n in counts},
        )
        segments(ui, "count", box, numbers, play.count, picking.choose_count, label=words.ADMIT())
    elif picking.picked:
        button(
            ui,
            "put_back",
            row,
            words.PUT_BACK(),
            moves.put_back,
            command=Command.PUT_BACK,
            guard=0,
            size=Size.SMALL,
        )
    elif due := picking.honest(turn):
        caption = words.PICK(claim=claim_words(len(due), due[0].rank))
        button(
            ui, "pick_due", row, caption, moves.pick_due, command=Command.SELECT_DUE, size=Size.BODY
        )
    draw_rank_chooser(shown, picking, turn)
    draw_acting_and_extras(shown, moves, turn)
