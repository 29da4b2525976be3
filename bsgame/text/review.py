"""The review of a game."""

from collections.abc import Sequence

from bsgame.core.words import all_of
from bsgame.language import Phrase, Plural
from bsgame.text.names import Deed, Who

TITLE = Phrase("Review", "the screen")
CANNOT_SHOW = Phrase("That game cannot be shown")
OK = Phrase("OK")

BEST_BLUFF = Phrase("Best bluff")
VERDICT = Phrase("Verdict", "the coach’s")
PLAY_ON = Phrase("Play on from here")

THE_DEAL = Phrase("The deal")
STEP_BACK = Phrase("Step back")
PLAY = Phrase("Play", "a recording")
PAUSE = Phrase("Pause", "a recording")
STEP_ON = Phrase("Step on")
THE_END = Phrase("The end")
STEP = Phrase("Step {number:,} of {last:,}")

CHART = Phrase("The game’s timeline")
CHART_HIDDEN = Phrase("Hand sizes are charted once the game is over")

PILE = Phrase("Pile")
CARDS = Plural("{count} card", "{count} cards")
CARDS_WITH_GAIN = Plural("{count} card (+{gain})", "{count} cards (+{gain})")
COUNTS_HIDDEN = Phrase("This table hides its counts")
OUT = Phrase("Out {place}")

DEALT = Phrase("The cards are dealt")
STOPPED = Phrase("The table stops playing on")
HANDS_OPEN = Phrase("Every hand is open")
HANDS_HIDDEN = Phrase("The hands stay hidden")
FLOOR_OPEN = Phrase("Others may jump in")
CLAIM_OPEN = Phrase("The claim is still open")
CALL_COMING = Phrase("Somebody is about to call")
UNFINISHED = Plural(
    "This game is unfinished, after {count} play.", "This game is unfinished, after {count} plays."
)
LIES_TOLD = Plural(
    "Lies: {lies} in {count} play. See who got away with what.",
    "Lies: {lies} in {count} plays. See who got away with what.",
)
UNSEEN = Phrase("Unseen", "cards")
REALLY = Phrase("Really", "before the cards that were laid")
LIE = Phrase("LIE", "a verdict")
TRUE = Phrase("TRUE", "a verdict")
STARED = Phrase("Under a stare: {signs}")
_MARKED = Deed(Phrase("You marked it as a lie"), Phrase("{name} marked it as a lie"))
_SEVERAL_MARKED = Phrase("{names} marked it as a lie")

COACH = Phrase("The coach")
COACHING = Phrase("Coaching {name}")
NEXT_PUPIL = Phrase("Next player")
COACH_WAITS = Phrase(
    "An unfinished game is shown only as the table saw it. "
    "Finish it to open the hands and hear from the coach."
)
NOBODY_TO_COACH = Phrase("Only bots played this game, so there is nobody to coach.")
THINKING = Phrase("The coach is thinking…")
ABOUT_THE_COACH = Phrase(
    "At each of your plays, and each claim that you could call, "
    "the coach says what it would have done, knowing only what you knew."
)


def marked(people: Sequence[Who]) -> str:
    if len(people) == 1:
        return _MARKED(people[0])
    return _SEVERAL_MARKED(names=all_of([who.name for who in people]))
