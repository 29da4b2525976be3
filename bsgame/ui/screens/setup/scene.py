"""Setting a table: who sits where, and under which rules."""

from dataclasses import replace
from functools import partial

from bsgame.core.rules import MAX_SEATS, default_rules
from bsgame.model.seating import Seating
from bsgame.model.table import Player, Table, lone_human
from bsgame.text import phones
from bsgame.text import setup as words
from bsgame.text.levels import level_names
from bsgame.text.rules import rules_blurb, why_not
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.parts import scrolling_board
from bsgame.ui.screens.common.rules_page import RulesScene
from bsgame.ui.screens.setup.advice import draw_advice
from bsgame.ui.screens.setup.places import draw_seats
from bsgame.ui.screens.setup.rule_set_picker import RuleSetPicker
from bsgame.ui.screens.setup.rules_editor import RulesEditorScene
from bsgame.ui.screens.setup.seat import SeatScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    abreast,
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
    beside_title,
    button,
    cut_paragraph,
    fitted_paragraph,
    heading,
    page,
    segments,
    switch,
)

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

    @property
    def _problem(self) -> str | None:
        return why_not(self.seating.rules, len(self.seating.seats))

    @property
    def _shares(self) -> str:
        rules = self.seating.rules
        return words.cards_each(max(0, len(rules.deck()) - rules.aside), len(self.seating.seats))

    @property
    def _offers_phones(self) -> bool:
        return bool(self.seating.humans[1:] or self.app.phones)

    def on_command(self, command: Command) -> None:
        if command is Command.RULES:
            self._read_rules()
        else:
            super().on_command(command)

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, self._title(), self.app.pop)
        if ui.compact:
            self._draw_deal(ui, beside_title(ui, body, 250), Size.LABEL)
            with scrolling_board(ui, body) as content, abreast(content, 2, 460) as (left, right):
                self._draw_company(ui, left)
                self._draw_compact_terms(ui, right)
            return
        side, bots = cut_right(body, 372, 20), cut_top(body, 96, 8)
        decor.board(ui, bots)
        bots = inset(bots, 18, 10)
        self._draw_bot_count(ui, cut_left(bots, 368, 16))
        self._draw_level(ui, bots)
        self._draw_table(ui, body)
        decor.board(ui, side)
        self._draw_terms(ui, inset(side, 20, 16))

    def _draw_bot_count(self, ui: GameFrame, box: Box) -> None:
        seating, label = self.seating, words.BOTS()
        heading(ui, label, cut_top(box, 24, 4))
        counts = {count: str(count) for count in seating.bot_counts}
        segments(ui, "bots", box, counts, len(seating.bots), seating.set_bot_count, label=label)

    def _draw_level(self, ui: GameFrame, box: Box) -> None:
        seating, label = self.seating, words.THEIR_LEVEL()
        if seating.bots:
            heading(ui, label if seating.level else words.MIXED_LEVELS(), cut_top(box, 24, 4))
            levels, choose = level_names(), seating.set_level
            segments(ui, "level", box, levels, seating.level, choose, label=label, size=Size.SMALL)

    def _draw_company(self, ui: GameFrame, box: Box) -> None:
        """For a compact page. Whatever stops the deal comes first, next to its button."""
        if self._problem:
            self._draw_advice(ui, box)
        self._draw_bot_count(ui, cut_top(box, 74, 8))
        if self.seating.bots:
            self._draw_level(ui, cut_top(box, 74, 10))
        draw_seats(ui, box, self.seating.seats, self._edit_seat)
        cut_paragraph(ui, self._shares, box, Size.BODY, face=Face.BOLD, align="centre")
        self._draw_additions(ui, cut_top(box, 54, 8))
        if self._offers_phones:
            self._draw_phones(ui, cut_top(box, 54, 8))

    def _draw_table(self, ui: GameFrame, box: Box) -> None:
        seating = self.seating
        draw_seats(ui, box, seating.seats, self._edit_seat)
        middle = box_at(box.center, 400, 104).move(0, -24 * bool(seating.humans[1:]))
        ui.text(self._shares, cut_top(middle, 36, 14), Size.LABEL, face=Face.BOLD, align="centre")
        self._draw_additions(ui, middle)
        if self._offers_phones:
            self._draw_phones(ui, box_at(middle.move(0, 62).center, 240, middle.h))

    def _draw_additions(self, ui: GameFrame, box: Box) -> None:
        seating, small = self.seating, partial(button, ui, size=Size.BODY)
        add, dice = columns(box, 2) if seating.bots else (inset(box, 90, 0), None)
        room = len(seating.humans) < MAX_SEATS
        small("friend", add, words.ADD_A_FRIEND(), self._add, icon="plus", enabled=room)
        if dice:
            small("random", dice, words.RANDOM_BOTS(), seating.shuffle, icon="dice")

    def _draw_phones(self, ui: GameFrame, box: Box) -> None:
        label = phones.TITLE() if self.app.phones else phones.USE_PHONES()
        button(ui, "phones", box, label, self._use_phones, icon="phone", size=Size.BODY)

    def _draw_terms(self, ui: GameFrame, box: Box) -> None:
        self._draw_rules(ui, box)
        place = cut_bottom(box, 72, 12)
        self._draw_games(ui, cut_bottom(box, 46, 10))
        self._draw_advice(ui, box)
        self._draw_deal(ui, place, Size.HEADING)

    def _draw_compact_terms(self, ui: GameFrame, box: Box) -> None:
        self._draw_rules(ui, box)
        self._draw_games(ui, inset(cut_top(box, 50, 8), 8, 2))
        if not self._problem:
            self._draw_advice(ui, box)

    def _draw_rules(self, ui: GameFrame, box: Box) -> None:
        seating = self.seating
        heading(ui, words.RULES(), cut_top(box, 24, 4))
        self.picker.draw(ui, cut_top(box, 50, 8))
        blurb = rules_blurb(seating.rules)
        height = ui.paragraph_height(blurb, box.w, Size.SMALL) + 4 if ui.compact else 84
        fitted_paragraph(
            ui, blurb, cut_top(box, height, 4), Size.SMALL, palette.MUTED, align="centre"
        )
        edit, read = columns(cut_top(box, 50, 12), 2)
        button(ui, "edit", edit, words.CHANGE(), self._edit_rules, icon="gear", size=Size.BODY)
        button(ui, "read", read, words.READ(), self._read_rules, icon="book", size=Size.BODY)
        serves = {"tells": bool(seating.bots), "ask_privately": len(seating.humans) > 1}
        for name, label in words.OPTIONS.items():
            if serves.get(name, True):
                value, change = getattr(seating.options, name), partial(self._set_option, name)
                switch(ui, name, cut_top(box, 44), label(), value, change, size=Size.BODY)

    def _draw_deal(self, ui: GameFrame, box: Box, size: Size) -> None:
        big = partial(button, style=Style.PRIMARY, face=Face.DISPLAY, size=size)
        deal = words.DEAL() if self._games == 1 else words.START_EVENING()
        big(ui, "deal", box, deal, self._deal, enabled=not self._problem)

    def _draw_games(self, ui: GameFrame, box: Box) -> None:
        counts, choose = {count: str(count) for count in _GAMES}, partial(setattr, self, "_games")
        place = cut_right(box, 190, 8)
        ui.text(words.GAMES(), box, Size.BODY)
        segments(ui, "games", place, counts, self._games, choose, label=words.GAMES())

    def _draw_advice(self, ui: GameFrame, box: Box) -> None:
        draw_advice(ui, box, self.seating, evening=self._games > 1)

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
