"""Setting a table, and choosing who takes one of its seats."""

from bsgame.core import Rules
from bsgame.core.turns import ends_with_next_out
from bsgame.language import Phrase, Plural
from bsgame.model.game_length import expected_plays, ranks_stick

TITLE = Phrase("New table")
TOGETHER = Phrase("Play together")
BOTS = Phrase("Bots")
THEIR_LEVEL = Phrase("Their level")
MIXED_LEVELS = Phrase("Mixed levels")
ADD_A_FRIEND = Phrase("Add a friend")
RANDOM_BOTS = Phrase("Random bots")
PERSON = Phrase("Person")
CHANGE_SEAT = Phrase("Change seat {number}")
RULES = Phrase("Rules")
CHANGE = Phrase("Change", "the rules")
READ = Phrase("Read", "the rules")
# By their names in `TableOptions`.
OPTIONS = {
    "tells": Phrase("Tells, yours and theirs"),
    "hide_counts": Phrase("Hide others’ card counts"),
    "ask_privately": Phrase("Ask for calls in private"),
}
DEAL = Phrase("Deal", "start the game")
GAMES = Phrase("Games", "how many to play")
START_EVENING = Phrase("Start the evening")
EVENING = Phrase("An evening is played for points by place, and ends with awards.")
CANNOT_DEAL = Phrase("Cannot deal. {reason}")
SEAT_ADVICE = Phrase("Choose any seat to change who sits there.")
OPEN_HANDS = Phrase("With every card dealt, two players know each other’s hand. Try Duel.")
BIG_TABLE = Phrase("Five or more? Try two packs.")
USE_TWO_PACKS = Phrase("Use two packs")

SEAT = Phrase("Seat {number}")
WHO_SITS = Phrase("Who sits here")
A_PERSON = Phrase("A person")
A_BOT = Phrase("A bot")
REMOVE = Phrase("Remove this seat")
MOVE = Phrase("Change places")
MOVE_EARLIER = Phrase("Swap with the seat before")
MOVE_LATER = Phrase("Swap with the next seat")
HINTS = Phrase("Hints on their turn")
PICK_A_PERSON = Phrase("Someone else")
NAME_TAKEN = Phrase("That name is taken, so the one under the picture will be used.")
NO_NAME = Phrase("No name yet, so the one under the picture will be used.")
KNOWN_NAME = Phrase("Somebody of that name plays here. They will take this seat.")
RENAMING = Phrase("The games played so far will go with the new name.")
LEVEL = Phrase("Level")

_PLAYERS = Plural("{count} player", "{count} players")
_EVEN = Plural("{players}, {count} card each", "{players}, {count} cards each")
_UNEVEN = Plural(
    "{players}, {fewer} or {count} card each", "{players}, {fewer} or {count} cards each"
)
_TOO_FEW = Phrase("Too few cards")
_LONG = Plural("A long game: roughly {count} play.", "A long game: roughly {count} plays.")
_LONG_BUT_STOPPABLE = Plural(
    "A long game: roughly {count} play. You can stop after each winner.",
    "A long game: roughly {count} plays. You can stop after each winner.",
)
_RANKS_STICK = Phrase("At this table some ranks never come round to you, so games can drag on.")
_LONG_FROM, _ROUNDED_TO = 110, 50


def cards_each(dealt: int, seats: int) -> str:
    each, odd = divmod(dealt, seats)
    if not each:
        return _TOO_FEW()
    players = _PLAYERS(seats)
    return _UNEVEN(each + 1, players=players, fewer=each) if odd else _EVEN(each, players=players)


def long_game(rules: Rules, seats: int) -> str | None:
    """A warning, if the table needs one."""
    if ranks_stick(rules, seats):
        return _RANKS_STICK()
    if (plays := expected_plays(rules, seats)) < _LONG_FROM:
        return None
    warning = _LONG if ends_with_next_out(rules, seats) else _LONG_BUT_STOPPABLE
    return warning(round(plays / _ROUNDED_TO) * _ROUNDED_TO)
