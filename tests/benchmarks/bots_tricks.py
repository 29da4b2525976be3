"""A family of scripted tricks, which should get nowhere against masters."""

from dataclasses import dataclass, fields

from bsgame.bots.baselines import Planner
from bsgame.bots.reasoning.advice import Adviser
from bsgame.core import Discard, Pass, Play
from bsgame.core.course import one_way, ranks_ahead
from bsgame.core.view import SET_SIZE

# The first choice of each is the planner's.
CHOICES = {
    # What it adds to its true cards: nothing, one card, or enough to make two, three, four or the
    # whole hand. `cover` keeps the true cards and lays as many others, which no hand can disprove.
    "lies": ("forced", "one", "two", "three", "four", "all", "cover"),
    # When it does so. Until `late`, which is after 60 plays, it lays single cards.
    "when": ("always", "small pile", "big pile", "short hand", "late"),
    # What it calls, besides a last play and what its hand disproves. `never` calls not even those.
    "calls": (
        "proof",
        "remembered",
        "never",
        "always",
        "down to 2",
        "down to 4",
        "down to 8",
        "2 or more",
        "3 or more",
        "small pile",
    ),
    "passes": ("never", "when void", "when void on a pile"),
    "fours": ("kept", "discarded", "last one kept"),
    "jokers": ("spent", "saved"),
    "names": ("longest", "shortest"),
}


@dataclass(frozen=True)
class Trick:
    lies: str = "forced"
    when: str = "always"
    calls: str = "proof"
    passes: str = "never"
    fours: str = "kept"
    jokers: str = "spent"
    names: str = "longest"

    def __call__(self, rng):
        return Trickster(self, rng)

    def __str__(self):
        changes = (each for each in fields(self) if getattr(self, each.name) != each.default)
        return (
            ", ".join(f"{each.name}: {getattr(self, each.name)}" for each in changes) or "planner"
        )

    def under(self, rules):
        """The same trick, less the choices that make no difference under `rules`."""
        matters = {
            "when": self.lies != "forced" or self.when == "late",
            "passes": rules.passing != "never",
            "fours": rules.discard_fours,
            "jokers": rules.jokers,
            "names": not one_way(rules),
        }
        return Trick(**{key: getattr(self, key) for key in CHOICES if matters.get(key, True)})


# The planner, its careful cousins, and the tricks that have beaten masters.
KNOWN = (
    Trick(),
    Trick(passes="when void", fours="discarded", jokers="saved"),
    Trick(calls="remembered", passes="when void", fours="last one kept", jokers="saved"),
    Trick(lies="four", when="late", calls="down to 8", fours="discarded"),
)


def any_trick(rng):
    """Half of its choices, on average, are those of a known trick."""
    known = rng.choice(KNOWN)
    return Trick(
        **{
            key: getattr(known, key) if rng.random() < 0.5 else rng.choice(options)
            for key, options in CHOICES.items()
        }
    )


class Trickster(Planner):
    def __init__(self, trick, rng):
        super().__init__(rng)
        self.trick = trick
        self.adviser = Adviser()

    def take_turn(self, view):
        trick, options, hand = self.trick, view.options, view.hand
        if options.discards and trick.fours != "kept":
            rank = options.discards[0]
            if trick.fours == "discarded" or len(options.discards) > 1 or len(hand) == SET_SIZE:
                return Discard(view.seat, rank, view.held(rank)[:SET_SIZE])
        held = [rank for rank in options.ranks if view.held(rank)] or options.ranks
        rank = (max if trick.names == "longest" else min)(held, key=lambda r: len(view.held(r)))
        true = view.true_cards(rank)
        if trick.jokers == "saved" and len(true) < len(hand):
            true = view.held(rank)
        passes = trick.passes == "when void" or (trick.passes != "never" and view.pile > 3)
        if passes and options.can_pass and not true:
            return Pass(view.seat)
        cards = true if len(true) == len(hand) else self._cards(view, rank, true)
        cards = cards[: options.max_cards or None]
        return Play(view.seat, cards, rank, len(cards))

    def _cards(self, view, rank, true):
        trick, spare = self.trick, self._spare_cards(view, rank)
        now = {
            "always": True,
            "small pile": view.pile <= 3,
            "big pile": view.pile >= 8,
            "short hand": len(view.hand) <= 6,
            "late": view.plays > 60,
        }[trick.when]
        if not now or trick.lies == "forced":
            return (true or spare[:1])[: 1 if trick.when == "late" else None]
        if trick.lies == "cover":
            return spare[: max(1, len(true))] if len(spare) > len(true) else true or spare[:1]
        totals = {"one": len(true) + 1, "two": 2, "three": 3, "four": 4, "all": len(view.hand)}
        # A last play is sure to be called, so one card stays.
        extra = min(totals[trick.lies] - len(true), len(spare) - 1)
        return (*true, *spare[: max(0, extra)]) or spare[:1]

    def _spare_cards(self, view, rank):
        """The least wanted first: those that come round last, or else the lone and the distant."""
        ahead = ranks_ahead(view.rules, view.copies, rank, len(view.seats_in))

        def wanted(card):
            if one_way(view.rules):
                return -(ahead.index(card.rank) if card.rank in ahead else len(ahead))
            return len(view.held(card.rank)), -min((card.rank - rank) % 13, (rank - card.rank) % 13)

        spare = (card for card in view.hand if card.rank != rank and not card.is_joker)
        return tuple(sorted(spare, key=wanted))

    def wants_call(self, view):
        calls, claim = self.trick.calls, view.phase
        if calls == "never":
            return False
        if calls == "remembered":
            return super().wants_call(view) or self.adviser.known(view).disproves(view, claim)
        return super().wants_call(view) or (
            calls == "always"
            or (calls == "small pile" and view.pile <= 3)
            or (calls.startswith("down to") and view.counts[claim.seat] <= int(calls[-1]))
            or (calls.endswith("or more") and claim.count >= int(calls[0]))
        )
