"""House rules in plain words: a line for each rule, and the whole game as it is being played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bsgame.core import (
    PRESETS,
    AfterCall,
    Card,
    FirstRank,
    Passing,
    Rank,
    RankSequence,
    Rules,
    RulesError,
    Starter,
    Suit,
)
from bsgame.core.words import all_of, card_name, counted, number, rank_plural
from bsgame.model.settings import Shout
from bsgame.model.table import Player
from bsgame.text.shouts import SHOUTS, preset_label

HOUSE_RULES = "House rules"
PRESET_BLURBS = {
    "classic": "The game as most people know it: twos first, then up through the ranks.",
    "bullshit": "Aces first. Pass if you have none, and play again after being called.",
    "cheat": "Claim the same rank, one higher or one lower.",
    "quick": "Ranks go up or down, and four of a kind can be laid aside.",
    "duel": "Twelve cards stay undealt, so that two players can still bluff.",
    "party": "Two packs shuffled together, for a full table.",
    "chaos": "Sneak cards in, jump in on a dawdler, and lay fours aside.",
}

_CLASSIC = Rules()
_MOST_NAMED = 5
_STARTERS = {
    Starter.ANY_TWO: "A player who holds a two",
    Starter.TWO_OF_CLUBS: "Whoever holds the two of clubs",
    Starter.ACE_OF_SPADES: "Whoever holds the ace of spades",
    Starter.DEALER: "The dealer",
    Starter.MOST_CARDS: "Whoever holds the most cards",
}
_FIRST_RANKS = {
    FirstRank.TWO: "The first claim is twos.",
    FirstRank.ACE: "The first claim is aces.",
    FirstRank.EITHER: "The first claim is twos or aces, as the starter likes.",
}
_SEQUENCES = {
    RankSequence.UP: "The rank goes up by one each turn, and from aces round to twos.",
    RankSequence.DOWN: "The rank goes down by one each turn, and from twos round to aces.",
    RankSequence.UP_OR_DOWN: "Claim one rank above or below the last. Aces are next to twos.",
    RankSequence.SAME_UP_OR_DOWN: "Claim the same rank as the last, one above or one below.",
}
_PASSING = {
    Passing.NEVER: "You cannot pass: with none of the rank, you have to lie.",
    Passing.WHEN_VOID: "You may pass, but only with no card of a rank that you could claim.",
    Passing.ALWAYS: "You may pass whenever you like.",
}
_AFTER_CALL = {
    AfterCall.NEXT: "Called or not, play moves on to the next seat.",
    AfterCall.CLAIMANT: "After a call, the player who was called plays again.",
    AfterCall.WINNER: "After a call, whoever was right plays next.",
    AfterCall.LOSER: "After a call, whoever took the pile plays next.",
}


class Line(NamedTuple):
    """`house` marks what differs from the classic game."""

    text: str
    house: bool = False


def rules_name(rules: Rules, shout: Shout, saved: Mapping[str, Rules] | None = None) -> str:
    presets = (preset_label(name, shout) for name, preset in PRESETS.items() if preset == rules)
    own = (name for name, kept in (saved or {}).items() if kept == rules)
    return next(presets, None) or next(own, HOUSE_RULES)


def is_house_rule(rules: Rules, key: str) -> bool:
    return bool(getattr(rules, key) != getattr(_CLASSIC, key))


def rules_blurb(rules: Rules) -> str:
    if preset := next((name for name, kept in PRESETS.items() if kept == rules), None):
        return PRESET_BLURBS[preset]
    changes = sum(is_house_rule(rules, key) for key in rules.to_mapping())
    return f"The classic game, with {counted(changes, 'rule')} changed."


def why_not(rules: Rules, seats: int) -> str | None:
    """Why these rules cannot be dealt to that many, with seats counted from one as on screen."""
    try:
        rules.check_seats(seats)
    except RulesError as error:
        if isinstance(rules.starter, int) and rules.starter >= seats:
            return f"Seat {rules.starter + 1} is to start, but there are only {seats} seats."
        return sentence(error)
    return None


def sentence(error: Exception) -> str:
    reason = str(error)
    return f"{reason[:1].upper()}{reason[1:]}."


def explain(rules: Rules, key: str, players: Sequence[Player] = ()) -> str:
    """What the rule `key` means, at the value that it has."""
    sneak, until, limit = rules.sneak, rules.play_until, rules.play_limit
    return {
        "packs": "One pack is shuffled and dealt."
        if rules.packs == 1
        else f"{number(rules.packs).capitalize()} packs are shuffled together.",
        "missing": f"Taken out of the deck: {_cards(rules.missing, rules.packs)}.",
        "extra": f"Added to the deck: {_cards(rules.extra, None)}.",
        "aside": f"The dealer sets {counted(rules.aside, 'card')} aside, unseen by anyone."
        if rules.aside
        else "Every card is dealt.",
        "starter": f"{_starter(rules.starter, players)} starts.",
        "first_rank": _FIRST_RANKS[rules.first_rank],
        "sequence": _SEQUENCES[rules.sequence],
        "passing": _PASSING[rules.passing],
        "after_call": _AFTER_CALL[rules.after_call],
        "sneak": f"You may slip in up to {counted(sneak, 'card')} more than you claim: a lie."
        if sneak
        else "Any cards will do, but the number that you claim is always true.",
        "jump_in": f"After {rules.jump_in:g} s, others may jump in and take a slow player’s turn."
        if rules.jump_in
        else "Nobody can take your turn, however long you think.",
        "discard_fours": "Before you play, you may lay four of a kind aside, face-up."
        if rules.discard_fours
        else "Four of a kind stays in your hand until you play it.",
        "play_until": f"After a winner, play goes on until only {number(until)} hold cards."
        if until
        else "The game ends with the first player out.",
        "play_limit": f"After {counted(limit, 'play')} with nobody going out, the game is a draw."
        if limit
        else "There is no limit on plays, so never a draw.",
    }[key]


def how_to_play(
    rules: Rules, shout: Shout, players: Sequence[Player] = ()
) -> dict[str, list[Line]]:
    """The whole game under `rules`, by heading."""

    def said(*keys: str) -> list[Line]:
        """Classic rules run together as prose, and each house rule stands alone."""
        classic = " ".join(explain(rules, k, players) for k in keys if not is_house_rule(rules, k))
        return ([Line(classic)] if classic else []) + changed(*keys)

    def changed(*keys: str) -> list[Line]:
        house = (key for key in keys if is_house_rule(rules, key))
        return [Line(_in_full(rules, key, players), house=True) for key in house]

    return {
        "The deal": [
            Line("Be the first to get rid of all your cards. Turns go clockwise."),
            *changed("packs", "missing", "extra"),
            *said("aside", "starter", "first_rank"),
        ],
        "Your turn": [
            Line(
                "Lay one or more cards face-down, and claim that they are all of the rank that is "
                "due: “three sevens”. Any cards will do, if you can keep a straight face."
            ),
            *said("sequence", "passing"),
            *changed("sneak", "discard_fours", "jump_in"),
        ],
        "Calling": [
            Line(
                f"Anyone else may shout “{SHOUTS[shout]}” to turn those cards over. If any is "
                "false, the liar takes the whole pile. If all are true, the caller takes it. "
                "A lie that nobody calls costs nothing."
            ),
            *said("after_call"),
        ],
        "Winning": [
            Line("You win when your last cards survive: nobody calls them, or they were true."),
            *said("play_until", "play_limit"),
        ],
    }


def _in_full(rules: Rules, key: str, players: Sequence[Player]) -> str:
    """A house rule with the ruling that players ask about."""
    ruling = {
        "missing": " A rank with no cards left is skipped.",
        "passing": " Once everyone has passed, the next player must play.",
        "sneak": " Hands and pile show the claimed counts until the next pickup.",
        "discard_fours": " It cannot be called, and a rank with no cards left is skipped.",
        "jump_in": " Whoever made the last claim may not.",
        "play_until": " They are placed by fewest cards." if rules.play_until else "",
    }
    return explain(rules, key, players) + ruling.get(key, "")


def _starter(starter: Starter | int, players: Sequence[Player]) -> str:
    if not isinstance(starter, int):
        return _STARTERS[starter]
    who = f" ({players[starter].name[:20]})" if starter < len(players) else ""
    return f"Seat {starter + 1}{who}"


def _cards(cards: Sequence[Card], whole: int | None) -> str:
    """Such as "the nines and the two of clubs", where a rank is whole at `whole` of each suit."""
    counts = Counter(cards)
    named = []
    for rank in Rank:
        copies = {counts[Card(rank, suit)] for suit in Suit}
        if copies == {whole}:
            named.append(f"the {rank_plural(rank)}")
        elif len(copies) == 1 and copies != {0}:
            named.append(f"{number(len(Suit) * copies.pop())} {rank_plural(rank)}")
        else:
            named += [
                f"the {card_name(card)}" + (f" (×{times})" if times > 1 else "")
                for card, times in counts.items()
                if card.rank is rank
            ]
    if len(named) > _MOST_NAMED:
        return f"{len(cards)} cards ({', '.join(map(str, cards))})"
    return all_of(named) or "nothing"
