"""Tables set up for tests and screenshots, and a person who plays at them by input events."""

from dataclasses import replace
from random import Random

from bsgame.bots.baselines import BASELINES
from bsgame.core import Rules
from bsgame.match.game import deal_record
from bsgame.match.match import Match
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.record import Record
from bsgame.model.table import TableOptions, table_of
from bsgame.ui.screens.table.start import show_match


class Puppet:
    """Makes the moves that it is given, then plays honestly. Calls the claims listed."""

    def __init__(self, *moves, calls=(), jumps=False):
        self.moves, self.calls, self.jumps = list(moves), set(calls), jumps

    def take_turn(self, view):
        self.moves = [
            move for move in self.moves if set(getattr(move, "cards", None) or ()) <= set(view.hand)
        ]
        if self.moves and view.refusal(self.moves[0]) is None:
            return self.moves.pop(0)
        return BASELINES["honest"](Random(0)).take_turn(view)

    def wants_call(self, view):
        return view.phase.number in self.calls

    def wants_jump(self, view):
        return self.jumps


def table_for(seats, humans=1, rules=None, names=(), **options):
    """The humans sit first."""
    cast = [None] * humans + list(CHARACTER_IDS[: seats - humans])
    table = table_of(cast, "medium", rules or Rules(), Random(0))
    named = [replace(p, name=name) for p, name in zip(table.seats, names, strict=False)]
    return replace(
        table, seats=(*named, *table.seats[len(named) :]), options=TableOptions(**options)
    )


def sit(driver, table, deal=None, actions=(), bots=None, seed=1):
    """Open `table` at a position. With `bots`, even {}, every bot not listed is a plain Puppet."""
    app = driver.app
    record = Record(table, deal, tuple(actions)) if deal else deal_record(table, seed)
    if bots is not None:
        bots = {seat: bots.get(seat) or Puppet() for seat in range(len(table.seats))}
    show_match(app, Match(record, app.store, app.settings, seed, bots), seed)
    scene = app.scene
    driver.step()
    return scene


def pick(driver, cards):
    for index, card in enumerate(cards):
        own, stack = f"card.{card}.{cards[:index].count(card)}", f"card.{card}.0"
        driver.click(own if driver.has(own) else stack)


def until(driver, name):
    driver.wait_until(lambda: driver.has(name))


def ask_for_help(driver, tool="tool.hint"):
    driver.click(tool)
    if driver.has("answer.0"):
        driver.click("answer.0")


def open_hand(driver):
    """Turn down any look that is offered first."""
    until(driver, "lift")
    while driver.has("decline"):
        driver.click("decline")
        until(driver, "lift")
    driver.click("lift")


def until_motion(driver, kind, progress=0.5):
    """Stop that far through the next beat with this kind of motion."""
    playback, usual = driver.app.scene.playback, driver.frame_seconds
    driver.frame_seconds = 0.04
    driver.wait_until(
        lambda: (
            playback.beat
            and isinstance(playback.beat.motion, kind)
            and playback.progress >= progress
        )
    )
    driver.frame_seconds = usual


def settle(driver):
    """Draw frames, with no time passing, until every picture has been painted."""
    unchanged = 0
    # A picture can take a few frames to paint.
    while unchanged < 4:
        before = driver.app.frame.sprites
        driver.app.redraw()
        driver.step()
        unchanged = unchanged + 1 if driver.app.frame.sprites == before else 0
