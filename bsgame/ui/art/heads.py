"""A head in a pose, put together from an animal's own parts and those that all share."""

from typing import Any

from bsgame.ui.toolkit.render import svg

# The keys of assets/faces/moods.toml and signs.toml, with a `gaze` and whether it is in a `blink`.
Pose = dict[str, Any]

_SIDES = (-1, 1)
_PUPIL_TRAVEL = 3.4
# Features slide towards the gaze and ears away from it, so that the flat head seems to turn.
_FEATURE_TRAVEL = (3.2, 2.0)
_EAR_TRAVEL = -1.5
# A glance turns the head this many times as far as a gaze, and puts the pupils in the corners.
_GLANCE, _CORNER = 4, 5.8
_CLOSED_LIDS = ("smiling", "squeezed")


def posed_head(face: str, pose: Pose, hat: str | None = None) -> str:
    cast, gaze, turn = measures(face), pose["gaze"], pose.get("turn", 0)
    ears = "".join(_ear(face, pose, side) for side in _SIDES)
    ears = svg.place(ears, x=(gaze[0] + turn * _GLANCE) * _EAR_TRAVEL)
    skull = own_part(face, "skull")
    lit_skull = svg.place(svg.filled(skull, "url(#fur-light)"), -1.6, -1.8, scale=0.96)
    mouth_y, *mouth_size = cast["mouth"]
    mouth = (own_part(face, "teeth") if pose.get("teeth") else "") + posed_part("mouth", pose)
    features = (
        own_part(face, "muzzle")
        + svg.place(svg.stretch(mouth, *mouth_size), y=mouth_y)
        + "".join(_eye(face, pose, side) for side in _SIDES)
        + own_part(face, "nose")
    )
    brows = "".join(_brow(face, pose, side) for side in _SIDES)
    across = gaze[0] + turn * _GLANCE
    turned = (across * _FEATURE_TRAVEL[0], gaze[1] * _FEATURE_TRAVEL[1])
    behind, in_front = ("", ears) if cast.get("ears_in_front") else (ears, "")
    layers = (
        shared_part("fur"),
        behind,
        own_part(face, "back"),
        own_part(face, "hat-behind") if hat is None else "",
        svg.filled(skull, "$fur_dark"),
        lit_skull,
        own_part(face, "markings"),
        svg.place(features, *turned),
        in_front,
        own_part(face, "hat") if hat is None else hat,
        svg.place(posed_part("trace", pose) + brows + posed_part("mark", pose), *turned),
    )
    return svg.place("".join(layers), x=turn * _GLANCE)


def _ear(face: str, pose: Pose, side: int) -> str:
    cast, ear = measures(face), own_part(face, "ear")
    droop = pose.get("ears", 0) * cast.get("droop", 1)
    if side < 0 and "flick" in pose:
        droop = pose["flick"]
        if "tip" in cast:
            x, y, turn = cast["tip"]
            ear += svg.place(shared_part("flick"), x, y, turn=turn)
    return on_side(svg.pivot(ear, droop, *cast["ear"]), side)


def _eye(face: str, pose: Pose, side: int) -> str:
    x, y, size = measures(face)["eye"]
    lid = _of_side(pose, "lids", side, measures(face)["lid"])
    markup = on_side(shared_part(f"lid-{lid}"), side)
    if lid not in _CLOSED_LIDS:
        look = pose["gaze"] if any(pose["gaze"]) else pose.get("look", (0, 0))
        reach = _PUPIL_TRAVEL / max(1, abs(complex(*look)))
        across = pose["turn"] * _CORNER if "turn" in pose else look[0] * reach
        pupil = svg.place(shared_part("pupil"), across, look[1] * reach, pose.get("pupil", 1))
        eyeball = on_side(own_part(face, "lashes"), side) + shared_part("eyeball")
        markup = eyeball + (shared_part("lid-shut") if pose["blink"] else pupil + markup)
    return svg.place(markup, side * x, y, size * _of_side(pose, "eyes", side, 1))


def _brow(face: str, pose: Pose, side: int) -> str:
    x, y, size = measures(face)["eye"]
    lift, slant = _of_side(pose, "brows", side, (0, 0))
    brow = svg.stretch(shared_part("brow"), 1, measures(face).get("brow", 1))
    return on_side(svg.place(brow, x, y - 11 * size - 5 - lift, size, slant), side)


def _of_side(pose: Pose, key: str, side: int, default: Any) -> Any:
    return pose[key][_SIDES.index(side)] if key in pose else default


def on_side(markup: str, side: int) -> str:
    return markup if side > 0 else svg.mirror(markup)


def measures(face: str) -> dict[str, Any]:
    return dict(svg.data("faces", "cast.toml")[face])


def own_part(face: str, part: str) -> str:
    return svg.sheet("faces", f"{face}.svg").get(part, "")


def shared_part(part: str) -> str:
    return svg.sheet("faces", "figure.svg")[part]


def posed_part(kind: str, pose: Pose) -> str:
    """The pose's mouth, mark, trace or prop, if it has one."""
    name = pose.get(kind)
    return shared_part(f"{kind}-{name}") if name else ""
