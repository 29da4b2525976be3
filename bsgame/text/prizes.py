"""The keepsakes, the page of prizes, and the moment when one is won."""

from typing import NamedTuple

from bsgame.language import Phrase, Plural
from bsgame.model.prizes import Kind, Prize
from bsgame.text import looks


class Keepsake(NamedTuple):
    name: Phrase
    # Given the `count` that it takes.
    how: Phrase | Plural
    # What its owner says on parting with it.
    line: Phrase


TABS = {
    Kind.KEEPSAKE: Phrase("Keepsakes"),
    Kind.ROOM: Phrase("Rooms"),
    Kind.CARD_BACK: Phrase("Card backs"),
}
WHOSE = Phrase("Whose prizes")
SO_FAR = Phrase("{have} of {need}", "progress towards a prize")
WON = Phrase("Won", "a prize")
IN_USE = Phrase("In use", "a room or card back")
WIN_ON_THE_LADDER = Phrase("Win it on the ladder")
TOP_THE_LADDER = Phrase("Win the top of the ladder")
COLLECT = Plural("Win {count} keepsake", "Win {count} keepsakes")

FOR_YOU = Phrase("A prize for you")
FOR_SOMEONE = Phrase("A prize for {name}")
ALSO_WON = Phrase("Also won")
SHELVE = Phrase("Put it on the shelf")
USE_NOW = Phrase("Use it now")
LATER = Phrase("Not now")
ROOM_IS_YOURS = Phrase("This room is now yours, for any game.")
BACK_IS_YOURS = Phrase("A new card back, for any game.")

# By character.
KEEPSAKES = {
    "clover": Keepsake(
        Phrase("Clover’s lucky clover"),
        Phrase("Win a game"),
        Phrase("You have it. I was only going to eat it."),
    ),
    "truffle": Keepsake(
        Phrase("Truffle’s cake"),
        Phrase("Name a character’s tell in your notebook"),
        Phrase("What a nose! I saved you a whole cake. Nearly."),
    ),
    "duke": Keepsake(
        Phrase("Duke’s teapot"),
        Plural("Catch {count} lie", "Catch {count} lies"),
        Phrase("The last of the china. It was like that when I found it."),
    ),
    "velvet": Keepsake(
        Phrase("Velvet’s ball of wool"),
        Phrase("Beat her in the ladder’s Conservatory"),
        Phrase("Take it. I have never played with it, whatever you have heard."),
    ),
    "sly": Keepsake(
        Phrase("Sly’s gold watch"),
        Plural("Get away with {count} lie", "Get away with {count} lies"),
        Phrase("From one artist to another. It was yours to begin with."),
    ),
    "minerva": Keepsake(
        Phrase("Minerva’s red ink"),
        Plural("Name the tell of {count} character", "Name the tells of {count} characters"),
        Phrase("I have checked your work twice, and found no use for this."),
    ),
    "bruno": Keepsake(
        Phrase("Bruno’s honey pot"),
        Phrase("Win an evening"),
        Phrase("You stayed awake for all of it? Have this. Mind the bee."),
    ),
    "baron": Keepsake(
        Phrase("Baron’s crown"),
        Plural("Win {count} game in a row", "Win {count} games in a row"),
        Phrase("A dynasty! It has been in my family since Tuesday."),
    ),
    "bandit": Keepsake(
        Phrase("Bandit’s diamond"),
        Phrase("Win the duel that ends a night out"),
        Phrase("Look after this for me. If anyone asks, we have never met."),
    ),
}


def name_of(kind: Kind, prize_id: str) -> str:
    if kind is Kind.KEEPSAKE:
        return KEEPSAKES[prize_id].name()
    return (looks.ROOMS if kind is Kind.ROOM else looks.CARD_BACKS)[prize_id]()


def how_to_win(prize: Prize) -> str:
    if prize.kind is Kind.ROOM:
        return WIN_ON_THE_LADDER()
    if prize.kind is Kind.CARD_BACK:
        return COLLECT(prize.need) if prize.need > 1 else TOP_THE_LADDER()
    how = KEEPSAKES[prize.id].how
    return how(prize.need) if isinstance(how, Plural) else how()
