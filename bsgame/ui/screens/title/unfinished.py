"""The games that were left unfinished, to continue or abandon."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from bsgame.model.summary import GameSummary
from bsgame.text import title as words
from bsgame.text.dates import date_and_time
from bsgame.text.joining import capitalised, facts
from bsgame.text.shouts import preset_label
from bsgame.text.summaries import company, how_far
from bsgame.text.table import abandon_warning
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, dialog, fitted_text, icon_button, scrolling, tile

_ROW, _GAP = 84, 10
_MOST_HEADS, _ROOM_FOR_HEADS = 4, 600


def resume(app: App, game_id: str) -> None:
    from bsgame.ui.screens.table.start import resume_table

    resume_table(app, game_id)


class UnfinishedScene(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = app.store.unfinished()

    def draw(self, ui: GameFrame) -> None:
        each = _ROW + 22 * ui.compact
        height = len(self._games) * (each + _GAP) - _GAP
        body = dialog(ui, 900, min(720, height + 120), words.UNFINISHED(), self.app.pop)
        with scrolling(ui, "games", body, height) as content:
            for index, game in enumerate(self._games):
                row = cut_top(content, each, _GAP)
                # One row beyond each edge, for the arrow keys to move on to.
                if row.colliderect(inset(body, 0, -2 * each)):
                    self._draw_game(ui, index, game, row)

    def _draw_game(self, ui: GameFrame, index: int, game: GameSummary, row: Box) -> None:
        bin_place = box_at(cut_right(row, 52, 12).center, 52, 52)
        rules = (
            words.LADDER()
            if game.ladder
            else preset_label(game.rules, ui.settings.shout, game.rule_set)
        )
        practice = words.PRACTICE() if game.practice else ""
        progress = [capitalised(how_far(game))] if game.leg else [rules, how_far(game)]
        who, about = (
            company(game.players),
            facts(practice, *progress, _last_played(game)),
        )
        go_on = partial(resume, self.app, game.id)
        tile(ui, f"game.{index}", row, go_on, label=who, value=about, default=index == 0)
        abandon = partial(self._ask, game)
        icon_button(ui, f"abandon.{index}", bin_place, "trash", abandon, tip=words.ABANDON())
        row = inset(row, 16, 12)
        if row.w > _ROOM_FOR_HEADS:
            heads = cut_left(row, 170, 14)
            for place, player in reversed(list(enumerate(game.players[:_MOST_HEADS]))):
                ui.head(player.face, (heads.x + 28 + 38 * place, heads.centery), 56)
        ui.icon("play", cut_right(row, 30, 8).center, 24, palette.GOLD)
        ui.text(who, cut_top(row, 32), Size.BODY, face=Face.BOLD, may_cut=True)
        may_cut = bool(game.rule_set) and not ui.compact
        fitted_text(ui, about, row, Size.SMALL, palette.MUTED, may_cut=may_cut)

    def _ask(self, game: GameSummary) -> None:
        cost = abandon_warning(practice=game.practice, outing=game.leg.kind if game.leg else None)
        warning = words.ABANDONING(
            company=company(game.players), how_far=how_far(game), warning=cost
        )
        abandon = Answer(words.ABANDON(), partial(self._abandon, game), Style.DANGER)
        answers = [abandon, Answer(words.KEEP())]
        self.app.push(ConfirmScene(self.app, words.ASK_TO_ABANDON(), warning, answers))

    def _abandon(self, game: GameSummary) -> None:
        self.app.store.abandon(game.id)
        self._games = self.app.store.unfinished()
        if not self._games:
            self.app.pop()


def _last_played(game: GameSummary) -> str:
    with suppress(ValueError, OverflowError, OSError):
        if game.saved:
            return date_and_time(datetime.fromtimestamp(game.saved / 1000))
    return ""
