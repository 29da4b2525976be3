"""The table's status line, which says what to do now, and the notes beside it."""

from bsgame.language import Phrase, Plural

STATUS = Phrase("Status")
PLAY_ON = Phrase("Play on for the other places, or stop here?")
GAME_OVER = Phrase("Game over")
THEIR_TURN = Phrase("{name}’s turn: {due}")
THEIR_TURN_OPEN = Phrase("{name}’s turn: {due}. Anyone may jump in")
MAY_JUMP = Phrase("Too slow! You can jump in with {due}")
HURRY = Phrase("Hurry! Others can jump in on your {due}")
YOUR_TURN = Phrase("Your turn: {due}")
YOUR_BLUFF = Phrase("Your turn: {due}. This is a bluff")
YOUR_TRUTH = Phrase("Your turn: {due}. This is the truth")
ANY_RANK = Phrase("any rank")
MUST_BLUFF = Phrase("No {due}: you must bluff")
BLUFF_OR_PASS = Phrase("No {due}: bluff or pass")
OWN_CLAIM = Phrase("Will anyone call?")
ONE_MAY_CALL = Phrase("Will {caller} call?")
OWN_LAST_CARDS = Plural("Your last card. Will it stand?", "Your last cards. Will they stand?")
CLAIMS = Phrase("{name} claims {claim}")
CLAIMS_LAST_CARDS = Plural("Last card! {name} claims {claim}", "Last cards! {name} claims {claim}")
YOU_HOLD = Phrase("You hold {held}")
CALL_OR_PLAY = Phrase("You hold {held}. Call, or play {due}")
MARKED_UNTIL_PLAY = Phrase("Marked as a lie. Play {due} to let it go")
CALL_PLAY_OR_PASS = Phrase("You hold {held}. Call, play or pass")
CALL_OR_OUT = Plural(
    "Last card! Call, or {name} is out. You hold {held}",
    "Last cards! Call, or {name} is out. You hold {held}",
)

DRAW_IN = Plural("A draw in {count} play", "A draw in {count} plays")
LAST_PLAY = Phrase("The last play")
