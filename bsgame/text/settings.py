"""The settings screen."""

from typing import NamedTuple

from bsgame.language import Phrase, Plural
from bsgame.model.settings import Chatter, HandOrder, Pace


class Topic(NamedTuple):
    title: Phrase
    note: Phrase


TITLE = Phrase("Settings")
PACE = Topic(Phrase("Pace"), Phrase("How quickly cards and bots move"))
PACES = {
    Pace.RELAXED: Phrase("Relaxed", "pace"),
    Pace.NORMAL: Phrase("Normal", "pace"),
    Pace.FAST: Phrase("Fast", "pace"),
}
CALL_TIMER = Topic(Phrase("Call timer"), Phrase("How long you have to call a claim"))
SECONDS = Plural("{count} second", "{count} seconds")
WAIT_FOR_ME = Phrase("Wait for me")
HAND_ORDER = Topic(Phrase("Your hand"), Phrase("The order of your cards"))
HAND_ORDERS = {
    HandOrder.RANK: Phrase("By rank"),
    HandOrder.COMING: Phrase("As the ranks come to me"),
}
SHOUT = Topic(Phrase("Shout", "the word for a call"), Phrase("It also names the game"))
TALK = Topic(Phrase("Table talk"), Phrase("How much the characters say"))
CHATTER = {
    Chatter.FULL: Phrase("Full", "table talk"),
    Chatter.LESS: Phrase("Less", "table talk"),
    Chatter.QUIET: Phrase("Quiet", "table talk"),
}
UNCENSORED = Phrase("Uncensored")
VOLUME = Phrase("Volume")
BALANCE = Phrase("Balance", "of music, voices and effects")
# By their names in `Settings`.
VOLUMES = {
    "music_volume": Phrase("Music"),
    "voices_volume": Phrase("Voices"),
    "effects_volume": Phrase("Effects", "sounds"),
}
SHARES_OF_VOLUME = Phrase("Each is a share of the main volume.")
ALL_SILENT = Phrase("The main volume is off, so all are silent.")
SILENT = Phrase("Silent")
CHANGE_KEYS = Phrase("Change the keys")
TWO_PRESSES = Phrase("Show a hand without holding")
ROOM = Phrase("Room")
CARD_BACK = Phrase("Card back")
# By their names in `Settings`.
SWITCHES = {
    "four_colour": Phrase("Four-colour deck"),
    "full_screen": Phrase("Full screen"),
}

SIGHT = Phrase("Sight and language")
TEXT_SIZE = Phrase("Text size")
LANGUAGE = Phrase("Language")
SIGHT_SWITCHES = {
    "high_contrast": Phrase("High contrast"),
    "reduced_motion": Phrase("Reduced motion"),
}
