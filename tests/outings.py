"""Evenings and nights at any stage, from games that take a moment to play."""

from dataclasses import replace

from bsgame.core import Call, Deal, Rules, Stand
from bsgame.match.outings import begin_evening, begin_night, progress
from bsgame.model.doors import STAKES
from bsgame.model.outing import Gift
from tests.games import cards, play

_SPARE = cards("5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S 10C 10D 10H 10S")


def settled(record, places):
    """`record`, dealt afresh and played out so that its seats finish in the order of `places`.

    The winner's one play is a lie that stands.
    """
    hands = {seat: _SPARE[place : 2 * place + 1] for place, seat in enumerate(places)}
    rules = Rules(packs=4)
    deal = Deal(tuple(hands[seat] for seat in sorted(hands)), places[0])
    actions = (play(places[0], "5C", "2"), Stand())
    return replace(record, table=replace(record.table, rules=rules), deal=deal, actions=actions)


def placed(record, place):
    """With seat 0 in that place, from 1, or with -1 last."""
    others = list(range(1, len(record.table.seats)))
    others.insert(len(others) if place < 0 else place - 1, 0)
    return settled(record, others)


def wronging(record, seat):
    """Seat 0 wins, after `seat` has called its true play and picked up three cards."""
    won = placed(record, 1)
    hands = (cards("2C 2D 2H KC"), *(hand + cards("KD") for hand in won.deal.hands[1:]))
    actions = [play(0, "2C 2D 2H", "2"), Call(seat)]
    for other in range(1, len(hands)):
        actions += [play(other, "KD", str(other + 2)), Stand()]
    actions += [play(0, "KC", str(len(hands) + 2)), Stand()]
    return replace(won, deal=Deal(hands, 0), actions=tuple(actions))


def night_after(store, places, seed=7, gift=Gift.STARE, finish=placed):
    """The higher door each time. Every win but the last has been paid for with `gift`."""
    outing = begin_night(store, seed)
    for place in places:
        night = progress(store, outing).night
        if night.favours:
            favour = min(night.favours, key=lambda favour: favour.gift != gift)
            store.save_outing(night.outing.granted(favour))
            night = progress(store, outing).night
        door = max(night.doors, key=lambda door: STAKES[door.level])
        store.finish_game(finish(night.deal(door), place))
    return progress(store, outing)


def evening_after(store, table, length, games, finish=settled):
    """`games` are the places in each."""
    record = begin_evening(store, store.enrol(table), length, seed=1)
    outing = store.outing_of(record.id)
    for places in games:
        now = progress(store, outing)
        store.finish_game(finish(now.deal(now.table), places))
    return progress(store, outing)
