"""The values of the game: cards, rules, actions, events and views.

The state, and the functions that move it, are in `bsgame.core.engine`.
"""

from bsgame.core.actions import Action, Call, Discard, Manner, Open, Pass, Play, Stand, Stop, Tempo
from bsgame.core.cards import Card, Rank, Suit
from bsgame.core.dealing import Deal, deal_cards
from bsgame.core.errors import IllegalActionError, InputError, RulesError
from bsgame.core.events import (
    Called,
    Dealt,
    Discarded,
    Ended,
    Event,
    Laid,
    Opened,
    Passed,
    PickedUp,
    Played,
    Received,
    Started,
    Stood,
    Swept,
    WentOut,
    seen_by,
)
from bsgame.core.phases import Claim, Over, Phase, Turn
from bsgame.core.rules import (
    PRESETS,
    AfterCall,
    Callers,
    FirstRank,
    Passing,
    RankSequence,
    Rules,
    Starter,
)
from bsgame.core.view import Options, View

__all__ = [
    "PRESETS",
    "Action",
    "AfterCall",
    "Call",
    "Called",
    "Callers",
    "Card",
    "Claim",
    "Deal",
    "Dealt",
    "Discard",
    "Discarded",
    "Ended",
    "Event",
    "FirstRank",
    "IllegalActionError",
    "InputError",
    "Laid",
    "Manner",
    "Open",
    "Opened",
    "Options",
    "Over",
    "Pass",
    "Passed",
    "Passing",
    "Phase",
    "PickedUp",
    "Play",
    "Played",
    "Rank",
    "RankSequence",
    "Received",
    "Rules",
    "RulesError",
    "Stand",
    "Started",
    "Starter",
    "Stood",
    "Stop",
    "Suit",
    "Swept",
    "Tempo",
    "Turn",
    "View",
    "WentOut",
    "deal_cards",
    "seen_by",
]
