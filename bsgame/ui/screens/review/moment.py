"""The review's side panels: what happened at this moment, and what the coach makes of it."""

from collections.abc import Sequence

from bsgame.core import Called, Discarded, Played, Swept, WentOut
from bsgame.model.advice import Forestalled, Remark
from bsgame.model.table import lone_human
from bsgame.review import story
from bsgame.review.highlights import false_cards
from bsgame.review.timeline import Moment, Timeline
from bsgame.text import coach
from bsgame.text import review as words
from bsgame.text.names import Who, cast_of
from bsgame.ui.art import Mood
from bsgame.ui.art.card_row import INDEX_SHARE, card_row
from bsgame.ui.art.faces import MANNER_MOODS
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_bottom, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import fitted_paragraph
from bsgame.ui.toolkit.widgets.charts import bar

_CARD_WIDTH = 58
_REPLAY_SECONDS = 8


def draw_moment(
    ui: GameFrame, box: Box, timeline: Timeline, index: int, faces: Sequence[str], age: float
) -> None:
    """`age` is how long the moment has been on show."""
    moment, players = timeline.moments[index], timeline.table.seats
    cast = cast_of(players, lone_human(players))
    ui.panel(box, palette.PANEL, radius=18, outline=palette.LINE, line=1)
    box = inset(box, 16, 10)
    top = cut_top(box, 124 if ui.compact else 136, 0)
    bust = cut_left(top, top.h, 10)
    if moment.actor is None:
        ui.icon("cards", bust.center, 72, palette.GOLD)
    else:
        draw_actor(ui, bust, moment, faces[moment.actor], age)
    for line in reversed(story.signs_shown(moment)):
        row = cut_bottom(top, min(42, ui.paragraph_height(line, top.w, Size.CAPTION)), 2)
        fitted_paragraph(ui, line, row, Size.CAPTION, palette.SKY)
    headline = story.headline(timeline, index, cast)
    fitted_paragraph(ui, headline, top, Size.LABEL, face=Face.BOLD, down=0.5)
    ui.panel(cut_top(box, 2, 8), palette.LINE, radius=1)
    outcome = " · ".join(story.outcome(timeline, index, cast))
    fitted_paragraph(
        ui, outcome, cut_bottom(box, 46 if ui.compact else 40, 2), Size.SMALL, down=0.5
    )
    if moment.claim:
        _draw_claim(ui, box, moment)
    elif discarded := moment.find(Discarded):
        card_row(ui, discarded.cards, box, _CARD_WIDTH)
    elif swept := moment.find(Swept):
        cards = sorted(moment.secrets.swept) if moment.secrets else [None] * swept.count
        card_row(ui, cards, box, _CARD_WIDTH, tightest=INDEX_SHARE)
    elif not index:
        fitted_paragraph(ui, _opening_words(timeline), box, Size.SMALL, palette.MUTED, down=0.5)


def draw_actor(ui: GameFrame, box: Box, moment: Moment, face: str, age: float) -> None:
    """A play's signs are replayed for a while, and then held."""
    ui.signing(face, box, moment.signs or (), age if age < _REPLAY_SECONDS else None, _mood(moment))


def draw_remark(ui: GameFrame, box: Box, remark: Remark, cast: Sequence[Who]) -> None:
    advice, outcome = remark.advice, remark.outcome
    line = cut_top(box, 56 if ui.compact else 34, 2)
    if advice.lie_chance is not None:
        gauge = cut_right(line, 236, 8)
        odds, figure = coach.odds(advice.lie_chance), cut_right(gauge, 96, 8)
        ui.text(odds, figure, Size.BODY, palette.CORAL, face=Face.BOLD, align="right")
        bar(ui, box_at(gauge.center, gauge.w, 12), advice.lie_chance, palette.CORAL)
    fitted_paragraph(ui, coach.headline(advice), line, Size.LABEL, face=Face.BOLD, down=0.5)
    foot = cut_bottom(box, 50 if ui.compact else 28, 2)
    if isinstance(outcome, Forestalled):
        icon, colour = "clock", palette.MUTED
    elif outcome.cost:
        icon, colour = "down", palette.CORAL
    else:
        icon, colour = ("check", palette.MINT) if outcome.agreed else ("flag", palette.GOLD)
    ui.icon(icon, cut_left(foot, 20, 8).center, 20, colour)
    said = coach.outcome(outcome, cast)
    fitted_paragraph(ui, said, foot, Size.SMALL, colour, face=Face.BOLD, down=0.5)
    fitted_paragraph(ui, coach.reason(advice, cast), box, Size.SMALL, down=0.2)


def _draw_claim(ui: GameFrame, box: Box, moment: Moment) -> None:
    assert moment.claim is not None
    width = 140 if ui.compact else 112
    stamp = box_at(cut_right(box, width, 12).center, width, 44)
    if moment.lie is None:
        card_row(ui, [None] * moment.claim.count, box, _CARD_WIDTH)
        parts.badge(ui, "lock", words.UNSEEN(), inset(stamp, 0, 5), palette.MUTED)
        return
    really = words.REALLY()
    ui.text(
        really,
        cut_left(box, clamp(ui.text_width(really, Size.SMALL), 58, 76), 6),
        Size.SMALL,
        palette.MUTED,
    )
    cards = parts.false_first(moment.laid, moment.claim.rank)
    for part in card_row(ui, cards, box, _CARD_WIDTH)[: false_cards(moment)]:
        flag = box_at((part.x + 9, part.bottom - 11), 19, 19)
        ui.panel(flag, palette.RED, radius=10, outline=palette.CREAM, line=1)
        ui.icon("cross", flag.center, 11)
    ui.panel(stamp, palette.RED if moment.lie else palette.GREEN, radius=9, outline=palette.CREAM)
    verdict, inner = words.LIE() if moment.lie else words.TRUE(), inset(stamp, 8, 0)
    ui.text(verdict, inner, Size.SUBHEAD, (255, 255, 255), face=Face.DISPLAY, align="centre")


def _mood(moment: Moment) -> Mood:
    if called := moment.find(Called):
        return Mood.GLOATING if called.lie else Mood.CAUGHT
    if moment.find(WentOut):
        return Mood.HAPPY
    if played := moment.find(Played):
        return MANNER_MOODS[played.manner]
    return Mood.THINKING


def _opening_words(timeline: Timeline) -> str:
    plays = [moment for moment in timeline.moments if moment.find(Played)]
    if not timeline.finished:
        return words.UNFINISHED(len(plays))
    return words.LIES_TOLD(len(plays), lies=sum(bool(moment.lie) for moment in plays))
