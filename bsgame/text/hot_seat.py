"""Sharing one screen."""

from bsgame.language import Phrase

OVER_TO = Phrase("Over to {name}")
FOR_TURN = Phrase("It’s your turn. Others, look away.")
FOR_CALL_OR_TURN = Phrase("You can still call, or take your turn. Others, look away.")
FOR_CHECK = Phrase("The clock is stopped while you look. Others, look away.")
FOR_ASK = Phrase("Look at your hand, then call or let it go. Others, look away.")
FOR_PICKUP = Phrase("See what you picked up? Others, look away.")
FOR_JUMP = Phrase("The clock is stopped while you jump in. Others, look away.")
SHOW = Phrase("Show my cards")
HIDE = Phrase("Hide my cards")
NEVER_MIND = Phrase("Never mind")
NOT_NOW = Phrase("Not now")
HOW_TO_CALL = Phrase("Press your name to call “{shout}”, or its eye to check your hand")
HOW_TO_JUMP = Phrase("Press your name to jump in")
CHECK_HAND = Phrase("{name}: check my hand")
NOBODY_CALLS = Phrase("Nobody calls")
NOBODY_JUMPS = Phrase("Nobody jumps")
