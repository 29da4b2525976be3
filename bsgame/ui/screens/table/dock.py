"""The controls beside the viewer's hand. Calling and playing never share a place or a key."""

from collections.abc import Callable
from functools import partial

from bsgame.core import Call, Claim, Manner, Pass, Stand, Turn
from bsgame.core.words import claim_words, rank_plural
from bsgame.match.curtains import Purpose
from bsgame.text.shouts import SHOUTS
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
_MANNER_TIPS = {
    Manner.PLAIN: "Keep a straight face",
    Manner.CONFIDENT: "Act confident",
    Manner.HESITANT: "Act hesitant",
    Manner.CONFUSED: "Act confused",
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
    view, curtain = shown.view, moves.match.curtains.current
    purpose = curtain.purpose if curtain else None
    if purpose is Purpose.PICKUP:
        go_on_button(shown, "put_down", "Hide my cards", moves.match.put_down)
    elif isinstance(view.phase, Claim) and view.options.can_call:
        _draw_call(shown, moves, view.phase, purpose)
    elif isinstance(view.phase, Turn) and view.options.ranks:
        _draw_play(shown, moves, view.phase)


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


def draw_timer(shown: TableFrame, moves: Moves) -> None:
    """The call window's time, above the button that ends it."""
    ui, match, actions = shown.ui, moves.match, shown.layout.actions
    if match.window is None or match.curtains.current:
        return
    strip = Box(actions.x + 6, actions.bottom - 116, actions.w - 12, 24)
    if (lasts := match.window.seconds(match.settings)) is None:
        ui.panel(strip, (*palette.NIGHT, 190), radius=12)
        ui.text("Take your time", strip, Size.CAPTION, align="centre")
        return
    bar = inset(strip, 0, 6)
    ui.panel(inset(bar, -2), palette.NIGHT, radius=8)
    left = lasts - match.window.elapsed
    with ui.clipped(Box(bar.x, bar.y - 1, bar.w * left / lasts, bar.h + 2)):
        ui.panel(bar, palette.GOLD if left > 1 else palette.CORAL, radius=6)


def _draw_call(shown: TableFrame, moves: Moves, claim: Claim, purpose: Purpose | None) -> None:
    ui, seat = shown.ui, shown.view.seat
    assert seat is not None
    button(
        ui,
        "call",
        cut_top(Box(shown.layout.actions), 102),
        SHOUTS[ui.settings.shout].upper(),
        partial(moves.call, seat, claim),
        style=Style.DANGER,
        command=Command.CALL,
        enabled=moves.allowed(Call(seat)),
        size=Size.HEADING,
        face=Face.DISPLAY,
    )
    draw_timer(shown, moves)
    label = "Hide my cards" if purpose is Purpose.CHECK else "Let it go"
    style = Style.PLAIN if moves.permits(Call(seat)) else Style.PRIMARY
    go_on_button(shown, "let_go", label, moves.match.let_go, style, moves.allowed(Stand()))


def _draw_play(shown: TableFrame, moves: Moves, turn: Turn) -> None:
    view, picking = shown.view, moves.picking
    play, rank = picking.play(view), picking.rank(view)
    assert rank is not None
    jumping = turn.seat != view.seat
    if play and not moves.permits(play):
        label = "Follow the lesson"
    elif play:
        label = f"{'Jump in:' if jumping else 'Play'} {claim_words(play.count, rank)}"
    elif jumping:
        label = "Pick cards to jump in"
    else:
        label = "Pick cards to play" if view.held(rank) else "Pick cards to bluff"
    press = partial(moves.act, play)
    go_on_button(shown, "play", label, press, Style.PRIMARY, moves.allowed(play))
    room = Box(shown.layout.actions)
    cut_bottom(room, 84, 10)
    if len(view.options.ranks) > 1:
        ranks = {choice: choice.symbol for choice in view.options.ranks}
        box = _labelled_row(shown, cut_bottom(room, 52, 8), "Rank", Command.RANK)
        segments(shown.ui, "rank", box, ranks, rank, picking.choose_rank)
    if not play and (due := len(view.held(rank))):
        words = f"Pick {claim_words(due, rank)}"
        box = cut_bottom(room, 52, 8)
        button(
            shown.ui,
            "pick_due",
            box,
            words,
            moves.pick_due,
            command=Command.SELECT_DUE,
            size=Size.BODY,
        )
    if play and len(counts := picking.counts(view)) > 1:
        box = _labelled_row(shown, cut_bottom(room, 52, 8), "Admit", Command.SNEAK)
        numbers = {count: str(count) for count in counts}
        segments(shown.ui, "count", box, numbers, play.count, picking.choose_count)
    _draw_manner_and_extras(shown, moves, jumping)


def _labelled_row(shown: TableFrame, box: Box, label: str, command: Command) -> Box:
    ui = shown.ui
    ui.panel(box, palette.PANEL, radius=13)
    inner = inset(box, 3)
    words = cut_left(inner, 66)
    key = ui.key_label(command)
    ui.text(
        label, cut_top(words, 22) if key else words, Size.CAPTION, palette.MUTED, align="centre"
    )
    if key:
        keycap(ui, key, words.center)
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
    ui.text("Acting", heading, Size.CAPTION, palette.MUTED)
    ui.text(picking.manner.capitalize(), label, Size.SMALL, face=Face.BOLD)
    segments(
        ui,
        "manner",
        cut_top(room, 40, 6),
        _MANNER_SIGNS,
        picking.manner,
        moves.choose_manner,
        size=Size.LABEL,
        tips=_MANNER_TIPS,
    )
    extras: list[tuple[str, str, Callable[[], object], Command | None, bool]] = []
    if jumping:
        extras.append(("no_jump", "Don’t jump", moves.decline_jump, Command.PASS, True))
    if view.options.can_pass:
        passing = Pass(view.seat)
        extras.append(
            ("pass", "Pass", partial(moves.act, passing), Command.PASS, moves.allowed(passing))
        )
    if discard := picking.discard(view):
        words = "Discard" if extras else f"Discard {rank_plural(discard.rank)}"
        extras.append(("discard", words, partial(moves.act, discard), Command.DISCARD, True))
    for (name, words, press, command, enabled), box in zip(
        extras, columns(room, len(extras), 6), strict=True
    ):
        button(ui, name, box, words, press, command=command, enabled=enabled, size=Size.BODY)
