"""The table: its labels, controls, tools and menus."""

from bsgame.core import Card, Manner, Rank
from bsgame.core.words import card_name, claim_words
from bsgame.language import Phrase, Plural
from bsgame.model.outing import Kind
from bsgame.text.names import Deed

NO_PILE = Phrase("No pile")
PILE = Phrase("Pile · {count}")
AT_STAKE = Plural("{count} at stake", "{count} at stake")
DUE = Phrase("Due", "the rank to be claimed")
LEAD = Phrase("Lead", "any rank may be claimed")
THIS_ROUND = Phrase("This round")
NEW_ROUND = Phrase("new round")
SAME_RANK = Phrase("same rank")
PASSED = Phrase("{passed}/{seats} passed")
ASIDE = Plural("{count} aside", "{count} aside")
GONE = Plural("{count} gone", "{count} gone")
DISCARDED = Plural("{count} out", "{count} out")
DOUBTED = Phrase("{claim}?")
QUOTED = Phrase("“{line}”")
YOUR_TURNS = Phrase("your turns")
YOU_HOLD = Phrase("you hold")
LIE = Phrase("LIE", "verdict")
TRUTH = Phrase("TRUTH", "verdict")
LAID_FOR = Plural("{count} card for {claim}", "{count} cards for {claim}")

DEALING = Phrase("Dealing")
GOT_AWAY = Phrase("You got away with it!")
ALL_OR_NOTHING = Phrase("All or nothing…")
SAY_JUMPING = Phrase("Jumping in!")
SAY_PASS = Phrase("Pass", "said by a player")
SAY_OUT = Phrase("I’m out!")
# A person's claims in one manner take these in turn.
ACTED_LINES = {
    Manner.CONFIDENT: (Phrase("Easy."), Phrase("Call it if you dare."), Phrase("Naturally.")),
    Manner.HESITANT: (
        Phrase("Um… let me see…"),
        Phrase("Er… these, I think."),
        Phrase("Oh dear. Here goes."),
    ),
    Manner.CONFUSED: (
        Phrase("What am I again?"),
        Phrase("Oh, is it my turn?"),
        Phrase("Is that how it goes?"),
    ),
}
CALLED_FIRST = Deed(
    Phrase("Before you can play, {caller} calls {other}’s claim"),
    Phrase("Before {name} can play, {caller} calls {other}’s claim"),
)

PLAY = Phrase("Play {claim}")
JUMP_IN = Phrase("Jump in: {claim}")
PICK = Phrase("Pick {claim}")
NOT_YOUR_TURN = Phrase("Not your turn")
PICK_TO_PLAY = Phrase("Pick cards to play")
PICK_TO_BLUFF = Phrase("Pick cards to bluff")
PICK_TO_JUMP = Phrase("Pick cards to jump in")
TOO_MANY = Plural("At most {count} card", "At most {count} cards")
FOLLOW_LESSON = Phrase("Follow the lesson")
PUT_BACK = Phrase("Put them back")
LET_GO = Phrase("Let it go")
NO_HURRY = Phrase("Take your time")
RANK = Phrase("Rank")
ADMIT = Phrase("Admit", "how many of the cards to claim")
PASS = Phrase("Pass", "button")
PASS_AND_LEAD = Phrase("Pass, and lead")
DISCARD = Phrase("Discard")
DISCARD_RANK = Phrase("Discard {rank}")
NO_JUMP = Phrase("Don’t jump")
ACTING = Phrase("Acting")
ACTING_AS = Phrase("Acting: {manner}")
ADMITTING = Phrase("Admit {count}", "how many of the cards to claim")
MANNERS = {
    Manner.PLAIN: Phrase("Plain", "manner"),
    Manner.CONFIDENT: Phrase("Confident", "manner"),
    Manner.HESITANT: Phrase("Hesitant", "manner"),
    Manner.CONFUSED: Phrase("Confused", "manner"),
}
PICKED_OF = Phrase("{picked} of {count} picked")
STOP_HERE = Phrase("Stop here")
SKIP_TO_RESULT = Phrase("Skip to the result")
WATCH = Phrase("Watch")
PLAY_ON = Phrase("Play on")

HINT = Phrase("Hint")
HINT_THEN_PLAY = Phrase("{move}. {reason}")
HINT_TOO_RISKY = Phrase("A call is not worth the risk. {move}.")
HELP_QUESTION = Phrase("Play with help?")
HELP_IN_PRACTICE = Phrase("The game is marked as played with help.")
HELP_WARNING = Phrase("The game still counts, but it is marked as played with help.")
HELP_ME = Phrase("Help me")
NO_HELP = Phrase("No, thanks")
SORT_BY_TURNS = Phrase("Sort by your coming turns")
SORT_BY_RANK = Phrase("Sort by rank")
NOTEBOOK = Phrase("Notebook")
RULES = Phrase("Rules")
PAUSE = Phrase("Pause")
WHOLE_GAME = Phrase("The whole game")
GAME_SO_FAR = Phrase("The game so far")
WAS_A_LIE = Phrase("a lie", "in the log")
WAS_TRUE = Phrase("true", "in the log")

WHAT_YOU_KNOW = Phrase("What you know")
KNOWN_FROM = Phrase("Only from what you laid and saw.")
THE_PILE = Phrase("The pile")
YOU_PUT_IN = Phrase("What you put in")
NONE_IN_PILE = Phrase("None of your cards is in it.")
TOOK = Phrase("{name} took", "above the cards taken")
PLAYED_SINCE = Phrase("Has played since")
LAID_SINCE = Plural("Has laid {count} card since", "Has laid {count} cards since")
STILL_HOLDS = Phrase("Still holds these")

PAUSED = Phrase("Paused")
PRACTICE_PAUSED = Phrase("Practice, paused")
RESUME = Phrase("Resume")
RULES_AND_KEYS = Phrase("Rules and keys")
SETTINGS = Phrase("Settings")
SAVE_AND_LEAVE = Phrase("Save and leave")
LEAVE = Phrase("Leave")
ABANDON_GAME = Phrase("Abandon this game")
QUIT = Phrase("Quit the game")
ABANDON_QUESTION = Phrase("Abandon this game?")
_ABANDON_WARNING = Phrase("It will count as a game lost, and end any run of wins.")
_PRACTICE_WARNING = Phrase("It is only practice, so it will be deleted and count for nothing.")
_OUTING_WARNINGS = {
    Kind.EVENING: Phrase("That ends the whole evening. A game in play is lost."),
    Kind.NIGHT: Phrase("That ends the whole night out. A game in play is lost."),
}
ABANDON = Phrase("Abandon")
KEEP = Phrase("Keep it")

CANNOT_START = Phrase("This table cannot start")
CANNOT_RESUME = Phrase("This game cannot go on")
BOT_FAILED = Phrase("A bot has stopped the game")


def spoken(count: int, rank: Rank) -> str:
    """A claim that stands by itself, such as "Three sevens"."""
    return _capitalised(claim_words(count, rank))


def card_label(card: Card) -> str:
    return _capitalised(card_name(card))


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def abandon_warning(*, practice: bool, outing: Kind | None) -> str:
    if outing:
        return _OUTING_WARNINGS[outing]()
    return (_PRACTICE_WARNING if practice else _ABANDON_WARNING)()
