"""The notebook's page on a character."""

from bsgame.core import Manner, Sign
from bsgame.language import Phrase, Plural

TITLE = Phrase("Notebook")
NOT_MET = Phrase("Not met")
NOT_MET_YET = Phrase("You have not met yet")
MET = Plural("Met in {count} game", "Met in {count} games")
CRACKED = Plural("{count} tell cracked", "{count} tells cracked")

ON_LIES = Plural("On {shown} of {count} lie", "On {shown} of {count} lies")
ON_TRUTHS = Plural("On {shown} of {count} truth", "On {shown} of {count} truths")
NAME_IT = Phrase("It’s this", "the tell")
NOT_IT = Phrase("Not it", "the tell")
THE_TELL = Phrase("The tell")

BY_MANNER = Phrase("Manner, in easy games only")
MANNER_LIES = {
    Manner.PLAIN: Plural("Plain: {count} lie in {seen}", "Plain: {count} lies in {seen}"),
    Manner.CONFIDENT: Plural(
        "Confident: {count} lie in {seen}", "Confident: {count} lies in {seen}"
    ),
    Manner.HESITANT: Plural("Hesitant: {count} lie in {seen}", "Hesitant: {count} lies in {seen}"),
    Manner.CONFUSED: Plural("Confused: {count} lie in {seen}", "Confused: {count} lies in {seen}"),
}

BLANK = Phrase("Finish a game with {name}, and every play of it is noted here.")
LOOK_FOR_IT = Phrase("One sign goes with lies, or with the truth. Name it here once you are sure.")
NAME_AT_A_TABLE = Phrase("One sign goes with lies, or with the truth. Name it at the table.")
WAIT = Phrase("That was not it. Finish a game with {name} before you guess again.")
FEIGNING = Phrase("A master’s tell is bait, so this game adds nothing to the page.")
TONIGHT = Phrase("The tell is new tonight, and holds till morning. These are tonight’s plays.")
TOLD = {
    True: Phrase("You have had a word: all tonight, it goes with a lie."),
    False: Phrase("You have had a word: all tonight, it goes with the truth."),
}
NAMED = {
    True: Phrase("Right! It goes with a lie. Use it now: by the next game it will have moved."),
    False: Phrase(
        "Right! It goes with the truth. Use it now: by the next game it will have moved."
    ),
}

GUESS = {
    Sign.GLANCE: Phrase("Is it the glance aside?"),
    Sign.EAR: Phrase("Is it the ear twitch?"),
    Sign.BLINK: Phrase("Is it the quick blinks?"),
    Sign.PAW: Phrase("Is it the face touching?"),
    Sign.TAP: Phrase("Is it the card tapping?"),
    Sign.SWALLOW: Phrase("Is it the swallow?"),
}
GUESS_COSTS = Phrase("If you are wrong, you must finish a game with {name} before you guess again.")
SAY_IT = Phrase("Say it")
NOT_YET = Phrase("Not yet")
