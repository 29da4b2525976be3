"""Hunches and stares."""

from bsgame.language import Phrase, Plural
from bsgame.model.notebook import Skill

HUNCH = Phrase("Hunch")
MARKED = Phrase("Marked", "a claim, as a lie")
STARE = Phrase("Stare ×{count}")
STARES_LEFT = Plural("{count} stare left", "{count} stares left")
STARING = Phrase("Watch the signs: is {name}’s tell among them?")
YOU_MARK = Phrase("You mark it as a lie")
STARED_AT = Phrase("{name} is stared down")

INTRODUCTIONS = {
    Skill.HUNCH: (
        Phrase("New: a hunch"),
        Phrase("Too risky to call? Let it go, but mark it as a lie. It is scored at the end."),
    ),
    Skill.STARE: (
        Phrase("New: a stare"),
        Phrase("Nearly out! Stare, and see their signs afresh. You have three a game."),
    ),
}
