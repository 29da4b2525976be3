"""The game record in JSON. Reading one replays it, and runs nothing that it names."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar, assert_never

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
    Sign,
    Stand,
    Stop,
    Tempo,
)
from bsgame.core.cards import PACK
from bsgame.core.parsing import read_choice, read_count
from bsgame.core.rules import MAX_CARDS
from bsgame.model.record import Record, final_state
from bsgame.storage.decoding import (
    MAX_JSON_BYTES,
    NotUnderstoodError,
    as_count,
    as_list,
    as_object,
    needed,
    read_json,
    read_named_file,
)
from bsgame.storage.table_file import json_lines, table_fields, table_from
from bsgame.storage.values import read_fields, written_fields
from bsgame.text import file_faults as words

RECORD_FORMAT = 1

_Word = TypeVar("_Word", bound=str)

_PARTS = ("table", "deal", "actions")
_KINDS = {kind.__name__.lower(): kind for kind in (Play, Call, Stand, Pass, Discard, Open, Stop)}
_CARDS = {str(card): card for card in PACK}


def read_record(path: str | Path) -> Record:
    """Raises `InputError` with the file's name and the cause."""
    return read_named_file(path, MAX_JSON_BYTES, parse_record)


def record_document(data: bytes | str) -> dict[str, Any]:
    return read_json(data, RECORD_FORMAT)


def parse_record(data: bytes | str) -> Record:
    document = record_document(data)
    table = table_from(document)
    seats = len(table.seats)
    if document.get("dealer") is not None:
        read_seat("dealer", document["dealer"], seats)
    actions = as_list("actions", document.get("actions", []))
    record = Record(
        table=table,
        deal=_deal(as_object("deal", needed(document, "deal")), seats),
        actions=tuple(_numbered_action(*numbered) for numbered in enumerate(actions, 1)),
        **read_fields(Record, document, but=_PARTS),
    )
    final_state(record)
    return record


def record_to_json(record: Record) -> str:
    return joined(
        json_lines(opening_fields(record)), map(json.dumps, map(action_fields, record.actions))
    )


def joined(opening: str, actions: Iterable[str]) -> str:
    """A whole record, from parts that an autosave encodes only once."""
    lines = ",\n  ".join(actions)
    return f'{{{opening},\n "actions": [\n  {lines}]}}\n'


def opening_fields(record: Record) -> dict[str, Any]:
    return {
        "format": RECORD_FORMAT,
        **written_fields(record, but=_PARTS),
        **table_fields(record.table),
        "deal": {"hands": [_names(hand) for hand in record.deal.hands], "first": record.deal.first},
    }


def action_fields(action: Action) -> dict[str, Any]:
    fields: dict[str, Any] = {"do": type(action).__name__.lower()}
    match action:
        case Play(seat, cards, rank, count, manner, tempo, signs):
            fields.update(seat=seat, cards=_names(cards), rank=rank.symbol, count=count)
            fields["manner"] = None if manner == Manner.PLAIN else manner
            fields["tempo"] = None if tempo == Tempo.STEADY else tempo
            fields["signs"] = list(signs) or None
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
    return _without_none(fields)


def _without_none(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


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
        return _action(_without_none(as_object(words.AN_ACTION(), value)))
    except InputError as error:
        raise type(error)(words.IN_ACTION(number=number, fault=error)) from None


def _action(fields: dict[str, Any]) -> Action:
    word = needed(fields, "do")
    kind = _KINDS[word if isinstance(word, str) and word in _KINDS else _word("do", word, _KINDS)]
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
        _word("manner", fields["manner"], Manner) if "manner" in fields else Manner.PLAIN,
        _word("tempo", fields["tempo"], Tempo) if "tempo" in fields else Tempo.STEADY,
        _signs(fields.get("signs", [])),
    )


def _signs(value: object) -> tuple[Sign, ...]:
    return tuple(dict.fromkeys([_word("signs", sign, Sign) for sign in as_list("signs", value)]))


def _word(key: str, value: object, choices: Iterable[_Word]) -> _Word:
    try:
        return read_choice(key, value, choices)
    except InputError as error:
        raise NotUnderstoodError(str(error)) from None
