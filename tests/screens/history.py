from dataclasses import replace

from bsgame.core import PRESETS, Rules
from bsgame.ui.screens.review.history import HistoryScene
from bsgame.ui.screens.statistics.scene import StatisticsScene
from bsgame.ui.screens.table.start import sit_down
from tests.review.records import cut_short, played_record, with_long_names
from tests.ui.rig import open_app


def past_games(app):
    return HistoryScene(app, sit_down)


def showing(size, scene, *clicks):
    driver = open_app(size, reduced_motion=True)
    driver.app.push(scene(driver.app))
    for click in clicks:
        driver.click(click)
    driver.wait()
    return driver


def shots(size):
    yield "empty", showing(size, past_games)
    yield "statistics-empty", showing(size, StatisticsScene)
    driver = showing(size, StatisticsScene, "tab.1")
    yield "notebook-empty", driver
    store = driver.app.store
    store.finish_game(played_record(99))
    yield "statistics-first", showing(size, StatisticsScene)
    for seed in range(20):
        seats, rules = (4, 3, 2, 4, 6)[seed % 5], list(PRESETS.values())[seed % 3]
        record = played_record(seed, seats, rules, level=("easy", "medium", "hard")[seed % 3])
        table = replace(record.table, ladder="first" if seed % 3 == 0 else None)
        store.finish_game(replace(record, table=table, helped=seed % 2 == 0))
    store.save_game(given_up := cut_short(played_record(41), 20))
    store.abandon(given_up.id)
    store.finish_game(replace(played_record(30), practice=True, helped=True))
    store.save_game(unfinished := cut_short(played_record(40, 5), 30))
    store.release(unfinished.id)
    yield "typical", showing(size, past_games)
    yield "statistics", showing(size, StatisticsScene)
    yield "notebook", showing(size, StatisticsScene, "tab.1")
    crowd = with_long_names(played_record(3, 10, Rules(packs=2), humans=2))
    store.finish_game(crowd)
    store.finish_game(replace(crowd, id="again", practice=True, helped=True))
    store.finish_game(replace(played_record(4, 10, Rules(play_limit=5)), started="soon"))
    store.finish_game(played_record(5, 3, level="master"))
    yield "crowded", showing(size, past_games)
    yield "statistics-played", showing(size, StatisticsScene, "person.0")
    yield "statistics-crowded", showing(size, StatisticsScene, "person.1")
    page = ("person.0", "tab.1", "page.minerva")
    yield "notebook-played", showing(size, StatisticsScene, *page)
