"""Hunches and stares."""

from bsgame.language import Phrase, Plural
from bsgame.model.notebook import Skill

HUNCH = Phrase("Hunch")
MARKED = Phrase("Marked", "a claim, as a lie")
STARE = Phrase("Stare ×{count}")
STARES_LEFT = Plural("{count} stare left", "{count} stares left")
STARING = Phrase("{name} tries to keep a straight face")
YOU_MARK = Phrase("You mark it as a lie")
STARED_AT = Phrase("{name} is stared down")

INTRODUCTIONS = {
    Skill.HUNCH: (
        Phrase("New: a hunch"),
        Phrase("Too risky to call? Mark it as a lie in secret, for free. It is scored at the end."),
    ),
    Skill.STARE: (
        Phrase("New: a stare"),
        Phrase("Nearly out! Stare, and see their signs afresh. You have three a game."),
    ),
}
