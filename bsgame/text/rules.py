"""A whole set of rules in plain words: its name, its gist, and the rules page."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bsgame.core import Rank, Rules, RulesError
from bsgame.core.words import claim_words
from bsgame.language import Phrase, Plural
from bsgame.model.settings import Shout
from bsgame.model.summary import rules_label
from bsgame.model.table import Player
from bsgame.text import shouts
from bsgame.text.house_rules import HOUSE_RULES
from bsgame.text.joining import capitalised
from bsgame.text.rule_wording import Section

PRESET_BLURBS = {
    "classic": Phrase("Twos first, then up through the ranks. Anyone may call."),
    "bullshit": Phrase("Aces first. Pass if you have none, and play again after being called."),
    "cheat": Phrase("Claim the same rank, one higher or one lower."),
    "quick": Phrase("Ranks go up or down, and four of a kind can be laid aside."),
    "duel": Phrase("Twelve cards stay undealt, so that two players can still bluff."),
    "party": Phrase("Two packs shuffled together, for a full table."),
    "chaos": Phrase("Sneak cards in, jump in on a dawdler, and lay fours aside."),
    "aces": Phrase("One common form in rule books and in Japan: aces first, then up."),
    "bluff": Phrase("One common form in India: one rank a round, with jokers."),
    "mentiroso": Phrase("One common form in Spain: one rank a round, one caller."),
    "verish": Phrase("One common form in Russia: rounds, until one loser is left."),
}
PRESET_GROUPS = {
    Phrase("The usual game"): ("classic", "duel", "party"),
    Phrase("With a twist"): ("bullshit", "cheat", "quick", "chaos"),
    Phrase("Around the world"): ("aces", "bluff", "mentiroso", "verish"),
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
_THE_DEAL = Phrase("The deal")
_YOUR_TURN = Phrase("Your turn", "a part of the rules")
_CALLING = Phrase("Calling", "a part of the rules")
_WINNING = Phrase("Winning", "a part of the rules")
_AIM = Phrase("Be the first to get rid of all your cards. Turns go clockwise.")
_LAY = Phrase(
    "Lay cards face-down, and claim that they are all of the rank that is due: "
    "“{claim}”. Any cards will do, if you can keep a straight face."
)
_SHOUT = Phrase(
    "A shout of “{shout}” turns those cards over. If any is false, the liar takes the whole pile. "
    "If all are true, the caller takes it. A lie that nobody calls costs nothing."
)
_GOING_OUT = Phrase("You win when your last cards survive: nobody calls them, or they were true.")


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
    lay = _LAY(claim=claim_words(min(3, rules.max_cards or 3), Rank.SEVEN))
    call = _SHOUT(shout=shouts.shout(shout))
    parts = (
        (_THE_DEAL, _AIM(), (Section.DECK, Section.START)),
        (_YOUR_TURN, lay, (Section.TURN,)),
        (_CALLING, call, (Section.CALLING,)),
        (_WINNING, _GOING_OUT(), (Section.WINNING,)),
    )
    return {
        heading(): [Line(opening), *_told(sections, rules, players)]
        for heading, opening, sections in parts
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
            ruling = HOUSE_RULES[key].ruling(getattr(rules, key), rules)
            yield Line(f"{said} {ruling}".rstrip(), house=True)
