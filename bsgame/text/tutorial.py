"""The tutorial. A task may name the keys {select} and {call}, and the {shout}."""

from bsgame.language import Phrase

HEADING = Phrase("{number} of {total}: {title}")
SKIP = Phrase("Skip the tutorial")
SKIP_QUESTION = Phrase("Skip the tutorial?")
SKIP_NOTE = Phrase("You can take it again from the title screen.")
SKIP_IT = Phrase("Skip it")
KEEP_LEARNING = Phrase("Keep learning")
SKIP_THE_REST = Phrase("Skip the rest")
NEXT_LESSON = Phrase("Next lesson")
MENU = Phrase("Menu")
PLAY_EASY = Phrase("Play an easy game")

TRUTH_TITLE = Phrase("Tell the truth")
TRUTH_PLAY = Phrase(
    "The first to empty their hand wins. Twos are due, and yours are starred. "
    "Pick both (click them, or use the arrows and {select}), then play them."
)
TRUTH_MORAL = Phrase(
    "Sly doubted you, but your cards were twos, so he took the pile. "
    "Whoever is wrong about a claim picks up everything."
)

LYING_TITLE = Phrase("Lie when you must")
LYING_LET_SLY_GO = Phrase("Each turn the rank goes up by one. Sly claims twos. Let it go.")
LYING_BLUFF = Phrase(
    "You have no reason to doubt Minerva, so play on. Fours are due and you have none: "
    "pick any one card and claim that it is a four."
)
LYING_MORAL = Phrase("Nobody called, so nobody will ever know. A lie that stands costs nothing.")

CALLING_TITLE = Phrase("Call a bluff")
CALLING_LET_GO = Phrase("You hold no twos, so Sly may well have two. Let it go.")
CALLING_CALL = Phrase(
    "Minerva claims two threes, but you hold three of the four. "
    "Call her: press “{shout}” or {call}."
)
CALLING_MORAL = Phrase(
    "One false card makes the whole claim a lie, and the liar takes the pile. "
    "Your own hand is the best evidence that you have."
)

PLANNING_TITLE = Phrase("Plan your last card")
PLANNING_BLUFF = Phrase(
    "A last card is always called, so it must be true. The rings at the top show "
    "that your next turn is on fives. Keep the five, and bluff with the jack."
)
PLANNING_LET_GO = Phrase("A wrong call would fill your hand again. Let it go.")
PLANNING_FINISH = Phrase("Fives, just as you planned. Play your last card.")
PLANNING_MORAL = Phrase(
    "They had to call, and it was true: you won. Lie early with the cards whose turn is "
    "furthest off, and keep a true one for the end."
)

TELLS_TITLE = Phrase("When to trust a tell")
TELLS_WATCH = Phrase("Everyone has little habits. See Sly’s ear twitch? Let it go, and watch.")
TELLS_ACT = Phrase(
    "He twitched, and he was lying: that may be his tell. Now play both fours. "
    "They watch you too, and “Acting” sets your manner."
)
TELLS_WAIT = Phrase(
    "The ear again. But no tell is certain, and Sly is far from out. "
    "A wrong call would cost you the pile, so let it go."
)
TELLS_PLAY_ON = Phrase("This time it was true, and Minerva paid for it. Play your seven.")
TELLS_CALL = Phrase("The ear, and now he is nearly out. This is the moment: call him!")
TELLS_MORAL = Phrase(
    "Watch every play, but act on a tell when someone is close to winning. In real games you "
    "must find each character’s tell for yourself, and your notebook helps."
)
