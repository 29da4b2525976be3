"""The review's side panels: what happened at this step, and what the coach makes of it."""

from collections.abc import Sequence

from bsgame.core import Called, Discarded, Manner, Played, Stood, WentOut
from bsgame.core.words import counted
from bsgame.review import story
from bsgame.review.highlights import false_cards
from bsgame.review.remarks import Remark
from bsgame.review.timeline import Moment, Timeline
from bsgame.ui.art import Mood
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_bottom, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets.charts import bar

_CARD_WIDTH = 58
_MOST_CARDS = 7
MANNER_MOODS = {
    Manner.PLAIN: Mood.NEUTRAL,
    Manner.CONFIDENT: Mood.CONFIDENT,
    Manner.HESITANT: Mood.NERVOUS,
    Manner.CONFUSED: Mood.CONFUSED,
}


def draw_moment(
    ui: GameFrame, box: Box, timeline: Timeline, index: int, faces: Sequence[str]
) -> None:
    step = timeline.steps[index]
    ui.panel(box, palette.PANEL, radius=18, outline=palette.LINE, line=1)
    box = inset(box, 16, 10)
    top = cut_top(box, 88, 0)
    bust = cut_left(top, 96, 10)
    if step.actor is None:
        ui.icon("cards", bust.center, 56, palette.GOLD)
    else:
        ui.portrait(faces[step.actor], Box(bust.x, bust.bottom - 96, 96, 96), _mood(step))
    parts.boxed_paragraph(ui, story.headline(timeline, index), top, Size.LABEL, face=Face.BOLD)
    ui.panel(cut_top(box, 2, 8), palette.LINE, radius=1)
    parts.boxed_paragraph(ui, story.outcome(timeline, index), cut_bottom(box, 32, 2), Size.SMALL)
    if step.claim:
        _draw_claim(ui, box, step)
    elif discarded := step.find(Discarded):
        parts.card_strip(ui, discarded.cards, box, _CARD_WIDTH, 1.08)
    elif not index:
        parts.boxed_paragraph(ui, _opening_words(timeline), box, Size.SMALL, palette.MUTED)


def draw_note(ui: GameFrame, box: Box, note: Remark) -> None:
    advice = note.advice
    line = cut_top(box, 34, 2)
    if advice.lie_chance is not None:
        gauge = cut_right(line, 236, 8)
        words = f"Lie: {_percent(advice.lie_chance)}"
        ui.text(
            words, cut_right(gauge, 96, 8), Size.BODY, palette.CORAL, face=Face.BOLD, align="right"
        )
        bar(ui, box_at(gauge.center, gauge.w, 12), advice.lie_chance, palette.CORAL)
    parts.boxed_paragraph(ui, advice.headline, line, Size.LABEL, face=Face.BOLD)
    foot = cut_bottom(box, 28, 2)
    icon, colour, words = {
        True: ("check", palette.MINT, f"{note.deed}: the coach agrees"),
        False: ("flag", palette.GOLD, f"{note.deed}: the coach differs"),
        None: ("clock", palette.MUTED, note.deed),
    }[note.agreed]
    ui.icon(icon, cut_left(foot, 20, 8).center, 20, colour)
    ui.text(words, foot, Size.SMALL, colour, face=Face.BOLD)
    parts.boxed_paragraph(ui, advice.reason, box, Size.SMALL, down=0.2)


def _draw_claim(ui: GameFrame, box: Box, step: Moment) -> None:
    assert step.claim is not None
    stamp = box_at(cut_right(box, 112, 12).center, 112, 44)
    if step.lie is None:
        parts.card_strip(ui, [None] * min(step.claim.count, _MOST_CARDS), box, _CARD_WIDTH, 1.08)
        parts.badge(ui, "lock", "Unseen", inset(stamp, 0, 5), palette.MUTED)
        return
    ui.text("Really", cut_left(box, 58, 6), Size.SMALL, palette.MUTED)
    cards = parts.false_first(step.laid, step.claim.rank)[:_MOST_CARDS]
    if more := len(step.laid) - len(cards):
        ui.text(f"+{more}", cut_right(box, 44, 4), Size.SMALL, face=Face.BOLD, align="right")
    for part in parts.card_strip(ui, cards, box, _CARD_WIDTH, 1.08)[: false_cards(step)]:
        flag = box_at((part.x + 9, part.bottom - 11), 19, 19)
        ui.panel(flag, palette.RED, radius=10, outline=palette.CREAM, line=1)
        ui.icon("cross", flag.center, 11)
    ui.panel(stamp, palette.RED if step.lie else palette.GREEN, radius=9, outline=palette.CREAM)
    words = "LIE" if step.lie else "TRUE"
    ui.text(
        words, inset(stamp, 8, 0), Size.SUBHEAD, (255, 255, 255), face=Face.DISPLAY, align="centre"
    )


def _mood(step: Moment) -> Mood:
    if called := step.find(Called):
        return Mood.GLOATING if called.lie else Mood.CAUGHT
    if step.find(WentOut):
        return Mood.HAPPY
    if played := step.find(Played):
        sly = step.lie and step.find(Stood) and played.manner is Manner.PLAIN
        return Mood.GLOATING if sly else MANNER_MOODS[played.manner]
    return Mood.THINKING


def _opening_words(timeline: Timeline) -> str:
    plays = counted(sum(step.find(Played) is not None for step in timeline.steps), "play")
    if not timeline.finished:
        return f"This game is unfinished, after {plays}."
    lies = sum(bool(step.lie and step.find(Played)) for step in timeline.steps)
    return f"{plays}, and {counted(lies, 'lie')} among them. See who got away with what."


def _percent(chance: float) -> str:
    """Only certainty is shown as 0% or 100%."""
    return f"{round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))}%"
