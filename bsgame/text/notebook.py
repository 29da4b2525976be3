"""The notebook's page on a character."""

from bsgame.core import Manner
from bsgame.language import Phrase, Plural
from bsgame.model.statistics import Hunch, NotebookPage, Reveals

NOT_MET = Phrase("Not met")
NOT_MET_YET = Phrase("You have not met yet")
MET = Plural("Met in {count} game", "Met in {count} games")
REVEALS = Phrase("When the cards were turned up")

_UNSEEN = {
    Manner.PLAIN: Phrase("Played it plain: not seen yet"),
    Manner.CONFIDENT: Phrase("Looked confident: not seen yet"),
    Manner.HESITANT: Phrase("Hesitated: not seen yet"),
    Manner.CONFUSED: Phrase("Seemed confused: not seen yet"),
}
_SEEN = {
    Manner.PLAIN: Plural("Played it plain once.", "Played it plain {count:,} times."),
    Manner.CONFIDENT: Plural("Looked confident once.", "Looked confident {count:,} times."),
    Manner.HESITANT: Plural("Hesitated once.", "Hesitated {count:,} times."),
    Manner.CONFUSED: Plural("Seemed confused once.", "Seemed confused {count:,} times."),
}
_NO_LIES = Plural("It was true.", "None was a lie.")
_ALL_LIES = Plural("It was a lie.", "All were lies.")
_SOME_LIES = Plural("{count:,} was a lie.", "{count:,} were lies.")

_BLANK_PAGE = Phrase("Call one of {name}’s claims to start this page.")
_NO_PATTERN = Phrase("No clear pattern yet. Keep watching.")
_LIES_MORE = {
    Manner.PLAIN: Phrase("So far {name} has lied more often when plain."),
    Manner.CONFIDENT: Phrase("So far {name} has lied more often when confident."),
    Manner.HESITANT: Phrase("So far {name} has lied more often when hesitant."),
    Manner.CONFUSED: Phrase("So far {name} has lied more often when confused."),
}
_LIES_LESS = {
    Manner.PLAIN: Phrase("So far {name} has lied less often when plain."),
    Manner.CONFIDENT: Phrase("So far {name} has lied less often when confident."),
    Manner.HESITANT: Phrase("So far {name} has lied less often when hesitant."),
    Manner.CONFUSED: Phrase("So far {name} has lied less often when confused."),
}


def observation(manner: Manner, reveals: Reveals) -> str:
    """Such as "Hesitated 9 times. 7 were lies."."""
    seen, lies = reveals.seen, reveals.lies
    if not seen:
        return _UNSEEN[manner]()
    how_many = _ALL_LIES(seen) if lies == seen else _SOME_LIES(lies) if lies else _NO_LIES(seen)
    return f"{_SEEN[manner](seen)} {how_many}"


def conclusion(name: str, page: NotebookPage, hunch: Hunch | None) -> str:
    if hunch:
        return (_LIES_MORE if hunch.lies_more else _LIES_LESS)[hunch.manner](name=name)
    begun = any(reveals.seen for reveals in page.manners.values())
    return _NO_PATTERN() if begun else _BLANK_PAGE(name=name)
