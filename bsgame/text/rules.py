"""A whole set of rules in plain words: its name, its gist, and the rules page."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bsgame.core import Rules, RulesError
from bsgame.language import Phrase, Plural
from bsgame.model.settings import Shout
from bsgame.model.summary import rules_label
from bsgame.model.table import Player
from bsgame.text import shouts
from bsgame.text.house_rules import HOUSE_RULES
from bsgame.text.joining import capitalised
from bsgame.text.rule_wording import Section

PRESET_BLURBS = {
    "classic": Phrase("The game as most people know it: twos first, then up through the ranks."),
    "bullshit": Phrase("Aces first. Pass if you have none, and play again after being called."),
    "cheat": Phrase("Claim the same rank, one higher or one lower."),
    "quick": Phrase("Ranks go up or down, and four of a kind can be laid aside."),
    "duel": Phrase("Twelve cards stay undealt, so that two players can still bluff."),
    "party": Phrase("Two packs shuffled together, for a full table."),
    "chaos": Phrase("Sneak cards in, jump in on a dawdler, and lay fours aside."),
    "aces": Phrase("Aces first, then up through the ranks."),
    "bluff": Phrase("One rank a round, free passing and two jokers."),
    "mentiroso": Phrase("One rank a round, three cards at most. Only the next player calls."),
    "verish": Phrase("Like Mentiroso, with 36 cards, until one loser is left."),
}
HOW_TO_PLAY = Phrase("How to play: {rules}")
RULES = Phrase("Rules")
CONTROLS = Phrase("Controls")
PAGE = Phrase("Page", "the rules or the controls")
LEGEND = Phrase("A house rule: the classic game differs here.")

_CLASSIC = Rules()
_CHANGED = Plural(
    "The classic game, with {count} rule changed.", "The classic game, with {count} rules changed."
)
_NO_SUCH_STARTER = Plural(
    "Seat {number} is to start, but there is only {count} seat.",
    "Seat {number} is to start, but there are only {count} seats.",
)
_SENTENCE = Phrase("{reason}.")
# For each part of the rules page: its heading, its first words and the rules that it tells.
_PARTS = (
    (
        Phrase("The deal"),
        Phrase("Be the first to get rid of all your cards. Turns go clockwise."),
        (Section.DECK, Section.START),
    ),
    (
        Phrase("Your turn", "a part of the rules"),
        Phrase(
            "Lay one or more cards face-down, and claim that they are all of the rank that is "
            "due: “three sevens”. Any cards will do, if you can keep a straight face."
        ),
        (Section.TURN,),
    ),
    (
        Phrase("Calling", "a part of the rules"),
        Phrase(
            "Anyone else may shout “{shout}” to turn those cards over. If any is "
            "false, the liar takes the whole pile. If all are true, the caller takes it. "
            "A lie that nobody calls costs nothing."
        ),
        (Section.CALLING,),
    ),
    (
        Phrase("Winning", "a part of the rules"),
        Phrase("You win when your last cards survive: nobody calls them, or they were true."),
        (Section.WINNING,),
    ),
)


class Line(NamedTuple):
    """`house` marks what differs from the classic game."""

    text: str
    house: bool = False


def rules_name(rules: Rules, shout: Shout) -> str:
    return shouts.preset_label(rules_label(rules), shout)


def is_house_rule(rules: Rules, key: str) -> bool:
    return bool(getattr(rules, key) != getattr(_CLASSIC, key))


def rules_blurb(rules: Rules) -> str:
    if blurb := PRESET_BLURBS.get(rules_label(rules)):
        return blurb()
    return _CHANGED(sum(is_house_rule(rules, key) for key in HOUSE_RULES))


def why_not(rules: Rules, seats: int) -> str | None:
    """Why these rules cannot be dealt to that many, with seats counted from one as on screen."""
    try:
        rules.check_seats(seats)
    except RulesError as error:
        if isinstance(rules.starter, int) and rules.starter >= seats:
            return _NO_SUCH_STARTER(seats, number=rules.starter + 1)
        return sentence(error)
    return None


def sentence(error: Exception) -> str:
    return _SENTENCE(reason=capitalised(str(error)))


def explain(rules: Rules, key: str, players: Sequence[Player] = ()) -> str:
    """What the rule `key` means, at the value that it has."""
    return HOUSE_RULES[key].sentence(getattr(rules, key), rules, players)


def how_to_play(
    rules: Rules, shout: Shout, players: Sequence[Player] = ()
) -> dict[str, list[Line]]:
    """The whole game under `rules`, by heading."""
    return {
        heading(): [Line(opening(shout=shouts.shout(shout))), *_told(sections, rules, players)]
        for heading, opening, sections in _PARTS
    }


def _told(sections: Sequence[Section], rules: Rules, players: Sequence[Player]) -> Iterator[Line]:
    """Basic rules that are classic run together as prose, and each house rule stands alone."""
    keys = (key for key, rule in HOUSE_RULES.items() if rule.section in sections)
    for basic, run in groupby(keys, lambda key: HOUSE_RULES[key].basic):
        sentences = {key: explain(rules, key, players) for key in run}
        house = {key: sentences.pop(key) for key in [*sentences] if is_house_rule(rules, key)}
        if basic and sentences:
            yield Line(" ".join(sentences.values()))
        for key, said in house.items():
            ruling = HOUSE_RULES[key].ruling(getattr(rules, key))
            yield Line(f"{said} {ruling}".rstrip(), house=True)
