"""Phones as hands: the joining screen, the page, and what can go wrong."""

from bsgame.language import Phrase

# The tag of the language that these are in, for a phone's screen reader.

NO_NETWORK = Phrase("this computer is on no home network. Join the same Wi-Fi as the phones")
NOT_AN_ADDRESS = Phrase("{typed} is not an address such as 192.168.1.20 or 192.168.1.20:8137")
NOT_OURS = Phrase("{address} is not an address of this computer, which has {addresses}")
PORT_BUSY = Phrase("another program is using port {port} at {address}")
CANNOT_LISTEN = Phrase("cannot listen at {address}: {fault}")

USE_PHONES = Phrase("Use phones")
CANNOT_USE = Phrase("Phones cannot join")
USED_BEFORE = Phrase("This game was played with phones. They will need to scan a new code.")
WITHOUT = Phrase("Without phones")
TITLE = Phrase("Phones")
SCAN = Phrase("Scan this, on the same Wi-Fi")
OR_OPEN = Phrase("or open {address}")
AND_TYPE = Phrase("and type {code}")
NETWORK = Phrase("Network")
WHO = Phrase("Who has a phone")
HAS_PHONE = Phrase("On a phone")
PHONE_AWAY = Phrase("Phone asleep")
AT_SCREEN = Phrase("At this screen")
TAKE_BACK = Phrase("Take {name}’s hand off that phone")
CHECK_NAMES = Phrase("No hand is sent until you go on, so check the names.")
STOP = Phrase("Stop using phones")
DONE = Phrase("Done")

WHO_ARE_YOU = Phrase("Who are you?")
YOUR_NAME = Phrase("Or type your name")
ONLY_TYPE_NAME = Phrase("Type your name")
JOIN = Phrase("Join")
SEATED = Phrase("You have a seat. Watch the screen.")
NOT_NOW = Phrase("To join, ask for “Use phones” on the screen.")
ALL_TAKEN = Phrase("Everyone at this table has a phone.")
NAME_TAKEN = Phrase("{name} already has a phone.")
CANNOT_SEAT = Phrase("There is no seat for that name.")
WATCH = Phrase("Watch the screen.")
STANDING_IN = Phrase("A character is playing for you. Take your seat back on the screen.")
TOO_LATE = Phrase("Too late: the game has moved on.")
OTHER_CALLED = Phrase("{name} called first.")
YOUR_HAND = Phrase("Your hand")
HUNCH_AND_LET_GO = Phrase("Hunch, and let it go")
DROPPED = Phrase(
    "{name}’s phone is asleep or out of reach. That hand can be played on this screen."
)

# These are in the page itself, which needs them when it cannot reach the table.
PAGE = {
    "hide": Phrase("Hide", "the hand"),
    "show": Phrase("Show", "the hand"),
    "code": Phrase("Type the code on the screen"),
    "join": JOIN,
    "hand": YOUR_HAND,
    "connecting": Phrase("Finding the table…"),
    "refused": Phrase("That is not this table’s code. Scan it again, or type it."),
    "locked": Phrase("Too many wrong codes. Scan the code, or wait a minute."),
    "replaced": Phrase("Your hand is open in another tab."),
    "here": Phrase("Use this one"),
    "closed": Phrase("The table has closed."),
}
