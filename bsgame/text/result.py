"""The end of a game."""

from bsgame.core import Claim
from bsgame.core.words import claim_words
from bsgame.language import Phrase, Plural
from bsgame.model.spotting import Spotting
from bsgame.text.names import CountedDeed, Deed, Who

A_DRAW = Phrase("A draw")
WHY_DRAWN = Phrase("The play limit was reached with everyone still holding cards.")
QUOTED = Phrase("“{line}”")
HUMAN_BOASTS = (
    Phrase("Not a card left."),
    Phrase("Would this face lie to you?"),
    Phrase("An honest win. Mostly."),
    Phrase("Same again?"),
)

LADDER_WON = Phrase("Ladder table won")
REST_DREW = Phrase("The rest drew at the play limit")
HELPED = Phrase("Played with help")
LAST_CALL_FREE = Phrase("The last call costs no place")
LEVEL_HANDS = Phrase("Equal hands go by turn order")
NIGHT_POINTS = Phrase("+{place} for place, +{reading} for reading")
LOST_A_LIFE = Phrase("That cost you a life")

PLACES = Phrase("Places")
BEST_BLUFF = Phrase("Best bluff")
NO_PLACE = Phrase("Draw", "in place of 1st or 2nd")
CARDS_LEFT = Plural("{count} card left", "{count} cards left")
LOSER = Phrase("The loser")

REMATCH = Phrase("Rematch")
THE_CUP = Phrase("The cup")
NEXT_TABLE = Phrase("Next table")
SAME_DEAL = Phrase("Same deal again (practice)")
CARRY_ON = Phrase("Carry on", "with an evening or a night out")
REVIEW = Phrase("Review", "verb")
MENU = Phrase("Menu")

_CLAIMED_AS = Phrase("as “{claim}”")
_CARDS_CLAIMED_AS = Plural("{count} card as “{claim}”", "{count} cards as “{claim}”")
NO_LIE_STOOD = Phrase("Every lie was caught")
NEVER_LIED = Phrase("Never told a lie")

_SPOTTED = CountedDeed(
    Plural(
        "You spotted {spotted} of {count} lie, with {alarms}",
        "You spotted {spotted} of {count} lies, with {alarms}",
    ),
    Plural(
        "{name} spotted {spotted} of {count} lie, with {alarms}",
        "{name} spotted {spotted} of {count} lies, with {alarms}",
    ),
)
_NONE_TO_SPOT = Deed(
    Phrase("You had no lies to spot, and raised {alarms}"),
    Phrase("{name} had no lies to spot, and raised {alarms}"),
)
_ALARMS = Plural("{count} false alarm", "{count} false alarms")
_NO_ALARMS = Phrase("no false alarms")
BEST_READ = Plural(
    "Best read: {name} saw through {spotted} of {other}’s {count} lie",
    "Best read: {name} saw through {spotted} of {other}’s {count} lies",
)
SCORE = Phrase("Reading: {points}", "the score for spotting lies")


def bluff(claim: Claim, laid: int) -> str:
    """A lie that stood, in a few words that go beside its cards."""
    said = claim_words(claim.count, claim.rank)
    return _CLAIMED_AS(claim=said) if laid == claim.count else _CARDS_CLAIMED_AS(laid, claim=said)


def spotted(tally: Spotting, who: Who) -> str:
    alarms = _ALARMS(tally.false_alarms) if tally.false_alarms else _NO_ALARMS()
    if not tally.lies:
        return _NONE_TO_SPOT(who, alarms=alarms)
    return _SPOTTED(who, tally.lies, spotted=tally.spotted, alarms=alarms)
