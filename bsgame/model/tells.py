"""Tells, and what a person does about them in a game. None of it touches the rules."""

from dataclasses import dataclass
from random import Random

from bsgame.core import Sign

STARES_A_GAME = 3


@dataclass(frozen=True, slots=True)
class Tell:
    """The one of a character's signs that goes with lying, or else with the truth."""

    character: str
    sign: Sign
    when_lying: bool
    # How many of this character's tells the person had cracked before it.
    number: int = 0
    # False for one that is drawn for a night out, and has no place in the notebook afterwards.
    lasting: bool = True

    def says_lie(self, signs: tuple[Sign, ...]) -> bool:
        return (self.sign in signs) == self.when_lying


@dataclass(frozen=True, slots=True)
class Hunch:
    """`seat` privately marked claim number `claim` as a lie."""

    seat: int
    claim: int


@dataclass(frozen=True, slots=True)
class Stare:
    """The maker of claim number `claim` was stared at, and showed `signs`."""

    claim: int
    signs: tuple[Sign, ...] = ()


def draw_tell(character: str, rng: Random, cracked: Tell | None = None) -> Tell:
    """A tell that has been cracked moves to another sign."""
    from bsgame.model.characters import characters

    signs = [sign for sign in characters()[character].signs if not cracked or sign != cracked.sign]
    number = cracked.number + 1 if cracked else 0
    return Tell(character, rng.choice(signs), rng.random() < 0.5, number)
