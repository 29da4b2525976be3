"""A whole game under a preset, in words. To write the transcript of a new preset:

python -m tests.core.transcript

It never replaces one: a stored transcript that differs means that a preset now plays differently.
"""

from enum import Enum
from pathlib import Path
from random import Random

from bsgame.core import (
    PRESETS,
    Call,
    Card,
    Claim,
    Discard,
    Manner,
    Open,
    Over,
    Pass,
    Play,
    Rank,
    Stand,
    Tempo,
    deal_cards,
)
from bsgame.core.engine import apply, new_game, view

FOLDER = Path(__file__).with_name("transcripts")

# With these every preset's game is short and meets its house rules.
_SEED, _OWN_SEEDS = 19, {"bluff": 20}
_SEATS = {"duel": 2, "party": 6}
# Only these are printed, so that a new field leaves the stored transcripts as they are.
_FIELDS = {
    "Play": "seat cards rank count manner tempo",
    "Pass": "seat",
    "Discard": "seat rank cards",
    "Call": "seat claim",
    "Started": "counts first",
    "Dealt": "seat cards",
    "Played": "seat rank count number manner tempo jumped emptied",
    "Laid": "seat cards",
    "Stood": "seat",
    "Called": "caller claimant rank count cards lie",
    "PickedUp": "seat count counts",
    "Received": "seat cards",
    "Passed": "seat",
    "Swept": "count",
    "Discarded": "seat cards",
    "Opened": "seat",
    "WentOut": "seat place",
    "Ended": "places drawn",
    "Options": "ranks sneak can_pass discards can_call max_cards",
}


def transcript(preset):
    rules, seats = PRESETS[preset], _SEATS.get(preset, 4)
    rng = Random(f"{preset} {_OWN_SEEDS.get(preset, _SEED)}")
    dealer = seats - 1
    state = new_game(rules, deal_cards(rules, seats, dealer, rng))
    lines = [f"# {preset}, dealt by seat {dealer}. ? gives each seat's options; > is an action."]
    lines += [_said(event) for event in view(state, None).history]
    lines += [_said(view(state, seat).history[-1]) for seat in range(seats)]
    while not isinstance(view(state, None).phase, Over):
        views = [view(state, seat) for seat in range(seats)]
        action = _choose(views, rng)
        state, events = apply(state, action)
        lines += [_position(views), f"> {_said(action)}", *(f"  {_said(e)}" for e in events)]
    return "\n".join(lines) + "\n"


def _choose(views, rng):
    """Tries whatever the rules offer. It draws only on `random()`, which Python keeps stable."""

    def chance(share):
        return rng.random() < share

    def one_of(items):
        return items[int(rng.random() * len(items))]

    phase = views[0].phase
    if isinstance(phase, Claim):
        callers = [own.seat for own in views if own.options.can_call]
        return Call(one_of(callers), phase.number) if chance(0.25) else Stand()
    if views[phase.seat].refusal(Open()) is None and chance(0.25):
        return Open()
    own = one_of([own for own in views if own.options.ranks])
    options = own.options
    if options.discards:
        return Discard(own.seat, options.discards[0], own.held(options.discards[0])[:4])
    if options.can_pass and chance(0.6):
        return Pass(own.seat)
    rank = one_of(options.ranks)
    true = own.true_cards(rank)
    spare = [card for card in own.hand if card not in true]
    padding = one_of((0, 0, 2, 4)) if true else one_of((2, 3, 4))
    cards = (*true, *spare[:padding])[: options.max_cards or None]
    count = max(1, len(cards) - options.sneak * chance(0.5))
    manner = one_of((Manner.PLAIN, Manner.CONFIDENT, Manner.HESITANT, Manner.CONFUSED))
    return Play(own.seat, cards, rank, count, manner, one_of((Tempo.QUICK, Tempo.SLOW)))


def _position(views):
    seats_by_choice = {}
    for own in views:
        if choice := _fields(own.options):
            seats_by_choice.setdefault(choice, []).append(str(own.seat))
    choices = "; ".join(f"{','.join(seats)}: {said}" for said, seats in seats_by_choice.items())
    return f"? {choices} | counts={_word(views[0].counts)} pile={views[0].pile}"


def _said(value):
    return f"{type(value).__name__} {_fields(value)}".rstrip()


def _fields(value):
    """What is false or empty is left out, and so are no sneaking and no cap."""
    said = []
    for name in _FIELDS.get(type(value).__name__, "").split():
        field = getattr(value, name)
        if field is not False and field != () and (field or name not in ("sneak", "max_cards")):
            said.append(name if field is True else f"{name}={_word(field)}")
    return " ".join(said)


def _word(value):
    if isinstance(value, tuple) and not isinstance(value, Card):
        return ",".join(map(_word, value))
    if isinstance(value, Rank):
        return value.symbol
    return str(value.value if isinstance(value, Enum) else value)


if __name__ == "__main__":
    for preset in PRESETS:
        if not (path := FOLDER / f"{preset}.txt").exists():
            path.write_text(transcript(preset), "utf-8", newline="\n")
            print(f"Wrote {path}")
