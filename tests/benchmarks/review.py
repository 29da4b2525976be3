"""How the review and the list of past games scale, from opening to the first frame.

python -m tests.benchmarks.review
"""

import os
import tempfile
from dataclasses import replace
from math import inf
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from bsgame.review.remarks import Remarks
from bsgame.review.timeline import timeline_of
from bsgame.storage.store import Store
from bsgame.ui.screens.review.history import HistoryScene
from bsgame.ui.screens.review.scene import ReviewScene
from bsgame.ui.screens.table.start import sit_down
from tests.benchmarks.loading import compare, long_game, with_past_games
from tests.ui.rig import open_app


def drawn_after(actions):
    """A finished game of that length: the play limit ends it."""
    game = long_game(actions)
    rules = replace(game.table.rules, play_limit=actions // 2)
    return replace(game, table=replace(game.table, rules=rules))


def main(scratch):
    os.environ["BSGAME_HOME"] = str(scratch / "home")
    driver = open_app(reduced_motion=True)
    app = driver.app

    def show(scene):
        app.push(scene)
        driver.step()
        app.pop()

    def history(folder):
        app.store = Store(folder)
        show(HistoryScene(app, sit_down))

    def verdict(timeline):
        Remarks(timeline, 0).work_for(inf)

    games = drawn_after(300), drawn_after(3000)
    compare(
        "Review, 300 / 3,000 actions",
        lambda game: show(ReviewScene(app, game, sit_down)),
        *games,
        15,
    )
    compare("The verdict, 300 / 3,000 actions", verdict, *map(timeline_of, games), 5)
    folders = [with_past_games(scratch / str(count), count) for count in (20, 2000)]
    compare("Past games, 20 / 2,000", history, *folders)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
