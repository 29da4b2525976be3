"""The animals at the table: one set of parts each, posed by moods that they all share."""

from enum import StrEnum, auto
from functools import cache
from typing import Any

import pygame

from bsgame.core import Manner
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
_NECK = (0, 40)
_SIDES = (-1, 1)
_PUPIL_TRAVEL = 3.4
# Features slide towards the gaze and ears away from it, so that the flat head seems to turn.
_FEATURE_TRAVEL = (3.2, 2.0)
_EAR_TRAVEL = -1.5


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


MANNER_MOODS = {
    Manner.PLAIN: Mood.NEUTRAL,
    Manner.CONFIDENT: Mood.CONFIDENT,
    Manner.HESITANT: Mood.NERVOUS,
    Manner.CONFUSED: Mood.CONFUSED,
}


def portrait(
    face: str, width: int, mood: Mood = Mood.NEUTRAL, gaze: Gaze = (0, 0), blink: bool = False
) -> pygame.Surface:
    """A bust on a transparent square. Each part of `gaze` is -1, 0 or 1; y grows downwards."""
    pose = _pose(mood)
    tilted = svg.pivot(head(face, mood, gaze, blink), pose.get("tilt", 0), *_NECK)
    gesture = "".join(_arm(*arm) for arm in pose.get("arms", ())) + _posed("sign", mood)
    posed = svg.place(tilted, y=pose.get("sink", 0)) + svg.paint(gesture, _colours(face))
    size = (width, width)
    return svg.stacked(svg.shared_layer(_body(face), _BUST, size), svg.render(posed, _BUST, size))


def head_icon(face: str, size: int, mood: Mood = Mood.NEUTRAL) -> pygame.Surface:
    """The head alone, in a round badge."""
    badge = svg.paint(_shared("badge"), _colours(face))
    return svg.render(badge + svg.place(head(face, mood), y=12, scale=1.2), _BADGE, (size, size))


def head(
    face: str,
    mood: Mood = Mood.NEUTRAL,
    gaze: Gaze = (0, 0),
    blink: bool = False,
    hat: str | None = None,
) -> str:
    """The painted markup of a head round the origin, in its own hat unless given another."""
    cast, pose = _cast(face), _pose(mood)
    ear = svg.pivot(_own(face, "ear"), pose.get("ears", 0) * cast.get("droop", 1), *cast["ear"])
    ears = svg.place(svg.pair(ear), x=gaze[0] * _EAR_TRAVEL)
    skull = _own(face, "skull")
    lit_skull = svg.place(svg.filled(skull, "url(#fur-light)"), -1.6, -1.8, scale=0.96)
    mouth_y, *mouth_size = cast["mouth"]
    mouth = (_own(face, "teeth") if pose.get("teeth") else "") + _posed("mouth", mood)
    features = (
        _own(face, "muzzle")
        + svg.place(svg.stretch(mouth, *mouth_size), y=mouth_y)
        + "".join(_eye(face, mood, side, gaze, blink) for side in _SIDES)
        + _own(face, "nose")
    )
    brows = "".join(_brow(face, mood, side) for side in _SIDES)
    turned = (gaze[0] * _FEATURE_TRAVEL[0], gaze[1] * _FEATURE_TRAVEL[1])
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
        svg.place(brows + _posed("mark", mood), *turned),
    )
    return svg.paint("".join(layers), _colours(face))


@cache
def _body(face: str) -> str:
    body = svg.stretch(_shared("body") + _own(face, "costume"), _cast(face)["build"], 1)
    return svg.paint(body, _colours(face))


def _eye(face: str, mood: Mood, side: int, gaze: Gaze, blink: bool) -> str:
    cast, pose = _cast(face), _pose(mood)
    x, y, size = cast["eye"]
    lid = _of_side(pose, "lids", side, cast["lid"])
    markup = _on_side(_shared(f"lid-{lid}"), side)
    if lid != "smiling":
        look = gaze if any(gaze) else pose.get("look", gaze)
        reach = _PUPIL_TRAVEL / max(1, abs(complex(*look)))
        pupil = svg.place(_shared("pupil"), look[0] * reach, look[1] * reach, pose.get("pupil", 1))
        eyeball = _on_side(_own(face, "lashes"), side) + _shared("eyeball")
        markup = eyeball + (_shared("lid-shut") if blink else pupil + markup)
    return svg.place(markup, side * x, y, size * _of_side(pose, "eyes", side, 1))


def _brow(face: str, mood: Mood, side: int) -> str:
    x, y, size = _cast(face)["eye"]
    lift, slant = _of_side(_pose(mood), "brows", side, (0, 0))
    brow = svg.stretch(_shared("brow"), 1, _cast(face).get("brow", 1))
    return _on_side(svg.place(brow, x, y - 11 * size - 5 - lift, size, slant), side)


def _arm(paw: str, side: int, x: float, y: float, turn: float) -> str:
    # The forearm leans less than the paw, so that it reaches the bottom edge near the body.
    arm = svg.place(_shared(f"paw-{paw}"), x, y + 1, turn=turn)
    return _on_side(arm + svg.place(_shared("forearm"), x, y, turn=turn * 0.7), side)


def _on_side(markup: str, side: int) -> str:
    return markup if side > 0 else svg.mirror(markup)


def _of_side(pose: dict[str, Any], key: str, side: int, default: Any) -> Any:
    return pose[key][_SIDES.index(side)] if key in pose else default


def _cast(face: str) -> dict[str, Any]:
    return dict(svg.data("faces", "cast.toml")[face])


def _pose(mood: Mood) -> dict[str, Any]:
    return dict(svg.data("faces", "moods.toml")[mood])


def _own(face: str, part: str) -> str:
    return svg.sheet("faces", f"{face}.svg").get(part, "")


def _shared(part: str) -> str:
    return svg.sheet("faces", "figure.svg")[part]


def _posed(kind: str, mood: Mood) -> str:
    """The mood's mouth, mark or sign, if it has one."""
    name = _pose(mood).get(kind)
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
