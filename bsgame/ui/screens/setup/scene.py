"""Setting a table: who sits where, and under which rules."""

from dataclasses import replace
from functools import partial
from math import cos, sin, tau

from bsgame.core.cards import PACK
from bsgame.core.rules import MAX_SEATS, MIN_SEATS, default_rules
from bsgame.model.deck_edits import with_packs
from bsgame.model.seating import Seating
from bsgame.model.table import Player, Table, lone_human
from bsgame.text import phones
from bsgame.text import setup as words
from bsgame.text.joining import facts
from bsgame.text.levels import level_name, level_names
from bsgame.text.names import full_name
from bsgame.text.rules import rules_blurb, why_not
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.rules_page import RulesScene
from bsgame.ui.screens.setup.rule_set_picker import RuleSetPicker
from bsgame.ui.screens.setup.rules_editor import RulesEditorScene
from bsgame.ui.screens.setup.seat import SeatScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    Style,
    button,
    fitted_paragraph,
    heading,
    page,
    segments,
    switch,
)

_BIG_TABLE = 5
_GAMES = (1, 3, 5)


class SetupScene(Scene):
    def __init__(self, app: App, together: bool = False) -> None:
        super().__init__(app)
        table = app.store.usual_table()
        self._title = words.TOGETHER if together else words.TITLE
        self.seating = Seating(_shared_table(app, table) if together else table)
        self.picker = RuleSetPicker(app, self.seating)
        self._games = 1
        self.controls.focus = "deal"

    def on_command(self, command: Command) -> None:
        if command is Command.RULES:
            self._read_rules()
        else:
            super().on_command(command)

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, self._title(), self.app.pop)
        side = cut_right(body, 372, 20)
        self._draw_bots(ui, cut_top(body, 96, 8))
        self._draw_table(ui, body)
        decor.board(ui, side)
        self._draw_terms(ui, inset(side, 20, 16))

    def _draw_bots(self, ui: GameFrame, box: Box) -> None:
        seating = self.seating
        decor.board(ui, box)
        box = inset(box, 18, 10)
        left = cut_left(box, 368, 16)
        heading(ui, words.BOTS(), cut_top(left, 24, 4))
        counts = {count: str(count) for count in seating.bot_counts}
        segments(
            ui, "bots", left, counts, len(seating.bots), seating.set_bot_count, label=words.BOTS()
        )
        if seating.bots:
            label = words.THEIR_LEVEL()
            heading(ui, label if seating.level else words.MIXED_LEVELS(), cut_top(box, 24, 4))
            levels, choose = level_names(), seating.set_level
            segments(ui, "level", box, levels, seating.level, choose, label=label, size=Size.SMALL)

    def _draw_table(self, ui: GameFrame, box: Box) -> None:
        seating, count = self.seating, len(self.seating.seats)
        decor.table(ui, inset(box, 34, 56))
        width, height = (170, 186) if count <= 4 else (150, 160) if count <= 6 else (122, 126)
        for seat in range(count):
            turn = tau * seat / count
            x = box.centerx - sin(turn) * (box.w - width) / 2
            y = box.centery + cos(turn) * (box.h - height) / 2
            self._draw_seat(ui, seat, box_at((x, y), width, height))
        middle = box_at(box.center, 400, 104).move(0, -24 * bool(seating.humans[1:]))
        shares = words.cards_each(max(0, len(seating.rules.deck()) - seating.rules.aside), count)
        ui.text(shares, cut_top(middle, 36, 14), Size.LABEL, face=Face.BOLD, align="centre")
        add, dice = columns(middle, 2) if seating.bots else (inset(middle, 90, 0), None)
        small = partial(button, ui, size=Size.BODY)
        room = len(seating.humans) < MAX_SEATS
        small("friend", add, words.ADD_A_FRIEND(), self._add, icon="plus", enabled=room)
        if dice:
            small("random", dice, words.RANDOM_BOTS(), seating.shuffle, icon="dice")
        if seating.humans[1:] or self.app.phones:
            below = box_at(middle.move(0, 62).center, 240, middle.h)
            label = phones.TITLE() if self.app.phones else phones.USE_PHONES()
            small("phones", below, label, self._use_phones, icon="phone")

    def _draw_seat(self, ui: GameFrame, seat: int, box: Box) -> None:
        player = self.seating.seats[seat]
        name = full_name(player.name)
        kind = words.PERSON() if player.is_human else level_name(player.level)
        control = Control(
            f"seat.{seat}",
            box,
            partial(self._edit_seat, seat),
            label=words.CHANGE_SEAT(number=seat + 1),
        )
        control.value = facts(name, kind)
        look = ui.add(control)
        plate = Box(box.x, box.bottom - 50, box.w, 50)
        size = box.h - 40
        ui.portrait(player.face, Box(box.centerx - size / 2, box.y, size, size))
        edge = palette.GOLD if player.is_human else palette.LINE
        ui.panel(plate, palette.HOVER if look.hovered else palette.PANEL, outline=edge)
        inner = inset(plate, 7, 3)
        ui.text(name, cut_top(inner, 24), Size.SMALL, face=Face.BOLD, align="centre", may_cut=True)
        ink = palette.GOLD if player.is_human else palette.MUTED
        ui.text(kind, inner, Size.CAPTION, ink, align="centre")
        if look.focused:
            ui.focus_ring(plate)
        if look.pointed_at:
            ui.tip = (control.label, box)

    def _draw_terms(self, ui: GameFrame, box: Box) -> None:
        seating, rules = self.seating, self.seating.rules
        heading(ui, words.RULES(), cut_top(box, 24, 4))
        self.picker.draw(ui, cut_top(box, 50, 8))
        blurb = rules_blurb(rules)
        fitted_paragraph(ui, blurb, cut_top(box, 84, 4), Size.SMALL, palette.MUTED, align="centre")
        edit, read = columns(cut_top(box, 50, 12), 2)
        button(ui, "edit", edit, words.CHANGE(), self._edit_rules, icon="gear", size=Size.BODY)
        button(ui, "read", read, words.READ(), self._read_rules, icon="book", size=Size.BODY)
        serves = {"tells": bool(seating.bots), "ask_privately": len(seating.humans) > 1}
        for name, label in words.OPTIONS.items():
            if serves.get(name, True):
                value, change = getattr(seating.options, name), partial(self._set_option, name)
                switch(ui, name, cut_top(box, 44), label(), value, change, size=Size.BODY)
        problem = why_not(rules, len(seating.seats))
        place = cut_bottom(box, 72, 12)
        self._draw_games(ui, cut_bottom(box, 46, 10))
        if problem:
            _note(ui, box, "warning", words.CANNOT_DEAL(reason=problem), palette.CORAL)
        else:
            self._draw_advice(ui, box)
        big = partial(button, style=Style.PRIMARY, face=Face.DISPLAY, size=Size.HEADING)
        deal = words.DEAL() if self._games == 1 else words.START_EVENING()
        big(ui, "deal", place, deal, self._deal, enabled=not problem)

    def _draw_games(self, ui: GameFrame, box: Box) -> None:
        counts, choose = {count: str(count) for count in _GAMES}, partial(setattr, self, "_games")
        place = cut_right(box, 190, 8)
        ui.text(words.GAMES(), box, Size.BODY)
        segments(ui, "games", place, counts, self._games, choose, label=words.GAMES())

    def _draw_advice(self, ui: GameFrame, box: Box) -> None:
        rules = self.seating.rules
        if warning := words.long_game(rules, len(self.seating.seats)):
            _note(ui, box, "clock", warning, palette.GOLD)
            return
        if len(self.seating.seats) == MIN_SEATS and not rules.aside:
            _note(ui, box, "hint", words.OPEN_HANDS(), palette.SKY)
            return
        if len(self.seating.seats) < _BIG_TABLE:
            _note(ui, box, "hint", words.SEAT_ADVICE() if self._games == 1 else words.EVENING())
            return
        if rules.packs == 1 and len(rules.deck()) < 2 * len(PACK):
            accept = partial(self.seating.choose_rules, with_packs(rules, 2))
            button(
                ui,
                "two_packs",
                cut_bottom(box, 46, 4),
                words.USE_TWO_PACKS(),
                accept,
                size=Size.BODY,
            )
            _note(ui, box, "hint", words.BIG_TABLE(), palette.SKY)

    def _set_option(self, name: str, value: bool) -> None:
        self.seating.options = replace(self.seating.options, **{name: value})

    def _use_phones(self) -> None:
        from bsgame.ui.screens.table.start import open_phones

        open_phones(self.app, self.seating)

    def _add(self) -> None:
        self._edit_seat(self.seating.add_human())

    def _edit_seat(self, seat: int) -> None:
        self.app.push(SeatScene(self.app, self.seating, seat))

    def _edit_rules(self) -> None:
        self.app.push(RulesEditorScene(self.app, self.seating, self.picker))

    def _read_rules(self) -> None:
        self.app.push(RulesScene(self.app, self.seating.rules, self.seating.seats))

    def _deal(self) -> None:
        from bsgame.ui.screens.table.start import start_evening, start_table

        table = self.seating.table()
        with self.app.store.changing_people() as people:
            table = replace(table, seats=people.enrol(table.seats))
            if (seat := lone_human(table.seats)) is not None:
                people.playing = table.seats[seat].person
        self.app.store.save_last_table(table)
        if self._games == 1:
            start_table(self.app, table)
        else:
            start_evening(self.app, table, self._games)


def _shared_table(app: App, last: Table) -> Table:
    """The last table if it was shared, else whoever last played together, else three people."""
    if lone_human(last.seats) is None:
        return last
    for game in (*app.store.unfinished(), *app.store.past_games()):
        people = tuple(replace(player, stand_in=None) for player in game.players if player.is_human)
        if people[1:] and not game.practice:
            return Table(app.store.people().recalled(people), default_rules(len(people)))
    return Table((*(player for player in last.seats if player.is_human), Player(""), Player("")))


def _note(
    ui: GameFrame, box: Box, icon: str, note: str, colour: palette.Colour = palette.MUTED
) -> None:
    """Takes its room from the bottom of `box`."""
    place = cut_bottom(box, min(box.h, ui.paragraph_height(note, box.w - 32, Size.SMALL)), 6)
    ui.icon(icon, (cut_left(place, 32).x + 11, place.y + 13), 22, colour)
    fitted_paragraph(ui, note, place, Size.SMALL, colour)
