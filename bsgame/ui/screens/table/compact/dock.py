"""The buttons: the call and the main one below the hand, and all the lesser ones above it."""

from collections.abc import Iterable, Sequence

from bsgame.core import View
from bsgame.model.table import is_watched
from bsgame.text import table as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table.compact.layout import CompactLayout
from bsgame.ui.screens.table.dock import draw_timer
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.offers import (
    Offer,
    call_offer,
    ending_offers,
    extra_offers,
    main_offer,
    picking_offer,
)
from bsgame.ui.screens.table.rank_chooser import draw_rank_chooser
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_left, cut_right, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import blank_button, fitted_text, keycap
from bsgame.ui.toolkit.widgets.buttons import keycap_width, with_key

_GAP, _PADDING = 4, 14
# A main button narrower than this needs all its room for its words.
_KEYED_FROM = 210


def draw_buttons(
    shown: TableFrame, layout: CompactLayout, moves: Moves, skills: Iterable[Offer]
) -> None:
    ui, turn = shown.ui, shown.prompt.turn
    # The hand is held behind this.
    top = layout.hand.bottom
    ui.panel(Box(0, top, ui.width, ui.height - top), palette.PANEL, radius=0)
    endings = ending_offers(shown, moves.match)
    main = endings.pop() if endings else main_offer(shown, moves)
    if call := call_offer(shown, moves):
        # A long shout is one word, which cannot wrap, so it takes room from the status line.
        box, needed = Box(layout.call), ui.text_width(call.caption, Size.HEADING, Face.DISPLAY)
        box.w = max(box.w, needed * 0.9 + _PADDING)
        keyed = box.w > max(_KEYED_FROM, needed + 3 * _PADDING)
        _draw(ui, call, box, Size.HEADING, keyed, Face.DISPLAY)
    if main:
        _draw(ui, main, layout.actions, Size.BODY, layout.actions.w > _KEYED_FROM)
    if turn:
        draw_rank_chooser(shown, moves.picking, turn)
    elif shown.prompt.callers and shown.prompt.next_person is None:
        draw_timer(shown)
    own = _turn_offers(shown, moves, turn) if turn else []
    _draw_strip(ui, layout.strip, own, [*endings, *skills])


def _turn_offers(shown: TableFrame, moves: Moves, turn: View) -> list[Offer]:
    """A row of options becomes one button, which steps through them as its key does."""
    picking, acting = moves.picking, None
    if is_watched(shown.table):
        manner = words.MANNERS[picking.manner]()
        caption = words.ACTING_AS(manner=manner)
        acting = Offer("manner", caption, moves.next_manner, Command.MANNER, guard=0, brief=manner)
    if (play := picking.play(turn)) and len(picking.counts(turn)) > 1:
        caption = words.ADMITTING(count=play.count)
        picks: Offer | None = Offer("count", caption, moves.next_count, Command.SNEAK, guard=0)
    else:
        picks = picking_offer(moves, turn)
    return [offer for offer in (acting, *extra_offers(moves, turn), picks) if offer]


def _draw_strip(ui: GameFrame, strip: Box, left: Sequence[Offer], right: Sequence[Offer]) -> None:
    """To fit, the keys go first, then a word that can be spared, and last some of the size."""
    offers, room = [*left, *right], Box(strip)
    spare = room.w - len(offers) * (_PADDING + _GAP) + _GAP
    texts = [ui.text_width(offer.caption, Size.SMALL, Face.BOLD) for offer in offers]
    keys = [keycap_width(ui, key) + 8 if (key := _key(ui, offer)) else 0 for offer in offers]
    keyed, brief = sum(texts) + sum(keys) <= spare, sum(texts) > spare
    if brief:
        texts = [ui.text_width(o.brief or o.caption, Size.SMALL, Face.BOLD) for o in offers]
    share = min(1.0, spare / max(1, sum(texts)))
    widths = [text * share + key * keyed + _PADDING for text, key in zip(texts, keys, strict=True)]
    for index, (offer, width) in enumerate(zip(offers, widths, strict=True)):
        if index == len(left):
            cut_left(room, room.w - sum(widths[index:]) - _GAP * (len(right) - 1))
        _draw(ui, offer, cut_left(room, width, _GAP), Size.SMALL, keyed, brief=brief)


def _draw(
    ui: GameFrame,
    offer: Offer,
    box: Box,
    size: float,
    keyed: bool,
    face: Face = Face.BOLD,
    brief: bool = False,
) -> None:
    """With less margin than a button has. Without its key, it names it in a tip."""
    control = Control(offer.name, box, offer.press, offer.command, label=offer.caption)
    control.enabled, control.guard, control.occasion = offer.enabled, offer.guard, offer.occasion
    control.value, control.selected = offer.value, offer.selected
    control.takes_confirm, earlier = offer.takes_confirm, ui.tip
    inner, ink = blank_button(ui, control, offer.style, tip=not keyed)
    if ui.tip is not earlier and ui.tip == (offer.caption, box):
        ui.tip = (with_key(ui, offer.caption, offer.command), box)
    inner = inset(inner, -6, -2)
    if keyed and (key := _key(ui, offer)):
        keycap(ui, key, cut_right(inner, keycap_width(ui, key) + 2, 4).center, ink)
    caption = (offer.brief if brief else "") or offer.caption
    fitted_text(ui, caption, inner, size, ink, face=face, align="centre")


def _key(ui: GameFrame, offer: Offer) -> str:
    return ui.key_label(offer.command) if offer.command else ""
