"""A row for each seat, in the order that they finished, with its best bluff."""

from collections.abc import Sequence

from bsgame.review.highlights import best_bluffs, liars
from bsgame.review.timeline import Timeline
from bsgame.text import result as words
from bsgame.text.names import full_name, ordinal
from bsgame.ui.art import Mood
from bsgame.ui.art.card_row import INDEX_SHARE, card_row
from bsgame.ui.art.faces import losing_mood
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_left, cut_top, inset, rows
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import fitted_paragraph, heading

# A bluff's cards take what they need, short of this much for its claim.
_CLAIM_WIDTH = 160


class Places:
    def __init__(self, timeline: Timeline, faces: Sequence[str]) -> None:
        self._timeline, self._faces = timeline, faces
        self._bluffs = {seat: timeline.moments[at] for seat, at in best_bluffs(timeline).items()}
        self._liars = liars(timeline)

    def has_level_hands(self) -> bool:
        """Whether a person was placed above or below someone who held as many cards."""
        timeline = self._timeline
        hands = [self._cards_left(seat) for seat in timeline.places]
        people = (seat for seat in timeline.places if timeline.table.seats[seat].is_human)
        return any(left and hands.count(left) > 1 for left in map(self._cards_left, people))

    def _cards_left(self, seat: int) -> int:
        """Before any call on the last play."""
        counts, pickup = self._timeline.moments[-1].counts, self._timeline.last_pickup
        taken = pickup.count if pickup and pickup.seat == seat else 0
        return counts[seat] - taken if counts else 0

    def draw(self, ui: GameFrame, box: Box) -> None:
        places = self._timeline.places
        order = [*places, *(seat for seat in range(len(self._faces)) if seat not in places)]
        titles = inset(cut_top(box, 26, 6), 12, 0)
        heading(ui, words.PLACES(), cut_left(titles, 270, 10))
        heading(ui, words.BEST_BLUFF(), titles)
        for seat, row in zip(order, rows(box, len(order), 5), strict=True):
            won = seat == self._timeline.winner
            ui.panel(row, palette.RAISED, radius=12, outline=palette.GOLD if won else None)
            row = inset(row, 12, 0)
            place = ordinal(places.index(seat) + 1) if seat in places else words.NO_PLACE()
            ink = palette.GOLD if won else palette.MUTED
            ui.text(place, cut_left(row, 56, 4), Size.BODY, ink, face=Face.BOLD)
            size = min(76, row.h - 8, 30 + row.h / 3)
            face = self._faces[seat]
            mood = Mood.HAPPY if won else losing_mood(face) if seat in places else Mood.NEUTRAL
            ui.head(face, cut_left(row, size, 10).center, size, mood)
            self._draw_name(ui, cut_left(row, 200 - size, 10), seat)
            self._draw_bluff(ui, row, seat)

    def _draw_name(self, ui: GameFrame, box: Box, seat: int) -> None:
        table, counts = self._timeline.table, self._timeline.moments[-1].counts
        left = counts[seat] if counts and box.h > 60 else 0
        box = box_at(box.center, box.w, min(54, box.h))
        name = full_name(table.seats[seat].name)
        ui.text(name, cut_top(box, 28) if left else box, face=Face.BOLD, may_cut=True)
        if left:
            lost = table.rules.play_until == 1 and left == sum(counts)
            said = words.LOSER() if lost else words.CARDS_LEFT(self._cards_left(seat))
            ui.text(said, box, Size.CAPTION, palette.MUTED)

    def _draw_bluff(self, ui: GameFrame, box: Box, seat: int) -> None:
        moment = self._bluffs.get(seat)
        if moment is None or moment.claim is None:
            none = words.NO_LIE_STOOD if seat in self._liars else words.NEVER_LIED
            ui.text(none(), box, Size.SMALL, palette.MUTED, face=Face.ITALIC)
            return
        ui.describe(words.BEST_BLUFF(), box)
        cards = parts.false_first(moment.laid, moment.claim.rank)
        width = clamp(box.h * 0.55, 50, 72 if len(cards) <= 6 else 50)
        needed = width * (1 + INDEX_SHARE * (len(cards) - 1)) + 1
        row = cut_left(box, clamp(needed, width * 1.6, box.w - _CLAIM_WIDTH), 10)
        card_row(ui, cards, inset(row, 0, 6), width, tightest=INDEX_SHARE, loosest=INDEX_SHARE)
        said = words.bluff(moment.claim, len(cards))
        fitted_paragraph(ui, said, box, Size.BODY, face=Face.BOLD, down=0.5)
