"""From where a game stands to what one seat, or the room, is asked."""

from dataclasses import replace

from bsgame.core import Over, Turn, View
from bsgame.match.curtains import Purpose
from bsgame.match.flow import Flow
from bsgame.match.prompt import Countdown, Prompt, Waiting
from bsgame.model.settings import Settings


def prompt_for(flow: Flow, seat: int | None, settings: Settings) -> Prompt:
    public = flow.game.view(None)
    still_in = tuple(human for human in flow.humans if human in public.seats_in)
    if isinstance(public.phase, Over):
        return Prompt(Waiting.NOBODY)
    can_skip = not (still_in or flow.skipping)
    if flow.offers_stop:
        return Prompt(Waiting.PLAY_ON, can_skip=can_skip)
    prompt = Prompt(
        Waiting.NOBODY,
        _turn(flow, seat),
        flow.curtains.current,
        lookers=still_in if flow.shared and seat is None else (),
        jump_clock=_jump_clock(flow, public, settings),
        can_skip=can_skip,
    )
    if window := flow.window:
        lasts = window.seconds(settings) if window.humans else None
        prompt = replace(
            prompt,
            claim=window.claim,
            callers=tuple(window.humans),
            undecided=tuple(window.undecided),
            next_person=window.next_human,
            call_clock=_countdown(flow, lasts, window.elapsed),
            # At a shared screen it might be the claimant who hurries.
            can_hurry=not (window.humans or (flow.shared and still_in)),
        )
    elif isinstance(turn := public.phase, Turn):
        others = (human for human in still_in if turn.open and human != turn.seat)
        prompt = replace(
            prompt,
            jumpers=tuple(human for human in others if flow.game.view(human).options.ranks),
            dawdler=turn.seat if flow.clock and flow.clock.dawdling else None,
            can_hurry=flow.clock_runs and turn.seat not in flow.humans,
        )
    return replace(prompt, waiting_for=_waiting_for(prompt, seat))


def _turn(flow: Flow, seat: int | None) -> View | None:
    named = flow.curtains.current in ((seat, Purpose.TURN), (seat, Purpose.JUMP))
    if seat is None or (flow.shared and not named):
        return None
    if flow.window:
        return flow.game.view_ahead(seat) if seat == flow.due_person else None
    seen = flow.game.view(seat)
    return seen if seen.options.ranks else None


def _waiting_for(prompt: Prompt, seat: int | None) -> Waiting:
    if prompt.turn:
        return Waiting.JUMP if seat in prompt.jumpers else Waiting.TURN
    if prompt.curtain and seat is None:
        return Waiting.HAND_OVER
    if prompt.curtain and prompt.curtain.seat == seat and prompt.curtain.purpose is not Purpose.ASK:
        return Waiting.LOOK
    if seat in prompt.callers or (seat is None and prompt.callers):
        return Waiting.CALL
    return Waiting.JUMP if seat is None and prompt.jumpers else Waiting.NOBODY


def _jump_clock(flow: Flow, public: View, settings: Settings) -> Countdown | None:
    opened = isinstance(public.phase, Turn) and public.phase.open
    if flow.clock is None or opened or (flow.window and flow.window.bots_wait(settings)):
        return None
    return _countdown(flow, public.rules.jump_in, flow.clock.elapsed)


def _countdown(flow: Flow, seconds: float | None, elapsed: float) -> Countdown | None:
    return Countdown(seconds, max(0, seconds - elapsed), flow.clock_runs) if seconds else None
