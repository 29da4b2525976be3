"""The deck laid out card by card, to click cards out of it or into it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bsgame.core import Card, Rank, Rules, Suit
from bsgame.core.cards import JOKER
from bsgame.core.words import card_name, rank_letter, rank_plural
from bsgame.model.deck_edits import with_copies
from bsgame.text import rules_editor as words
from bsgame.ui import art
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    columns,
    cut_bottom,
    cut_cells,
    cut_left,
    cut_top,
    rows,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import button, fitted_paragraph, heading, segments, tile

Edit = Callable[[Rules], Rules]
_HEADER = 38


class DeckEditor:
    def __init__(self, on_edit: Callable[[Edit], object]) -> None:
        self._on_edit = on_edit
        self._adding = False

    def draw(self, ui: GameFrame, box: Box, rules: Rules) -> None:
        """On a compact page it is cut off the top of `box`."""
        if ui.compact:
            self._draw_tools(ui, cut_top(box, 260, 8), rules)
            *ranked, wild = cut_cells(box, len(Rank) + 1, 60, _HEADER + 350, 6)
        else:
            self._draw_tools(ui, cut_left(box, 250, 20), rules)
            *ranked, wild = columns(box, len(Rank) + 1, 6)
        held = Counter(rules.deck())
        for rank, column in zip(Rank, ranked, strict=True):
            cards = [Card(rank, suit) for suit in Suit]
            header = cut_top(column, _HEADER, 8)
            label = words.WHOLE_RANK(ranks=rank_plural(rank))
            copies = words.CARDS(sum(held[card] for card in cards))
            press = partial(self._press, cards)
            look = tile(ui, f"rank.{rank.symbol}", header, press, label=label, value=copies)
            ui.text(rank_letter(rank), header, Size.BODY, face=Face.BOLD, align="centre")
            if look.pointed_at:
                ui.tip = (label, header)
            for card, cell in zip(cards, rows(column, len(Suit), 6), strict=True):
                self._draw_card(ui, card, cell, held[card], rules.packs)
        cut_top(wild, _HEADER, 8)
        self._draw_card(ui, JOKER, rows(wild, len(Suit), 6)[0], rules.jokers, usual=0)

    def _draw_tools(self, ui: GameFrame, box: Box, rules: Rules) -> None:
        size = words.CARDS(len(rules.deck()))
        ui.text(size, cut_top(box, 44, 12), Size.HEADING, palette.GOLD, face=Face.DISPLAY)
        heading(ui, words.MODE(), cut_top(box, 24, 4))
        modes = {False: words.TAKE_OUT(), True: words.ADD()}
        choose = partial(setattr, self, "_adding")
        segments(ui, "mode", cut_top(box, 50, 10), modes, self._adding, choose, label=words.MODE())
        reset = partial(self._on_edit, lambda old: replace(old, missing=(), extra=()))
        changed = bool(rules.missing or rules.extra)
        place = cut_bottom(box, 50, 6)
        button(ui, "whole", place, words.WHOLE_PACKS(), reset, enabled=changed, size=Size.BODY)
        advice = words.HOW_TO_ADD() if self._adding else words.HOW_TO_TAKE_OUT()
        fitted_paragraph(ui, advice, box, Size.SMALL, palette.MUTED)

    def _draw_card(self, ui: GameFrame, card: Card, cell: Box, copies: int, usual: int) -> None:
        width = min(cell.w, cell.h / art.CARD_ASPECT)
        box = box_at(cell.center, width, width * art.CARD_ASPECT)
        control = Control(f"card.{card}", box, partial(self._press, [card]), label=card_name(card))
        control.value = words.COPIES(copies)
        look = ui.add(control)
        ui.put(ui.card_picture(card, width), box.center, 1 if copies else 0.25)
        if not copies:
            ui.icon("cross", box.center, 30, palette.CORAL)
        elif copies != usual:
            badge = box_at((box.right - 20, box.bottom - 15), 42, 28)
            ui.panel(badge, palette.GREEN if copies > usual else palette.RED, radius=9)
            ui.text(
                f"×{copies}", badge, Size.SMALL, (255, 255, 255), face=Face.BOLD, align="centre"
            )
        if look.hovered:
            ui.panel(box, None, radius=6, outline=palette.GOLD, line=3)
        if look.focused:
            ui.focus_ring(box, 6)

    def _press(self, cards: Sequence[Card]) -> None:
        def edit(rules: Rules) -> Rules:
            held = Counter(rules.deck())
            if self._adding:
                return with_copies(rules, {card: held[card] + 1 for card in cards})
            if any(held[card] for card in cards):
                return with_copies(rules, {card: max(0, held[card] - 1) for card in cards})
            return with_copies(rules, dict.fromkeys(cards, rules.packs))

        self._on_edit(edit)
