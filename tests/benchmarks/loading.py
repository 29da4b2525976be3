"""How storage scales with the length of a game and the number of past games.

python -m tests.benchmarks.loading
"""

import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from bsgame.bots.simulation.report import percentile
from bsgame.core import Call, Claim, Play, Rules, Stand, deal_cards
from bsgame.core.engine import new_game, view
from bsgame.model.record import new_record
from bsgame.model.table import Table
from bsgame.storage.record_file import parse_record, record_to_json
from bsgame.storage.store import Store
from tests.games import after
from tests.storage.records import SEATS, extended, random_record, won

PAGE = 10


def long_game(actions):
    """Four seats lay one card at a time, and every last card is a lie that is called."""
    rng, rules = Random(0), Rules(play_limit=0)
    deal = deal_cards(rules, 4, 0, rng)
    state, moves = new_game(rules, deal), []
    while len(moves) < actions:
        phase = state.phase
        hand = view(state, phase.seat).hand
        if isinstance(phase, Claim):
            called = len(hand) < 6 or rng.random() < 0.2
            moves.append(Call((phase.seat + 1) % 4) if called else Stand())
        else:
            lie = next(card for card in hand if card.rank not in phase.ranks)
            moves.append(Play(phase.seat, (lie,), phase.ranks[0], 1))
        state = after(state, moves[-1])
    return extended(new_record(Table(SEATS * 2, rules), deal), *moves)


def milliseconds(job, *arguments):
    start = time.perf_counter()
    job(*arguments)
    return (time.perf_counter() - start) * 1000


def compare(label, job, small, large, runs=41):
    """Medians of runs taken in turn, so that a busy machine slows both alike."""
    pairs = [(milliseconds(job, small), milliseconds(job, large)) for _ in range(runs)]
    few, many = map(median, zip(*pairs, strict=True))
    print(f"{label:<42}{few:7.2f} ms {many:7.2f} ms  x{many / few:.1f}")


def with_past_games(folder, games):
    store, records = Store(folder), [random_record(seed, Rules(), 4) for seed in range(PAGE)]
    for record in records:
        store.finish_game(record)
    originals = sorted(folder.glob("games/*.json"))
    for number in range(PAGE, games):
        text, game_id = originals[number % PAGE].read_text("utf-8"), f"{number:016x}"
        copy = folder / "games" / f"{number + 1:07}-{game_id}.json"
        copy.write_text(text.replace(records[number % PAGE].id, game_id), "utf-8")
    store.statistics()
    store.save_game(left := long_game(100))
    store.release(left.id)
    store.flush()
    return folder


def title(folder):
    store = Store(folder)
    return store.load_settings(), store.load_last_table(), store.unfinished()


def history(folder):
    store = Store(folder)
    return store.past_count(), store.past_games(0, PAGE)


def filing(folder):
    Store(folder).finish_game(won())


def autosave(folder, whole):
    store = Store(folder)
    records = (replace(whole, actions=whole.actions[:done]) for done in range(len(whole.actions)))
    times = [milliseconds(store.save_game, record) for record in records]
    store.flush()
    for actions in (300, 3000):
        near = times[actions - 200 : actions]
        label = f"Autosave, near action {actions:,}"
        print(f"{label:<42}median {median(near):.2f} ms, p99 {percentile(near, 99):.2f} ms")


def main():
    short, long = long_game(300), long_game(3000)
    compare("Load 300 / 3,000 actions", parse_record, record_to_json(short), record_to_json(long))
    with tempfile.TemporaryDirectory() as scratch:
        autosave(Path(scratch, "playing"), long)
        folders = [with_past_games(Path(scratch, str(games)), games) for games in (20, 2000)]
        compare("Title, 20 / 2,000 past games", title, *folders)
        compare("History page, 20 / 2,000 past games", history, *folders)
        compare("Statistics, 20 / 2,000 past games", lambda at: Store(at).statistics(), *folders)
        compare("Filing a result, 20 / 2,000 past games", filing, *folders, runs=9)
        Store(scratch).flush()


if __name__ == "__main__":
    main()
