"""What a hand is worth, given the ranks that are coming to it."""

from dataclasses import dataclass
from math import log, sqrt

from bsgame.bots.reasoning.holding import WILD, Holding
from bsgame.bots.reasoning.outlook import Outlook
from bsgame.bots.reasoning.truce import NEARLY_OUT
from bsgame.bots.reasoning.weights import Weights
from bsgame.core.view import SET_SIZE

# A chance to go out falls with the cube of the turns that it takes.
_STEEPNESS = 3


@dataclass(slots=True)
class Setting:
    """What the rules make of a hand: the `copies` of a rank, and the `most` cards of one claim."""

    copies: float
    most: float
    discarding: bool


@dataclass(slots=True)
class Risks:
    """What lying costs one player at this table.

    `forced` is, by rank, the chance of being called on a turn with none to play, and `padded` the
    chance of a call on a play with a spare card in it. `room` is, by rank, the largest claim that
    no other hand can disprove. `shy` is how loath the player has been to pad.
    """

    forced: list[float]
    padded: float
    room: list[float]
    shy: float
    in_truce: bool


@dataclass(slots=True)
class Worth:
    """`leaving` is the chance to go out on the next turn. Failing that, the hand's strength is the
    exponential of `score`, less `exposure` times what is at stake in the pile.

    `pace` is the odds that its plan beats a usual table.
    """

    leaving: float
    score: float
    exposure: float
    pace: float = 0.0


def appraise(hand: Holding, ahead: Outlook, risks: Risks, setting: Setting, w: Weights) -> Worth:
    """A hand is as good as it is short, of few ranks, and near the ranks due."""
    sets = 0.0
    if setting.discarding:
        hand, sets = _less_sets(hand)
    counts, voids, size = hand.counts, hand.voids, hand.size
    if size < 0.5:
        return Worth(1.0, 0.0, 0.0)
    ranks = near = far = heaped = exposed = anchor = 0.0
    none_further, distances, forced, most = 1.0, ahead.distance, risks.forced, setting.most
    for rank in ahead.furthest_first:
        void, distance = voids[rank], distances[rank]
        nearness = (1.0 - distance) * (1.0 - distance)
        exposed += void * forced[rank] * (0.2 + nearness)
        if void < 1.0:
            held, count = 1.0 - void, counts[rank]
            ranks += held + count / most - 1.0 if count > most else held
            near += held * nearness
            anchor += count * nearness
            far += none_further * held * distance
            none_further *= void
            heaped += count * count
    true = caught = leaving = 0.0
    for chance, due in ahead.next_turn:
        void = safest = 1.0
        for rank in due:
            void *= voids[rank]
            if forced[rank] < safest:
                safest = forced[rank]
        true += chance * (1.0 - void)
        caught += chance * void * safest * voids[WILD]
    if size <= most and size < max(counts) + counts[WILD] + 2.0:
        finishes = _finishes(hand)
        for chance, due in ahead.next_turn:
            finish = 0.0
            for rank in due:
                finish += finishes[rank]
            leaving += chance * finish if finish < 1.0 else chance
    leaving /= 1 + w.upset * ahead.wait
    jokers = counts[WILD]
    length, few = log(1 + size - jokers), 1 / (1 + ranks)
    score = (
        -w.ranks * log(1 + ranks)
        - (w.cards + w.cards_watched * risks.padded) * length
        - w.bulk * sqrt(size / setting.copies)
        + w.heaped * heaped / (size * setting.copies)
        + w.true_next_late * few * true
        + w.near * near * few
        + w.anchor * anchor / size * few
        - w.far * far
        - w.exposed * exposed / 4
        + (w.lead + w.lead_late * few) * ahead.lead
        - (w.wait + w.wait_late * few) * ahead.wait
        + (w.joker + w.joker_late * few) * sqrt(max(0.0, jokers))
        + w.set_kept * min(1.0, sets)
    )
    if risks.in_truce:
        # Lies are free until the last few cards, so it is those that must fit the ranks due.
        score += w.truce_anchor * 2 * min(anchor / min(size, NEARLY_OUT + 1.0), 1.0)
        if size > NEARLY_OUT + 1:
            caught = 0.0
    return Worth(leaving, score, w.cornered * caught + w.pile_late * few)


def planned(hand: Holding, ahead: Outlook, risks: Risks, threat: float, w: Weights) -> float:
    """The chance to beat `threat`, when the ranks come in a fixed order.

    Try each turn foreseen as the last. That play is sure to be called, so it must be true, and the
    cards that no earlier turn takes must go in forced lies or as padding.
    """
    counts, voids, left = hand.counts, hand.voids, hand.size
    jokers = counts[WILD]
    padding = w.padding + w.padding_watched * risks.padded + w.padding_shy * risks.shy
    second_way = min(1.0, w.second_way)
    best = forced_lies = danger = places = 0.0
    for turn in range(min(len(ahead.ranks), int(left + 0.5))):
        rank = ahead.ranks[turn]
        void, count = voids[rank], counts[rank]
        if (can_end := 1 - void * voids[WILD]) > 0.02:
            spare = left - (count + jokers) / can_end - forced_lies
            if not turn:
                safe = max(0.0, min(1.0, 1 - spare))
            elif spare > 0:
                shedding = spare * (
                    padding * (1 + w.haste * spare / turn) + w.cramming * spare / places
                )
                safe = (1 + (danger + shedding) / w.recovery) ** -w.recovery
            else:
                safe = (1 + (danger - spare * w.splitting) / w.recovery) ** -w.recovery
            turns = turn + ahead.wait + w.last_turn
            chance = safe / (1 + threat * turns**_STEEPNESS)
            low, high = (chance, best) if chance < best else (best, chance)
            best += can_end * (high - best + second_way * low * (1 - high))
        left -= count
        forced_lies += void
        room = risks.room[rank] - count - void
        places += 0.2 + (room if room > 0.0 else 0.0)
        caught = risks.forced[rank]
        danger += void * (w.forced + w.forced_watched * caught / (1.2 - caught))
    return best


def _finishes(hand: Holding) -> list[float]:
    """By rank, the chance that the whole hand is a true claim of it."""
    counts, voids, size = hand.counts, hand.voids, hand.size
    surest = second = 1.0
    for void in voids[:WILD]:
        if void < second:
            surest, second = (void, surest) if void < surest else (surest, void)
    finishes = [0.0] * WILD
    for rank in range(WILD):
        if (share := (counts[rank] + counts[WILD]) / size) > 0.0:
            no_other = second if voids[rank] == surest else surest
            finishes[rank] = min(share**size, no_other)
    return finishes


def _less_sets(hand: Holding) -> tuple[Holding, float]:
    """Sets of four cost no turn, and one kept to the end goes out beyond any call."""
    counts, voids, size = hand.counts, hand.voids, hand.size
    sets = 0.0
    for rank in range(WILD):
        if (count := counts[rank]) > SET_SIZE - 1.0:
            whole, rest = divmod(count + 1e-6, SET_SIZE)
            found = whole + max(0.0, rest - (SET_SIZE - 1)) ** 2
            if not sets:
                counts, voids = counts.copy(), voids.copy()
            counts[rank] = max(0.0, count - SET_SIZE * found)
            if count < SET_SIZE + 0.5:
                voids[rank] = min(1.0, voids[rank] + found)
            sets += found + 1e-12
    return Holding(counts, voids, size - SET_SIZE * sets) if sets else hand, sets
