"""When each sign moves. A claim's signs all move together, so no order can single one out."""

from collections.abc import Collection
from typing import Any

from bsgame.core import Sign
from bsgame.ui.toolkit.render import svg

# The frame that each sign shows, from 1.
Frames = tuple[tuple[Sign, int], ...]

_STEP_SECONDS = 0.15
# In steps: a moment for the cards to leave the paw, the signs, and then round again.
_LEAD_IN, _PERFORMANCE, _ROUND, _EAGER_ROUND = 1, 6, 15, 7

# So that a frame asked for falls after the change, however the seconds round.
MARGIN = 0.001


def frames_at(signs: Collection[Sign], age: float | None, eager: bool = False) -> Frames:
    """`age` seconds after they began, or with None as they are held. `eager` hardly rests."""
    steps = _EAGER_ROUND if eager else _ROUND
    step = 0 if age is None else int(age / _STEP_SECONDS) % steps - _LEAD_IN
    if not 0 <= step < _PERFORMANCE:
        return ()
    shown = ((sign, 1 if age is None else _source(sign)["track"][step]) for sign in sorted(signs))
    return tuple((sign, frame) for sign, frame in shown if frame)


def next_frame_in(age: float) -> float:
    steps = age / _STEP_SECONDS % _ROUND
    following = int(steps) + 1 if steps < _LEAD_IN + _PERFORMANCE else _ROUND + _LEAD_IN
    return (following - steps) * _STEP_SECONDS + MARGIN


def apart(frames: Frames) -> tuple[Frames, Frames]:
    """Those that show behind a hand of cards, and those in front."""
    in_front = tuple(frame for frame in frames if frame[0] is Sign.TAP)
    return tuple(frame for frame in frames if frame not in in_front), in_front


def changes(frames: Frames) -> dict[str, Any]:
    """What the frames lay over a mood's pose."""
    poses = (_source(sign)["frames"][frame - 1] for sign, frame in frames)
    return {key: value for pose in poses for key, value in pose.items()}


def _source(sign: Sign) -> Any:
    return svg.data("faces", "signs.toml")[sign]
