"""Why the rules refuse an action."""

from bsgame.language import Phrase, Plural

GAME_OVER = Phrase("the game is over")
NO_SUCH_SEAT = Phrase("there is no seat {seat}")
NOT_OWN_SEAT = Phrase("seat {seat} is not this player's")
SEAT_OUT = Phrase("seat {seat} is out of the game")
NO_CLAIM = Phrase("there is no open claim")
CLAIM_OPEN = Phrase("the open claim must first be called or stand")
OTHER_CLAIM = Phrase("that call answers another claim")
OWN_CLAIM = Phrase("nobody can call their own claim")
NOT_NEXT = Phrase("only the next player can call")
NO_JUMPING = Phrase("these rules have no jumping in")
FLOOR_OPEN = Phrase("the floor is already open")
CANNOT_STOP = Phrase("a game can be stopped only just after someone goes out")
OUT_OF_TURN = Phrase("it is the turn of seat {due}, not seat {seat}")
CLAIMANT_JUMPS = Phrase("whoever made the last claim cannot jump in")
NOT_HELD = Plural(
    "seat {seat} does not hold {card}", "seat {seat} does not hold {card} {count} times"
)
WRONG_RANK = Phrase("the claim must be {ranks}")
NO_CARDS = Phrase("a play needs at least one card")
CLAIMS_MORE = Plural(
    "the claim is for more than the {count} card laid",
    "the claim is for more than the {count} cards laid",
)
OVER_THE_CAP = Plural(
    "at most {count} card can be claimed at once", "at most {count} cards can be claimed at once"
)
NO_SNEAKING = Phrase("the claimed count must be the number of cards laid")
SNEAKS_MORE = Plural(
    "at most {count} card can be sneaked in", "at most {count} cards can be sneaked in"
)
NO_PASSING = Phrase("these rules have no passing")
PASS_OUT_OF_TURN = Phrase("only the due player can pass")
MUST_LEAD = Phrase("whoever leads a round cannot pass")
ALL_PASSED = Phrase("everyone has passed, so the next player must play")
NOT_VOID = Phrase("a player who holds a due rank cannot pass")
HOLDS_A_JOKER = Phrase("a player who holds a joker cannot pass")
NO_DISCARDING = Phrase("these rules have no discarding")
DISCARD_OUT_OF_TURN = Phrase("only the due player can discard")
JOKERS_STAY = Phrase("jokers cannot be discarded")
WHICH_FOUR = Phrase("the seat holds more than four {rank}: list which to discard")
NOT_FOUR = Phrase("that discard needs four {rank}")
