"""Why a bot cannot be seated or cannot go on. Names from the bots' protocol are not translated."""

from bsgame.language import Phrase

# Names.
NO_SUCH_BOT = Phrase(
    "{bot} is not a bot: use a level ({levels}), a character ({characters}), "
    "a baseline ({baselines}), or module:factory for your own"
)
TAKES_NO_LEVEL = Phrase("{bot} is not a bot: only a character takes a level")
LEVEL_OF = Phrase("the level of {character}", "what has a wrong value")

# Loading a player's own bot.
NOT_A_FACTORY = Phrase(
    "the bot {bot} is not module:factory, such as mybot:make for make() in mybot.py"
)
NOT_IMPORTED = Phrase("the bot {bot} could not be imported: {error}")
NO_FACTORY = Phrase("the bot {bot} has no function or class {factory} in {module}")
NOT_MADE = Phrase("the bot {bot} could not be made: {error}")
NO_METHOD = Phrase("the bot {bot} has no {method} method")
RAISED_AT = Phrase("{error} ({file}, line {line})")

# Its answers.
FAILED = Phrase("the bot {bot} failed in {method}: {error}")
NOT_A_MOVE = Phrase("the bot {bot} answered take_turn with {answer}, not a Play, Pass or Discard")
NOT_YES_OR_NO = Phrase("the bot {bot} answered {method} with {answer}, not True or False")
ILLEGAL_MOVE = Phrase("the bot {bot} made an illegal {kind}: {fault}")
WRONG_TYPE = Phrase("its {field} must be of type {kind}, not {value}")
WRONG_CARDS = Phrase("its cards must be a tuple of Card values from view.hand")

# Its time, and its process.
SLOW_TO_LOAD = Phrase("the bot {bot} is taking a long time to load")
SLOW_TO_ANSWER = Phrase("the bot {bot} is taking a long time to answer")
OUT_OF_TIME = Phrase("the bot {bot} did not answer {method} within {seconds} s")
ENDED_ITS_PROCESS = Phrase("the bot {bot} ended the process that it was playing in")
WORKER_LOST = Phrase("a process that was playing games ended without an answer")
WRONG_SIGNS = Phrase("its signs must be a tuple of different Sign values")
