"""The ladder and its tables."""

from typing import NamedTuple

from bsgame.language import Phrase


class TableWords(NamedTuple):
    name: Phrase
    flavour: Phrase
    # What this table brings in.
    new: Phrase


TITLE = Phrase("The ladder")
SCORE = Phrase("{won} of {tables} won")
ALL_WON = Phrase("You have won every table!")
WON = Phrase("Won", "a table of the ladder")
LOCKED = Phrase("Locked", "a table of the ladder")
NEXT = Phrase("Next", "a table of the ladder")
NEW_HERE = Phrase("New at this table")
ITS_RULES = Phrase("Its rules")
WIN_FIRST = Phrase("Win {table} first")
PLAY_AGAIN = Phrase("Play it again")
TAKE_YOUR_SEAT = Phrase("Take your seat")
ITS_ROOM = Phrase("Win here, and this room is yours for any game.")
SEE_THE_ENDING = Phrase("The ending")
CHAMPION = Phrase("Champion of the ladder")
NAMED_CHAMPION = Phrase("{name}, champion of the ladder")
TAKE_A_BOW = Phrase("Take a bow")

# By character, in the order that they speak.
TRIBUTES = {
    "clover": Phrase("And to think it all began in my kitchen!"),
    "bruno": Phrase("Did I miss it? Oh, well done. Wake me for the cake."),
    "truffle": Phrase("There was a cake. I am so proud of you."),
    "baron": Phrase("We are related, you know. I have just decided."),
    "duke": Phrase("I called you every name there is. Now I call you champion."),
    "bandit": Phrase("Lovely cup. Where will you be keeping it, exactly?"),
    "velvet": Phrase("You may keep the chair. I had finished with it."),
    "minerva": Phrase("I have gone over every hand, and there is no mistake."),
    "sly": Phrase("The best I ever played. And that, for once, is the truth."),
}

# By their ids in assets/ladder.toml.
TABLES = {
    "kitchen": TableWords(
        Phrase("The Kitchen Table"),
        Phrase("Clover brought the snacks and Bruno brought a pillow. Somebody ought to deal."),
        Phrase("The classic game, against easy opponents. Watch their faces when they lie."),
    ),
    "snug": TableWords(
        Phrase("The Snug"),
        Phrase("Four chairs, one fire, and a frog who expects to be called “my lord”."),
        Phrase("Aces come first, and with none of the rank you may pass instead of lying."),
    ),
    "back-room": TableWords(
        Phrase("The Back Room"),
        Phrase("Duke has heard what you said about him. You have not said it yet."),
        Phrase("Medium opponents, and a choice: claim the same rank, one higher or one lower."),
    ),
    "conservatory": TableWords(
        Phrase("The Conservatory"),
        Phrase("Velvet will see you now. Alone, and not for long."),
        Phrase("A duel. Twelve cards stay undealt, so neither of you can be quite sure."),
    ),
    "library": TableWords(
        Phrase("The Library"),
        Phrase("Minerva has counted the cards, the books and your mistakes."),
        Phrase(
            "Your first hard opponent. Ranks go up or down, and four of a kind can be laid aside."
        ),
    ),
    "ballroom": TableWords(
        Phrase("The Ballroom"),
        Phrase("Everybody who is anybody is here. So is Sly."),
        Phrase("Six at the table and two packs, so “five kings” might even be true."),
    ),
    "cellar": TableWords(
        Phrase("The Cellar"),
        Phrase("Bandit makes the rules down here. Count your cards, then your fingers."),
        Phrase("Sneak an extra card in with your claim, and jump in when somebody dawdles."),
    ),
    "top-table": TableWords(
        Phrase("The Top Table"),
        Phrase("No tricks, no snacks, no mercy. They have kept a chair for you."),
        Phrase("The classic game against three masters, who forget nothing and fake their tells."),
    ),
}
