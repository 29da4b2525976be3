"""The animals at the table: one set of parts each, posed by moods that they all share."""

from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

import pygame

from bsgame.core import Manner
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
Pose = dict[str, Any]

_BUST = (-100, -88, 200, 200)
_BADGE = (-100, -100, 200, 200)
_NECK = (0, 40)
_SIDES = (-1, 1)
_PUPIL_TRAVEL = 3.4
# Features slide towards the gaze and ears away from it, so that the flat head seems to turn.
_FEATURE_TRAVEL = (3.2, 2.0)
_EAR_TRAVEL = -1.5
# A glance turns the head this many times as far as a gaze, and puts the pupils in the corners.
_GLANCE, _CORNER = 4, 5.8
_TIPPED_BACK = (0.84, -14)
_CLOSED_LIDS = ("smiling", "squeezed")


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
    """Each part of `gaze` is -1, 0 or 1; y grows downwards. `lasting` leaves its mark on `mood`."""

    mood: Mood = Mood.NEUTRAL
    gaze: Gaze = (0, 0)
    blink: bool = False
    signs: Frames = ()
    lasting: Mood = Mood.NEUTRAL


def portrait(
    face: str,
    width: int,
    mood: Mood = Mood.NEUTRAL,
    gaze: Gaze = (0, 0),
    blink: bool = False,
    signs: Frames = (),
) -> pygame.Surface:
    """A bust on a transparent square. One that taps is given cards to tap."""
    look, size = Look(mood, gaze, blink, signs), (width, width)
    tapping = _tapping(face, signs)
    cards = svg.paint(_shared("cards"), {}) if tapping else ""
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
    return Mood(_cast(face).get("loses", Mood.GLUM))


def head_icon(face: str, size: int, mood: Mood = Mood.NEUTRAL) -> pygame.Surface:
    """The head alone, in a round badge."""
    badge = svg.paint(_shared("badge"), _colours(face))
    return svg.render(badge + svg.place(head(face, mood), y=12, scale=1.2), _BADGE, (size, size))


def head(face: str, mood: Mood = Mood.NEUTRAL, hat: str | None = None) -> str:
    """The painted markup of a head round the origin, in its own hat unless given another."""
    return svg.paint(_head(face, _pose(Look(mood)), hat), _colours(face))


def _above_body(face: str, look: Look) -> str:
    pose = _pose(look)
    posed, throat = _head(face, pose), ""
    if "lump" in pose:
        # The head tips back, which shortens it, and so its ears stay in the picture.
        posed = svg.place(svg.stretch(posed, 1, _TIPPED_BACK[0]), y=_TIPPED_BACK[1])
        throat = svg.place(_shared("bulge"), y=pose["lump"]) + _shared("throat")
        throat += svg.place(_shared("lump"), y=pose["lump"])
    posed = svg.place(svg.pivot(posed, pose.get("tilt", 0), *_NECK), y=pose.get("sink", 0))
    arms = "".join(_arm(*arm) for arm in pose.get("arms", ()))
    if "raised" in pose:
        arms += svg.mirror(_signing_arm("raised", *pose["raised"]))
    return svg.paint(throat + posed + arms + _posed("prop", pose), _colours(face))


def _head(face: str, pose: Pose, hat: str | None = None) -> str:
    cast, gaze, turn = _cast(face), pose["gaze"], pose.get("turn", 0)
    ears = "".join(_ear(face, pose, side) for side in _SIDES)
    ears = svg.place(ears, x=(gaze[0] + turn * _GLANCE) * _EAR_TRAVEL)
    skull = _own(face, "skull")
    lit_skull = svg.place(svg.filled(skull, "url(#fur-light)"), -1.6, -1.8, scale=0.96)
    mouth_y, *mouth_size = cast["mouth"]
    mouth = (_own(face, "teeth") if pose.get("teeth") else "") + _posed("mouth", pose)
    features = (
        _own(face, "muzzle")
        + svg.place(svg.stretch(mouth, *mouth_size), y=mouth_y)
        + "".join(_eye(face, pose, side) for side in _SIDES)
        + _own(face, "nose")
    )
    brows = "".join(_brow(face, pose, side) for side in _SIDES)
    across = gaze[0] + turn * _GLANCE
    turned = (across * _FEATURE_TRAVEL[0], gaze[1] * _FEATURE_TRAVEL[1])
    behind, in_front = ("", ears) if cast.get("ears_in_front") else (ears, "")
    layers = (
        _shared("fur"),
        behind,
        _own(face, "back"),
        _own(face, "hat-behind") if hat is None else "",
        svg.filled(skull, "$fur_dark"),
        lit_skull,
        _own(face, "markings"),
        svg.place(features, *turned),
        in_front,
        _own(face, "hat") if hat is None else hat,
        svg.place(_posed("trace", pose) + brows + _posed("mark", pose), *turned),
    )
    return svg.place("".join(layers), x=turn * _GLANCE)


@cache
def _body(face: str) -> str:
    body = svg.stretch(_shared("body") + _own(face, "costume"), _cast(face)["build"], 1)
    return svg.paint(body, _colours(face))


def _ear(face: str, pose: Pose, side: int) -> str:
    cast, ear = _cast(face), _own(face, "ear")
    droop = pose.get("ears", 0) * cast.get("droop", 1)
    if side < 0 and "flick" in pose:
        droop = pose["flick"]
        if "tip" in cast:
            x, y, turn = cast["tip"]
            ear += svg.place(_shared("flick"), x, y, turn=turn)
    return _on_side(svg.pivot(ear, droop, *cast["ear"]), side)


def _eye(face: str, pose: Pose, side: int) -> str:
    x, y, size = _cast(face)["eye"]
    lid = _of_side(pose, "lids", side, _cast(face)["lid"])
    markup = _on_side(_shared(f"lid-{lid}"), side)
    if lid not in _CLOSED_LIDS:
        look = pose["gaze"] if any(pose["gaze"]) else pose.get("look", (0, 0))
        reach = _PUPIL_TRAVEL / max(1, abs(complex(*look)))
        across = pose["turn"] * _CORNER if "turn" in pose else look[0] * reach
        pupil = svg.place(_shared("pupil"), across, look[1] * reach, pose.get("pupil", 1))
        eyeball = _on_side(_own(face, "lashes"), side) + _shared("eyeball")
        markup = eyeball + (_shared("lid-shut") if pose["blink"] else pupil + markup)
    return svg.place(markup, side * x, y, size * _of_side(pose, "eyes", side, 1))


def _brow(face: str, pose: Pose, side: int) -> str:
    x, y, size = _cast(face)["eye"]
    lift, slant = _of_side(pose, "brows", side, (0, 0))
    brow = svg.stretch(_shared("brow"), 1, _cast(face).get("brow", 1))
    return _on_side(svg.place(brow, x, y - 11 * size - 5 - lift, size, slant), side)


def _arm(paw: str, side: int, x: float, y: float, turn: float) -> str:
    # The forearm leans less than the paw, so that it reaches the bottom edge near the body.
    arm = svg.place(_shared(f"paw-{paw}"), x, y + 1, turn=turn)
    return _on_side(arm + svg.place(_shared("forearm"), x, y, turn=turn * 0.7), side)


def _signing_arm(kind: str, x: float, y: float, turn: float) -> str:
    return svg.place(_shared(f"arm-{kind}"), x, y, turn=turn)


def _tapping(face: str, signs: Frames) -> str:
    pose = changes(signs)
    if "tap" not in pose:
        return ""
    knock = _shared("knock") if pose.get("knock") else ""
    arm = _shared("elbow") + _signing_arm("tapping", *pose["tap"])
    return svg.paint(knock + arm, _colours(face))


def _on_side(markup: str, side: int) -> str:
    return markup if side > 0 else svg.mirror(markup)


def _of_side(pose: Pose, key: str, side: int, default: Any) -> Any:
    return pose[key][_SIDES.index(side)] if key in pose else default


def _cast(face: str) -> dict[str, Any]:
    return dict(svg.data("faces", "cast.toml")[face])


def _pose(look: Look) -> Pose:
    moods = svg.data("faces", "moods.toml")
    given = {"gaze": look.gaze, "blink": look.blink, "trace": moods[look.lasting].get("trace")}
    return given | dict(moods[look.mood]) | changes(look.signs)


def _own(face: str, part: str) -> str:
    return svg.sheet("faces", f"{face}.svg").get(part, "")


def _shared(part: str) -> str:
    return svg.sheet("faces", "figure.svg")[part]


def _posed(kind: str, pose: Pose) -> str:
    """The pose's mouth, mark, trace or prop, if it has one."""
    name = pose.get(kind)
    return _shared(f"{kind}-{name}") if name else ""


@cache
def _colours(face: str) -> svg.Colours:
    own = _cast(face)["colours"]
    defaults = {
        "paw": own["fur"],
        "jaw": own["pale"],
        "lid": svg.mix(own["fur"], "#2a1020", 0.14),
        "lash": svg.HOUSE_COLOURS["ink"],
    }
    return svg.with_tones(defaults | own)
