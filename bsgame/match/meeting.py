"""What the characters bring to a game: the tells that they show, and what they remember."""

from dataclasses import replace

from bsgame.match.game import stream
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.impressions import Recollection
from bsgame.model.notebook import Case
from bsgame.model.record import Record
from bsgame.model.statistics import Statistics
from bsgame.model.table import host_of
from bsgame.model.tells import draw_tell
from bsgame.storage.store import Store


def acquainted(record: Record, store: Store) -> Record:
    """It all goes in the record, so that a resumed game is the same whatever happened since."""
    seats, host = record.table.seats, host_of(record.table.seats)
    known = {tell.character for tell in record.tells}
    seated = dict.fromkeys(player.bot for player in seats)
    strangers = [who for who in seated if who and who in CHARACTER_IDS and who not in known]
    if not (strangers and host and record.table.options.tells):
        return record
    casebook = store.casebook(host.person_id)
    statistics = store.statistics_if_counted() or Statistics()
    if unmet := [who for who in strangers if who not in casebook.cases]:
        rng = stream(record.id if record.seed is None else record.seed, f"tells for {host.name}")
        casebook.cases |= {who: Case(draw_tell(who, rng)) for who in unmet}
        store.save_casebook(host.person_id, casebook)
    recollections = (
        Recollection(who, seat, statistics.of(player).impressions[who])
        for seat, player in enumerate(seats)
        for who in strangers
        if player.is_human and who in statistics.of(player).impressions
    )
    return replace(
        record,
        tells=(*record.tells, *(casebook.cases[who].tell for who in strangers)),
        recollections=(*record.recollections, *recollections),
    )
