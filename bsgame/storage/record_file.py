"""The game record in JSON. Reading one replays it, and runs nothing that it names."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, assert_never

from bsgame.core import (
    Action,
    Call,
    Card,
    Deal,
    Discard,
    InputError,
    Manner,
    Open,
    Pass,
    Play,
    Rank,
    Stand,
    Stop,
    Tempo,
)
from bsgame.core.cards import PACK
from bsgame.core.parsing import read_choice, read_count, read_switch
from bsgame.core.rules import MAX_CARDS
from bsgame.model.record import Record, final_state
from bsgame.storage.decoding import (
    FORMAT,
    MAX_JSON_BYTES,
    as_count,
    as_list,
    as_object,
    needed,
    optional_text,
    read_json,
    read_named_file,
)
from bsgame.storage.table_file import json_lines, table_fields, table_from, without_none
from bsgame.text import file_faults as words

MAX_ACTIONS = 50_000

_KINDS = {kind.__name__.lower(): kind for kind in (Play, Call, Stand, Pass, Discard, Open, Stop)}
_CARDS = {str(card): card for card in PACK}


def read_record(path: str | Path) -> Record:
    """Raises `InputError` with the file's name and the cause."""
    return read_named_file(path, MAX_JSON_BYTES, parse_record)


def parse_record(data: bytes | str) -> Record:
    document = read_json(data)
    table = table_from(document)
    seats = len(table.seats)
    dealer = document.get("dealer")
    actions = as_list("actions", document.get("actions", []))
    if len(actions) > MAX_ACTIONS:
        raise InputError(words.TOO_MANY_ACTIONS(count=len(actions), limit=MAX_ACTIONS))
    record = Record(
        table=table,
        deal=_deal(as_object("deal", needed(document, "deal")), seats),
        actions=tuple(_numbered_action(*numbered) for numbered in enumerate(actions, 1)),
        id=optional_text(document, "id"),
        started=optional_text(document, "started"),
        dealer=None if dealer is None else read_seat("dealer", dealer, seats),
        helped=read_switch("helped", document.get("helped", False)),
        practice=read_switch("practice", document.get("practice", False)),
    )
    final_state(record)
    return record


def record_to_json(record: Record) -> str:
    return joined(opening_json(record), map(action_json, record.actions))


def joined(opening: str, actions: Iterable[str]) -> str:
    """A whole record, from parts that an autosave encodes only once."""
    lines = ",\n  ".join(actions)
    return f'{{{opening},\n "actions": [\n  {lines}]}}\n'


def opening_json(record: Record) -> str:
    hands = [_names(hand) for hand in record.deal.hands]
    document = {
        "format": FORMAT,
        "id": record.id,
        "started": record.started,
        **table_fields(record.table),
        "dealer": record.dealer,
        "helped": record.helped or None,
        "practice": record.practice or None,
        "deal": {"hands": hands, "first": record.deal.first},
    }
    return json_lines(without_none(document))


def action_json(action: Action) -> str:
    fields: dict[str, Any] = {"do": type(action).__name__.lower()}
    match action:
        case Play(seat, cards, rank, count, manner, tempo):
            fields.update(seat=seat, cards=_names(cards), rank=rank.symbol, count=count)
            fields["manner"] = None if manner == Manner.PLAIN else manner
            fields["tempo"] = None if tempo == Tempo.STEADY else tempo
        case Discard(seat, rank, cards):
            fields.update(seat=seat, rank=rank.symbol, cards=cards and _names(cards))
        case Call(seat, claim):
            fields.update(seat=seat, claim=claim)
        case Pass(seat):
            fields.update(seat=seat)
        case Stand() | Open() | Stop():
            pass
        case _:
            assert_never(action)
    return json.dumps(without_none(fields))


def _names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def read_seat(key: str, value: object, seats: int) -> int:
    return read_count(key, value, range(seats), words.A_SEAT(last=seats - 1))


def _cards(key: str, value: object) -> tuple[Card, ...]:
    names = as_list(key, value)
    if len(names) > MAX_CARDS:
        raise InputError(words.TOO_MANY_CARDS(key=key, count=len(names), limit=MAX_CARDS))
    return tuple(
        [(isinstance(name, str) and _CARDS.get(name)) or Card.parse(name) for name in names]
    )


def _deal(deal: dict[str, Any], seats: int) -> Deal:
    try:
        hands = as_list("hands", needed(deal, "hands"))
        if len(hands) != seats:
            raise InputError(words.HANDS_AND_SEATS(len(hands), seats=seats))
        return Deal(
            tuple(_cards(words.HAND(seat=seat), hand) for seat, hand in enumerate(hands)),
            read_seat("first", needed(deal, "first"), seats),
        )
    except InputError as error:
        raise InputError(words.IN_DEAL(fault=error)) from None


def _numbered_action(number: int, value: object) -> Action:
    try:
        return _action(without_none(as_object(words.AN_ACTION(), value)))
    except InputError as error:
        raise InputError(words.IN_ACTION(number=number, fault=error)) from None


def _action(fields: dict[str, Any]) -> Action:
    word = needed(fields, "do")
    kind = _KINDS[
        word if isinstance(word, str) and word in _KINDS else read_choice("do", word, _KINDS)
    ]
    if kind in (Stand, Open, Stop):
        bare: Action = kind()
        return bare
    seat = as_count("seat", needed(fields, "seat"))
    if kind is Pass:
        return Pass(seat)
    if kind is Call:
        return Call(seat, as_count("claim", fields["claim"]) if "claim" in fields else None)
    rank = Rank.parse(needed(fields, "rank"))
    if kind is Discard:
        return Discard(seat, rank, _cards("cards", fields["cards"]) if "cards" in fields else None)
    return Play(
        seat,
        _cards("cards", needed(fields, "cards")),
        rank,
        as_count("count", needed(fields, "count")),
        read_choice("manner", fields["manner"], Manner) if "manner" in fields else Manner.PLAIN,
        read_choice("tempo", fields["tempo"], Tempo) if "tempo" in fields else Tempo.STEADY,
    )
