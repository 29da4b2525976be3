"""A stored game's summary, read without replaying it."""

from typing import Any

from bsgame.core import PRESETS, InputError, Over
from bsgame.core.engine import State, view
from bsgame.core.parsing import read_switch
from bsgame.model.outing import Leg
from bsgame.model.places import final_places
from bsgame.model.record import final_state
from bsgame.model.summary import GameSummary, rules_label
from bsgame.storage.decoding import as_count, as_list, as_object, needed, optional_text
from bsgame.storage.record_file import parse_record, read_seat, record_document
from bsgame.storage.table_file import table_from
from bsgame.storage.values import read_value


def progress(state: State, saved: int) -> dict[str, Any]:
    """A stored record's `progress`: all that its summary would need a replay to learn."""
    public = view(state, None)
    return {
        "saved": saved,
        "plays": public.last_claim.number if public.last_claim else 0,
        "places": list(final_places(public)),
        "finished": isinstance(public.phase, Over),
        "drawn": public.phase == Over(drawn=True),
    }


def parse_summary(game_id: str, data: bytes) -> GameSummary:
    document = record_document(data)
    try:
        return _summary(game_id, document, as_object("progress", document.get("progress")))
    except InputError:
        return _summary(game_id, document, progress(final_state(parse_record(data)), saved=0))


def _summary(game_id: str, document: dict[str, Any], noted: dict[str, Any]) -> GameSummary:
    table = table_from(document)
    places = as_list("places", needed(noted, "places"))
    abandoned = read_switch("abandoned", document.get("abandoned") or False)
    return GameSummary(
        id=game_id,
        started=optional_text(document, "started"),
        players=table.seats,
        places=tuple(read_seat("places", seat, len(table.seats)) for seat in places),
        drawn=read_switch("drawn", needed(noted, "drawn")),
        finished=read_switch("finished", needed(noted, "finished")) or abandoned,
        plays=as_count("plays", needed(noted, "plays")),
        helped=read_switch("helped", document.get("helped") or False),
        rules=rules_label(table.rules),
        ladder=table.ladder,
        saved=as_count("saved", needed(noted, "saved")),
        practice=read_switch("practice", document.get("practice") or False),
        house_rules=None if table.rules in PRESETS.values() else table.rules,
        own_id=optional_text(document, "id"),
        abandoned=abandoned,
        leg=read_value("leg", document.get("leg"), Leg | None),
    )
