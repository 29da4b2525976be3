"""From where a game stands to what one seat, or the room, is asked."""

from bsgame.core import Claim, Over, Turn, View
from bsgame.match.curtains import Curtain, Purpose
from bsgame.match.flow import Flow
from bsgame.match.prompt import Countdown, Prompt, Waiting
from bsgame.model.notebook import Skill
from bsgame.model.settings import Settings


def prompt_for(
    flow: Flow, seat: int | None, settings: Settings, skills: tuple[Skill, ...]
) -> Prompt:
    public = flow.game.view(None)
    still_in = tuple(human for human in flow.humans if human in public.seats_in)
    if isinstance(public.phase, Over):
        return Prompt(Waiting.NOBODY)
    can_skip = not (still_in or flow.skipping)
    if flow.offers_stop:
        return Prompt(Waiting.PLAY_ON, can_skip=can_skip)
    window, curtain, turn = flow.window, flow.curtains.current, _turn(flow, seat)
    callers, jumpers = (
        tuple(window.humans if window else ()),
        _jumpers(flow, public.phase, still_in),
    )
    lasts = window.seconds(settings) if window and callers else None
    if window:
        # At a shared screen it might be the claimant who hurries.
        can_hurry = not (callers or (flow.shared and still_in))
    else:
        can_hurry = flow.clock_runs and public.phase.seat not in flow.humans
    return Prompt(
        _waiting_for(seat, turn, curtain, callers, jumpers),
        turn,
        curtain,
        claim=window.claim if window else None,
        callers=callers,
        undecided=tuple(window.undecided if window else ()),
        next_person=window.next_human if window else None,
        lookers=still_in if flow.shared and seat is None else (),
        jumpers=jumpers,
        call_clock=_countdown(flow, lasts, window.elapsed) if window else None,
        jump_clock=_jump_clock(flow, public, settings),
        dawdler=public.phase.seat if flow.clock and flow.clock.dawdling else None,
        can_hurry=can_hurry,
        can_skip=can_skip,
        skills=skills,
    )


def _jumpers(flow: Flow, phase: Turn | Claim, people: tuple[int, ...]) -> tuple[int, ...]:
    others = set(people) - {phase.seat} if isinstance(phase, Turn) and phase.open else ()
    return tuple(sorted(seat for seat in others if flow.game.view(seat).options.ranks))


def _turn(flow: Flow, seat: int | None) -> View | None:
    named = flow.curtains.current in ((seat, Purpose.TURN), (seat, Purpose.JUMP))
    # A phone waits, as the table does, for anyone who is having a look.
    in_hand = seat in flow.phones and flow.clock_runs
    if seat is None or (flow.shared and not (named or in_hand)):
        return None
    if flow.window:
        return flow.game.view_ahead(seat) if seat == flow.due_person else None
    seen = flow.game.view(seat)
    return seen if seat == flow.due_person or seen.options.ranks else None


def _waiting_for(
    seat: int | None,
    turn: View | None,
    curtain: Curtain | None,
    callers: tuple[int, ...],
    jumpers: tuple[int, ...],
) -> Waiting:
    if turn:
        return Waiting.JUMP if seat in jumpers else Waiting.TURN
    if curtain and seat is None:
        return Waiting.HAND_OVER
    if curtain and curtain.seat == seat and curtain.purpose is not Purpose.ASK:
        return Waiting.LOOK
    if seat in callers or (seat is None and callers):
        return Waiting.CALL
    return Waiting.JUMP if seat is None and jumpers else Waiting.NOBODY


def _jump_clock(flow: Flow, public: View, settings: Settings) -> Countdown | None:
    opened = isinstance(public.phase, Turn) and public.phase.open
    if flow.clock is None or opened or (flow.window and flow.window.bots_wait(settings)):
        return None
    return _countdown(flow, public.rules.jump_in, flow.clock.elapsed)


def _countdown(flow: Flow, seconds: float | None, elapsed: float) -> Countdown | None:
    return Countdown(seconds, max(0, seconds - elapsed), flow.clock_runs) if seconds else None
