"""Every house rule in words, by its key in `Rules`. The editor and the rules page follow this."""

from collections.abc import Mapping

from bsgame.core import AfterCall, Callers, FirstRank, Passing, RankSequence, Starter
from bsgame.core.sequence import in_rounds
from bsgame.language import Phrase, Plural
from bsgame.text.rule_wording import (
    OTHER,
    SEAT,
    HouseRule,
    Section,
    Wording,
    as_cards_added,
    as_cards_taken,
    as_seat,
)

_OFF = Phrase("Off", "a house rule")
_PACKS = Plural("{count} pack", "{count} packs")
_CARDS = Plural("{count} card", "{count} cards")
_AFTER_ALL_PASS = Phrase("Once everyone has passed, the next player must play.")
_ALL_PASS_IN_ROUNDS = Phrase(
    "Once everyone has passed, the pile is swept out of the game and the last to pass leads."
)

HOUSE_RULES: Mapping[str, HouseRule] = {
    "packs": HouseRule(
        Phrase("Packs"),
        "cards",
        Section.DECK,
        {
            1: Wording(_PACKS, Phrase("One pack is shuffled and dealt.")),
            OTHER: Wording(
                _PACKS, Plural("{n} pack is shuffled.", "{n} packs are shuffled together.")
            ),
        },
    ),
    "jokers": HouseRule(
        Phrase("Jokers"),
        "crown",
        Section.DECK,
        {
            0: Wording(Phrase("None", "jokers"), Phrase("There are no wild cards.")),
            OTHER: Wording(
                Plural("{count} joker", "{count} jokers"),
                Plural(
                    "{n} joker is added, which is true for any claim.",
                    "{n} jokers are added, which are true for any claim.",
                ),
                Phrase("A joker is not a rank, so it cannot be claimed."),
            ).but(
                lambda rules: rules.passing is Passing.WHEN_VOID,
                ruling=Phrase("A joker cannot be claimed, and whoever holds one may not pass."),
            ),
        },
    ),
    "missing": HouseRule(
        Phrase("Cards taken out"),
        "cards",
        Section.DECK,
        {
            OTHER: Wording(
                _CARDS,
                Phrase("Taken out of the deck: {cards}."),
                Phrase("A rank with no cards left is skipped."),
            ).but(in_rounds, ruling=None)
        },
        as_cards_taken,
    ),
    "extra": HouseRule(
        Phrase("Cards added"),
        "cards",
        Section.DECK,
        {OTHER: Wording(_CARDS, Phrase("Added to the deck: {cards}."))},
        as_cards_added,
    ),
    "aside": HouseRule(
        Phrase("Set aside"),
        "lock",
        Section.DECK,
        {
            0: Wording(Phrase("None", "cards set aside"), Phrase("Every card is dealt.")),
            OTHER: Wording(
                _CARDS,
                Plural(
                    "The dealer sets {count} card aside, unseen by anyone.",
                    "The dealer sets {count} cards aside, unseen by anyone.",
                ),
            ),
        },
        basic=True,
    ),
    "starter": HouseRule(
        Phrase("Who starts"),
        "flag",
        Section.START,
        {
            Starter.ANY_TWO: Wording(Phrase("Any two"), Phrase("A player who holds a two starts.")),
            Starter.TWO_OF_CLUBS: Wording(
                Phrase("Two of clubs"), Phrase("Whoever holds the two of clubs starts.")
            ),
            Starter.ACE_OF_SPADES: Wording(
                Phrase("Ace of spades"), Phrase("Whoever holds the ace of spades starts.")
            ),
            Starter.DEALER: Wording(Phrase("The dealer"), Phrase("The dealer starts.")),
            Starter.MOST_CARDS: Wording(
                Phrase("Most cards"), Phrase("Whoever holds the most cards starts.")
            ),
            Starter.DEALERS_LEFT: Wording(
                Phrase("Dealer’s left"), Phrase("The player on the dealer’s left starts.")
            ),
            OTHER: Wording(SEAT, Phrase("{seat} starts.")),
        },
        as_seat,
        basic=True,
    ),
    "first_rank": HouseRule(
        Phrase("First rank"),
        "play",
        Section.START,
        {
            FirstRank.TWO: Wording(Phrase("Twos"), Phrase("The first claim is twos.")),
            FirstRank.ACE: Wording(Phrase("Aces"), Phrase("The first claim is aces.")),
            FirstRank.EITHER: Wording(
                Phrase("Either", "first rank"),
                Phrase("The first claim is twos or aces, as the starter likes."),
            ),
            FirstRank.ANY: Wording(
                Phrase("Any", "first rank"), Phrase("The starter chooses the first rank.")
            ),
        },
        basic=True,
    ),
    "sequence": HouseRule(
        Phrase("Next rank"),
        "sort",
        Section.TURN,
        {
            RankSequence.UP: Wording(
                Phrase("Up", "next rank"),
                Phrase("The rank goes up by one each turn, and from aces round to twos."),
            ),
            RankSequence.DOWN: Wording(
                Phrase("Down", "next rank"),
                Phrase("The rank goes down by one each turn, and from twos round to aces."),
            ),
            RankSequence.UP_OR_DOWN: Wording(
                Phrase("Up or down"),
                Phrase("Claim one rank above or below the last. Aces are next to twos."),
            ),
            RankSequence.SAME_UP_OR_DOWN: Wording(
                Phrase("Same, up or down"),
                Phrase("Claim the same rank as the last, one above or one below."),
            ),
            RankSequence.SAME: Wording(
                Phrase("Same all round"),
                Phrase("Whoever leads names any rank, and everyone claims it for the whole round."),
                Phrase("A round begins on an empty pile, and a pickup ends it."),
            ),
        },
        basic=True,
    ),
    "passing": HouseRule(
        Phrase("Passing"),
        "skip",
        Section.TURN,
        {
            Passing.NEVER: Wording(
                Phrase("Never", "passing"),
                Phrase("You cannot pass: with none of the rank, you have to lie."),
            ).but(
                lambda rules: rules.jokers > 0,
                sentence=Phrase("You cannot pass: with no true card, you have to lie."),
            ),
            Passing.WHEN_VOID: Wording(
                Phrase("With none", "passing"),
                Phrase("You may pass, but only with no card of a rank that you could claim."),
                _AFTER_ALL_PASS,
            ).but(
                in_rounds,
                sentence=Phrase("Unless you lead, you may pass if you have none of the rank."),
                ruling=_ALL_PASS_IN_ROUNDS,
            ),
            Passing.ALWAYS: Wording(
                Phrase("Always", "passing"),
                Phrase("You may pass whenever you like."),
                _AFTER_ALL_PASS,
            ).but(
                in_rounds,
                sentence=Phrase(
                    "Unless you lead, you may pass, and still play later in the round."
                ),
                ruling=_ALL_PASS_IN_ROUNDS,
            ),
        },
        basic=True,
    ),
    "after_call": HouseRule(
        Phrase("After a call"),
        "person",
        Section.CALLING,
        {
            AfterCall.NEXT: Wording(
                Phrase("Next seat"), Phrase("Called or not, play moves on to the next seat.")
            ),
            AfterCall.CLAIMANT: Wording(
                Phrase("The claimant"),
                Phrase("After a call, the player who was called plays again."),
            ),
            AfterCall.WINNER: Wording(
                Phrase("Who was right"), Phrase("After a call, whoever was right plays next.")
            ),
            AfterCall.LOSER: Wording(
                Phrase("Who picked up"), Phrase("After a call, whoever took the pile plays next.")
            ),
            AfterCall.AFTER_LOSER: Wording(
                Phrase("After the loser"),
                Phrase("After a call, the player after whoever took the pile plays next."),
            ),
        },
        basic=True,
    ),
    "callers": HouseRule(
        Phrase("Who may call"),
        "person",
        Section.CALLING,
        {
            Callers.ANYONE: Wording(
                Phrase("Anyone", "who may call"),
                Phrase("Anyone else may call, and the first call counts."),
            ),
            Callers.NEXT: Wording(
                Phrase("Next player", "who may call"),
                Phrase("Only the next player may call."),
                Phrase("That holds for a last card too."),
            ),
        },
        basic=True,
    ),
    "max_cards": HouseRule(
        Phrase("Most at once"),
        "cards",
        Section.TURN,
        {
            0: Wording(
                Phrase("No cap", "cards in a play"), Phrase("You may claim any number of cards.")
            ),
            OTHER: Wording(
                _CARDS,
                Plural(
                    "You may claim only {n} card at a time.",
                    "You may claim at most {n} cards at a time.",
                ),
                Phrase("That holds for your last play too."),
            ),
        },
        basic=True,
    ),
    "sneak": HouseRule(
        Phrase("Sneaking"),
        "mask",
        Section.TURN,
        {
            0: Wording(
                _OFF, Phrase("Any cards will do, but the number that you claim is always true.")
            ),
            OTHER: Wording(
                _CARDS,
                Plural(
                    "You may slip in {count} more card than you claim. That is a lie.",
                    "You may slip in up to {count} more cards than you claim. That is a lie.",
                ),
                Phrase("Hands and pile show the claimed counts until the next pickup."),
            ),
        },
    ),
    "jump_in": HouseRule(
        Phrase("Jumping in"),
        "bolt",
        Section.TURN,
        {
            0: Wording(_OFF, Phrase("Nobody can take your turn, however long you think.")),
            OTHER: Wording(
                Phrase("After {count} s"),
                Phrase("After {count} s, others may jump in and take a slow player’s turn."),
                Phrase("Whoever made the last claim may not."),
            ),
        },
    ),
    "discard_fours": HouseRule(
        Phrase("Four of a kind"),
        "cards",
        Section.TURN,
        {
            False: Wording(
                Phrase("Keep", "four of a kind"),
                Phrase("Four of a kind stays in your hand until you play it."),
            ),
            True: Wording(
                Phrase("May discard"),
                Phrase("Before you play, you may lay four of a kind aside, face-up."),
                Phrase("It cannot be called, and a rank with no cards left is skipped."),
            ).but(in_rounds, ruling=Phrase("It cannot be called.")),
        },
    ),
    "play_until": HouseRule(
        Phrase("Play until"),
        "trophy",
        Section.WINNING,
        {
            0: Wording(Phrase("One is out"), Phrase("The game ends with the first player out.")),
            1: Wording(
                Phrase("One is left"),
                Phrase("After a winner, play goes on until one loser is left."),
            ),
            OTHER: Wording(
                Plural("{count} is left", "{count} are left"),
                Plural(
                    "After a winner, play goes on until only {n} holds cards.",
                    "After a winner, play goes on until only {n} hold cards.",
                ),
                Phrase("They are placed by fewest cards."),
            ),
        },
        basic=True,
    ),
    "play_limit": HouseRule(
        Phrase("Play limit"),
        "clock",
        Section.WINNING,
        {
            0: Wording(
                Phrase("None", "play limit"), Phrase("There is no limit on plays, so never a draw.")
            ),
            OTHER: Wording(
                Plural("{count} play", "{count} plays"),
                Plural(
                    "After {count} play with nobody going out, the game is a draw.",
                    "After {count} plays with nobody going out, the game is a draw.",
                ),
            ),
        },
        basic=True,
    ),
}
