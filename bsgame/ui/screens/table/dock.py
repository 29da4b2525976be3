"""The controls beside the viewer's hand. Calling and playing never share a place or a key."""

from collections.abc import Callable
from functools import partial

from bsgame.core import Call, Claim, Manner, Pass, Stand
from bsgame.core.words import claim_words, rank_plural
from bsgame.match.curtains import Purpose
from bsgame.match.prompt import Waiting
from bsgame.text import hot_seat
from bsgame.text import table as words
from bsgame.text.shouts import shout
from bsgame.ui import art
from bsgame.ui.art import Mood
from bsgame.ui.art.faces import MANNER_MOODS
from bsgame.ui.art.frame import known_face
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.seats import draw_plate, shudder
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, keycap, segments

_MANNER_SIGNS = {
    Manner.PLAIN: "–",
    Manner.CONFIDENT: "!",
    Manner.HESITANT: "…",
    Manner.CONFUSED: "?",
}


def draw_own_corner(shown: TableFrame, seat: int, manner: Manner) -> None:
    """The viewer's own face and plate, in the manner that they are about to act."""
    ui, own, box = shown.ui, shown.layout.own, shown.layout.own_face
    mood = shown.beat.moods.get(seat, Mood.NEUTRAL)
    mood = MANNER_MOODS[manner] if mood is Mood.THINKING else mood
    looks = (known_face(shown.table.seats[seat].face), ui.px(box.w), mood)
    ui.put(
        shown.budget.latest(ui, (seat, "own"), partial(ui.picture, art.portrait, *looks)),
        (box.centerx + shudder(shown, seat), box.centery),
    )
    plate = Box(own.x, box.bottom - 12, own.w, 34)
    draw_plate(shown, seat, plate, "own plate")


def draw_dock(shown: TableFrame, moves: Moves) -> None:
    prompt = shown.prompt
    if prompt.waiting_for is Waiting.LOOK:
        go_on_button(shown, "put_down", hot_seat.HIDE(), moves.match.put_down)
    elif prompt.waiting_for is Waiting.CALL and prompt.claim:
        _draw_call(shown, moves, prompt.claim)
    elif prompt.waiting_for in (Waiting.TURN, Waiting.JUMP):
        _draw_play(shown, moves, prompt.waiting_for is Waiting.JUMP)


def go_on_button(
    shown: TableFrame,
    name: str,
    label: str,
    on_press: Callable[[], object],
    style: Style = Style.PLAIN,
    enabled: bool = True,
) -> None:
    """The bottom right button, which answers to Enter and never calls."""
    box = cut_bottom(Box(shown.layout.actions), 84)
    confirm = Command.CONFIRM
    button(shown.ui, name, box, label, on_press, style=style, command=confirm, enabled=enabled)


def draw_timer(shown: TableFrame) -> None:
    """The call window's time, above the button that ends it."""
    ui, clock, actions = shown.ui, shown.prompt.call_clock, shown.layout.actions
    if shown.prompt.curtain:
        return
    strip = Box(actions.x + 6, actions.bottom - 116, actions.w - 12, 24)
    if clock is None:
        ui.panel(strip, (*palette.NIGHT, 190), radius=12)
        ui.text(words.NO_HURRY(), strip, Size.CAPTION, align="centre")
        return
    bar = inset(strip, 0, 6)
    ui.panel(inset(bar, -2), palette.NIGHT, radius=8)
    with ui.clipped(Box(bar.x, bar.y - 1, bar.w * clock.left / clock.seconds, bar.h + 2)):
        ui.panel(bar, palette.GOLD if clock.left > 1 else palette.CORAL, radius=6)


def _draw_call(shown: TableFrame, moves: Moves, claim: Claim) -> None:
    ui, seat = shown.ui, shown.view.seat
    assert seat is not None
    button(
        ui,
        "call",
        cut_top(Box(shown.layout.actions), 102),
        shout(ui.settings.shout).upper(),
        partial(moves.call, seat, claim),
        style=Style.DANGER,
        command=Command.CALL,
        enabled=moves.allowed(Call(seat)),
        size=Size.HEADING,
        face=Face.DISPLAY,
    )
    draw_timer(shown)
    label = hot_seat.HIDE() if shown.prompt.curtain == (seat, Purpose.CHECK) else words.LET_GO()
    style = Style.PLAIN if moves.permits(Call(seat)) else Style.PRIMARY
    go_on_button(shown, "let_go", label, moves.match.let_go, style, moves.allowed(Stand()))


def _draw_play(shown: TableFrame, moves: Moves, jumping: bool) -> None:
    view, picking = shown.view, moves.picking
    play, rank = picking.play(view), picking.rank(view)
    assert rank is not None
    if play and not moves.permits(play):
        label = words.FOLLOW_LESSON()
    elif play:
        label = (words.JUMP_IN if jumping else words.PLAY)(claim=claim_words(play.count, rank))
    elif jumping:
        label = words.PICK_TO_JUMP()
    else:
        label = words.PICK_TO_PLAY() if view.held(rank) else words.PICK_TO_BLUFF()
    press = partial(moves.act, play)
    go_on_button(shown, "play", label, press, Style.PRIMARY, moves.allowed(play))
    room = Box(shown.layout.actions)
    cut_bottom(room, 84, 10)
    if len(view.options.ranks) > 1:
        ranks = {choice: choice.symbol for choice in view.options.ranks}
        box = _labelled_row(shown, cut_bottom(room, 52, 8), words.RANK(), Command.RANK)
        segments(shown.ui, "rank", box, ranks, rank, picking.choose_rank, label=words.RANK())
    if not play and (due := len(view.held(rank))):
        caption = words.PICK(claim=claim_words(due, rank))
        box = cut_bottom(room, 52, 8)
        button(
            shown.ui,
            "pick_due",
            box,
            caption,
            moves.pick_due,
            command=Command.SELECT_DUE,
            size=Size.BODY,
        )
    if play and len(counts := picking.counts(view)) > 1:
        box = _labelled_row(shown, cut_bottom(room, 52, 8), words.ADMIT(), Command.SNEAK)
        numbers = {count: str(count) for count in counts}
        segments(
            shown.ui, "count", box, numbers, play.count, picking.choose_count, label=words.ADMIT()
        )
    _draw_manner_and_extras(shown, moves, jumping)


def _labelled_row(shown: TableFrame, box: Box, label: str, command: Command) -> Box:
    ui = shown.ui
    ui.panel(box, palette.PANEL, radius=13)
    inner = inset(box, 3)
    caption = cut_left(inner, 66)
    key = ui.key_label(command)
    ui.text(
        label, cut_top(caption, 22) if key else caption, Size.CAPTION, palette.MUTED, align="centre"
    )
    if key:
        keycap(ui, key, caption.center)
    return inner


def _draw_manner_and_extras(shown: TableFrame, moves: Moves, jumping: bool) -> None:
    ui, view, picking = shown.ui, shown.view, moves.picking
    assert view.seat is not None
    room = Box(shown.layout.own)
    beside_face = cut_right(cut_top(room, 86, 46), 120)
    label = cut_bottom(beside_face, 50)
    ui.panel(label, (*palette.NIGHT, 190), radius=12)
    label = inset(label, 10, 4)
    heading = cut_top(label, 20)
    if key := ui.key_label(Command.MANNER):
        keycap(ui, key, cut_right(heading, 26).center)
    ui.text(words.ACTING(), heading, Size.CAPTION, palette.MUTED)
    ui.text(words.MANNERS[picking.manner](), label, Size.SMALL, face=Face.BOLD)
    segments(
        ui,
        "manner",
        cut_top(room, 40, 6),
        _MANNER_SIGNS,
        picking.manner,
        moves.choose_manner,
        size=Size.LABEL,
        tips={manner: tip() for manner, tip in words.ACT.items()},
        label=words.ACTING(),
    )
    extras: list[tuple[str, str, Callable[[], object], Command | None, bool]] = []
    if jumping:
        extras.append(("no_jump", words.NO_JUMP(), moves.decline_jump, Command.PASS, True))
    if view.options.can_pass:
        passing = Pass(view.seat)
        extras.append(
            (
                "pass",
                words.PASS(),
                partial(moves.act, passing),
                Command.PASS,
                moves.allowed(passing),
            )
        )
    if discard := picking.discard(view):
        caption = words.DISCARD() if extras else words.DISCARD_RANK(rank=rank_plural(discard.rank))
        extras.append(("discard", caption, partial(moves.act, discard), Command.DISCARD, True))
    size = Size.CAPTION if extras[1:] else Size.BODY
    for (name, caption, press, command, enabled), box in zip(
        extras, columns(room, len(extras), 6), strict=True
    ):
        button(ui, name, box, caption, press, command=command, enabled=enabled, size=size)
