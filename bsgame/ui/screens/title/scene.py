"""The first screen. Every other screen is imported only when it is opened, for a quick launch."""

from functools import partial

from bsgame.core import PRESETS
from bsgame.model.settings import Shout
from bsgame.model.summary import rules_label, saved_name
from bsgame.model.table import Player
from bsgame.text import title as words
from bsgame.text.joining import capitalised, facts
from bsgame.text.looks import PRIZES
from bsgame.text.names import full_name
from bsgame.text.people import WHO_IS_PLAYING
from bsgame.text.shouts import preset_label
from bsgame.text.summaries import company, how_far
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.common.leaving import once_saved
from bsgame.ui.screens.common.sight_button import sight_button
from bsgame.ui.screens.title.menu import Places, big_button, menu_places, sight_place
from bsgame.ui.screens.title.shelf import draw_still_shelf, draw_title_shelf
from bsgame.ui.screens.title.tableau import draw_tableau
from bsgame.ui.screens.title.welcome import draw_name_question, draw_tutorial_offer
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_left, cut_right
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, blank_button, button, icon_button

# Seconds after launch. Until then the title has enough to do.
_SETTLED = 0.8


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.on_quit = partial(once_saved, app, app.stop, quitting=True)
        self.on_shown()

    def on_shown(self) -> None:
        self._games = self.app.store.unfinished()
        self._table = self.app.store.usual_table()
        self._lone = self.app.store.lone_player()
        saved = {} if self._table.rules in PRESETS.values() else self.app.store.rule_sets()
        self._rule_set = saved_name(self._table.rules, saved)
        self._keepsakes = self.app.store.keepsakes(self._lone)
        self._prizes_may_wait = True

    def update(self, seconds: float) -> bool:
        if self._prizes_may_wait and self.app.now > _SETTLED and not self._welcoming:
            from bsgame.ui.screens.prizes.presenting import present_prizes

            self._prizes_may_wait = False
            present_prizes(self.app)
        return False

    def on_command(self, command: Command) -> None:
        named = not self.app.settings.awaits_name
        if command is Command.RULES and named:
            self._rules()
        elif command is Command.BACK and named and self._welcoming:
            self._end_welcome()
        elif command is Command.BACK and self.app.store.flush():
            self.app.quit()  # Which says what would be lost.
        elif command is Command.BACK:
            answers = [Answer(words.QUIT(), self.app.quit, Style.DANGER), Answer(words.STAY())]
            question, comfort = words.ASK_TO_QUIT(), words.GAMES_ARE_KEPT()
            self.app.push(ConfirmScene(self.app, question, comfort, answers))

    @property
    def _welcoming(self) -> bool:
        return not self.app.settings.tutorial_offered

    def draw(self, ui: GameFrame) -> None:
        draw_tableau(ui)
        if ui.settings.awaits_name:
            draw_name_question(ui, self._choose_name)
        elif self._welcoming:
            draw_tutorial_offer(ui, self._tutorial, self._end_welcome)
        else:
            places = menu_places(ui)
            if ui.compact:
                draw_still_shelf(ui, self._keepsakes)
                decor.board(ui, places.board)
            self._draw_deals(ui, places.deals)
            self._draw_links(ui, places)
            if not ui.compact:
                draw_title_shelf(ui, self._keepsakes, self._prizes)
            self._draw_lone_player(ui, places.who, self._lone)
        sight_button(ui, sight_place(ui), self._sight)

    def _draw_deals(self, ui: GameFrame, box: Box) -> None:
        play = cut_right(box, box.w / 2 - 5, 10) if self._games else box
        if self._games:
            game, *others = self._games
            saved = words.GAMES_SAVED(len(self._games)) if others else ""
            lines = [company(game.players), facts(capitalised(how_far(game)), saved)]
            big_button(ui, "continue", box, words.CONTINUE(), lines, self._continue, Style.PRIMARY)
        rules = preset_label(rules_label(self._table.rules), ui.settings.shout, self._rule_set)
        lines = [company(self._table.seats), rules]
        style = Style.PLAIN if self._games else Style.PRIMARY
        big_button(ui, "play", play, words.PLAY(), lines, self._play, style)

    def _draw_links(self, ui: GameFrame, places: Places) -> None:
        ways = (
            ("setup", words.NEW_TABLE(), "person", self._setup),
            ("together", words.TOGETHER(), "mask", self._together),
            ("night", words.NIGHT(), "moon", self._night),
            ("ladder", words.LADDER(), "ladder", self._ladder),
            ("statistics", words.STATISTICS(), "chart", self._statistics),
            ("history", words.PAST_GAMES(), "log", self._history),
            ("tutorial", words.TUTORIAL(), "cap", self._tutorial),
            ("rules", words.RULES(), "book", self._rules),
            # Only where the menu hides the shelf, or dwarfs it.
            ("prizes", PRIZES(), "trophy", self._prizes),
        )
        for (name, label, icon, press), place in zip(ways, places.links, strict=False):
            size = Size.LABEL if place.h > 60 else Size.BODY
            button(ui, name, place, label, press, icon=icon, size=size)
        tools = (
            ("settings", words.SETTINGS(), "gear", self._settings),
            ("about", words.ABOUT(), "info", self._about),
            ("quit", words.QUIT(), "close", self.app.quit),
        )
        for (name, tip, icon, press), place in zip(tools, places.tools, strict=True):
            icon_button(ui, name, place, icon, press, tip=tip)

    def _draw_lone_player(self, ui: GameFrame, box: Box, player: Player) -> None:
        name = full_name(player.name)
        control = Control("who", box, self._choose_player, label=WHO_IS_PLAYING(), value=name)
        face, ink = blank_button(ui, control, Style.PLAIN)
        ui.head(player.face, cut_left(face, 40, 8).center, 40)
        ui.icon("down", cut_right(face, 16, 4).center, 16, ink)
        ui.text(name, face, Size.BODY, ink, face=Face.BOLD, may_cut=True)

    def _choose_player(self) -> None:
        from bsgame.ui.screens.people.scene import choose_lone_player

        choose_lone_player(self.app)

    def _choose_name(self, name: Shout) -> None:
        self.app.change_settings(shout=name, name_chosen=True)

    def _end_welcome(self) -> None:
        if self._welcoming:
            self.app.change_settings(tutorial_offered=True)

    def _continue(self) -> None:
        from bsgame.ui.screens.title.unfinished import UnfinishedScene, resume

        self.on_shown()
        if self._games[1:]:
            self.app.push(UnfinishedScene(self.app))
        elif self._games:
            resume(self.app, self._games[0].id)

    def _play(self) -> None:
        from bsgame.text.rules import why_not
        from bsgame.ui.screens.table.start import start_table

        if why_not(self._table.rules, len(self._table.seats)):
            self._setup()
        else:
            start_table(self.app, self._table)

    def _tutorial(self) -> None:
        from bsgame.ui.screens.tutorial.scene import start_tutorial

        self._end_welcome()
        start_tutorial(self.app)

    def _setup(self) -> None:
        from bsgame.ui.screens.setup.scene import SetupScene

        self.app.push(SetupScene(self.app))

    def _together(self) -> None:
        from bsgame.ui.screens.setup.scene import SetupScene

        self.app.push(SetupScene(self.app, together=True))

    def _night(self) -> None:
        from bsgame.ui.screens.table.start import open_night

        open_night(self.app)

    def _ladder(self) -> None:
        from bsgame.ui.screens.table.start import open_ladder

        open_ladder(self.app)

    def _history(self) -> None:
        from bsgame.ui.screens.review.history import HistoryScene
        from bsgame.ui.screens.table.start import sit_down

        self.app.push(HistoryScene(self.app, sit_down))

    def _statistics(self) -> None:
        from bsgame.ui.screens.common.counting import once_counted
        from bsgame.ui.screens.statistics.scene import StatisticsScene

        once_counted(self.app, lambda: self.app.push(StatisticsScene(self.app)))

    def _prizes(self) -> None:
        from bsgame.ui.screens.prizes.scene import open_prizes

        open_prizes(self.app)

    def _rules(self) -> None:
        from bsgame.ui.screens.common.rules_page import RulesScene

        self.app.push(RulesScene(self.app, self._table.rules, self._table.seats))

    def _settings(self) -> None:
        from bsgame.ui.screens.settings.scene import SettingsScene

        self.app.push(SettingsScene(self.app))

    def _sight(self) -> None:
        from bsgame.ui.screens.settings.sight import SightScene

        self.app.push(SightScene(self.app))

    def _about(self) -> None:
        from bsgame.ui.screens.title.about import AboutScene

        self.app.push(AboutScene(self.app))
