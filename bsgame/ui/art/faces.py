"""The animals at the table: one set of parts each, posed by moods that they all share."""

from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

import pygame

from bsgame.core import Manner
from bsgame.ui.art.heads import (
    Pose,
    measures,
    on_side,
    own_part,
    posed_head,
    posed_part,
    shared_part,
)
from bsgame.ui.art.signs import Frames, changes
from bsgame.ui.toolkit.render import svg

FACES = (
    "sly",
    "minerva",
    "duke",
    "clover",
    "bruno",
    "velvet",
    "bandit",
    "truffle",
    "baron",
    "hound",
    "mouse",
    "penguin",
    "ram",
)

Gaze = tuple[int, int]

_BUST = (-100, -88, 200, 200)
_BADGE = (-100, -100, 200, 200)
_MARKS = ("mark", "trace", "prop")
_NECK = (0, 40)
# How much shorter a head is when it tips back, and how far it rises.
_TIPPED_BACK = (0.84, -14)


class Mood(StrEnum):
    """What a face shows."""

    NEUTRAL = auto()
    THINKING = auto()
    CONFIDENT = auto()
    NERVOUS = auto()
    CONFUSED = auto()
    SHOUTING = auto()
    CAUGHT = auto()
    GLOATING = auto()
    HAPPY = auto()
    SUSPICIOUS = auto()
    AGHAST = auto()
    CHEERFUL = auto()
    CROSS = auto()
    GLUM = auto()
    RAGING = auto()
    WEEPING = auto()


MANNER_MOODS = {
    Manner.PLAIN: Mood.NEUTRAL,
    Manner.CONFIDENT: Mood.CONFIDENT,
    Manner.HESITANT: Mood.NERVOUS,
    Manner.CONFUSED: Mood.CONFUSED,
}


class Look(NamedTuple):
    """Each part of `gaze` is -1, 0 or 1; y grows downwards. `lasting` leaves its mark on `mood`.

    A `bare` face has no sweat, sparkle or other mark, which would draw the eye from its signs.
    """

    mood: Mood = Mood.NEUTRAL
    gaze: Gaze = (0, 0)
    blink: bool = False
    signs: Frames = ()
    lasting: Mood = Mood.NEUTRAL
    bare: bool = False


def portrait(
    face: str,
    width: int,
    mood: Mood = Mood.NEUTRAL,
    gaze: Gaze = (0, 0),
    blink: bool = False,
    signs: Frames = (),
    bare: bool = False,
) -> pygame.Surface:
    """A bust on a transparent square. One that taps is given cards to tap."""
    look, size = Look(mood, gaze, blink, signs, bare=bare), (width, width)
    tapping = _tapping(face, signs)
    cards = svg.paint(shared_part("cards"), {}) if tapping else ""
    posed = svg.render(_above_body(face, look) + cards + tapping, _BUST, size)
    return svg.stacked(svg.shared_layer(_body(face), _BUST, size), posed)


def body(face: str, width: int) -> pygame.Surface:
    """The lowest of a portrait's three layers, for a table that moves them apart."""
    return svg.render(_body(face), _BUST, (width, width))


def head_and_arms(face: str, width: int, look: Look) -> pygame.Surface:
    return svg.render(_above_body(face, look), _BUST, (width, width))


def tapping_paw(face: str, width: int, signs: Frames) -> pygame.Surface:
    """The layer that lies over the cards."""
    return svg.render(_tapping(face, signs), _BUST, (width, width))


def losing_mood(face: str) -> Mood:
    """How it takes the loss of a game."""
    return Mood(measures(face).get("loses", Mood.GLUM))


def head_icon(face: str, size: int, mood: Mood = Mood.NEUTRAL) -> pygame.Surface:
    """The head alone, in a round badge."""
    badge = svg.paint(shared_part("badge"), _colours(face))
    return svg.render(badge + svg.place(head(face, mood), y=12, scale=1.2), _BADGE, (size, size))


def head(face: str, mood: Mood = Mood.NEUTRAL, hat: str | None = None) -> str:
    """The painted markup of a head round the origin, in its own hat unless given another."""
    return svg.paint(posed_head(face, _pose(Look(mood)), hat), _colours(face))


def _above_body(face: str, look: Look) -> str:
    pose = _pose(look)
    posed, throat = posed_head(face, pose), ""
    if "lump" in pose:
        # The head tips back, which shortens it, and so its ears stay in the picture.
        posed = svg.place(svg.stretch(posed, 1, _TIPPED_BACK[0]), y=_TIPPED_BACK[1])
        throat = svg.place(shared_part("bulge"), y=pose["lump"]) + shared_part("throat")
        throat += svg.place(shared_part("lump"), y=pose["lump"])
    posed = svg.place(svg.pivot(posed, pose.get("tilt", 0), *_NECK), y=pose.get("sink", 0))
    arms = "".join(_arm(*arm) for arm in pose.get("arms", ()))
    if "raised" in pose:
        arms += svg.mirror(_signing_arm("raised", *pose["raised"]))
    return svg.paint(throat + posed + arms + posed_part("prop", pose), _colours(face))


@cache
def _body(face: str) -> str:
    body = svg.stretch(shared_part("body") + own_part(face, "costume"), measures(face)["build"], 1)
    return svg.paint(body, _colours(face))


def _arm(paw: str, side: int, x: float, y: float, turn: float) -> str:
    # The forearm leans less than the paw, so that it reaches the bottom edge near the body.
    arm = svg.place(shared_part(f"paw-{paw}"), x, y + 1, turn=turn)
    return on_side(arm + svg.place(shared_part("forearm"), x, y, turn=turn * 0.7), side)


def _signing_arm(kind: str, x: float, y: float, turn: float) -> str:
    return svg.place(shared_part(f"arm-{kind}"), x, y, turn=turn)


def _tapping(face: str, signs: Frames) -> str:
    pose = changes(signs)
    if "tap" not in pose:
        return ""
    knock = shared_part("knock") if pose.get("knock") else ""
    arm = shared_part("elbow") + _signing_arm("tapping", *pose["tap"])
    return svg.paint(knock + arm, _colours(face))


def _pose(look: Look) -> Pose:
    moods = svg.data("faces", "moods.toml")
    given = {"gaze": look.gaze, "blink": look.blink, "trace": moods[look.lasting].get("trace")}
    marks = dict.fromkeys(_MARKS if look.bare else ())
    return given | dict(moods[look.mood]) | changes(look.signs) | marks


@cache
def _colours(face: str) -> svg.Colours:
    own = measures(face)["colours"]
    defaults = {
        "paw": own["fur"],
        "jaw": own["pale"],
        "lid": svg.mix(own["fur"], "#2a1020", 0.14),
        "lash": svg.HOUSE_COLOURS["ink"],
    }
    return svg.with_tones(defaults | own)
