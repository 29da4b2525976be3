"""Cheap tricks, which should get nowhere against masters. Each is the planner with one change."""

from bsgame.bots.baselines import Planner


class AlwaysCall(Planner):
    def wants_call(self, view):
        return True


class NeverCall(Planner):
    def wants_call(self, view):
        return False


class DumpFour(Planner):
    def cards_for(self, view, rank):
        others = [card for card in view.hand if card.rank != rank]
        self.rng.shuffle(others)
        return (*view.held(rank), *others)[:4]


class DumpAll(Planner):
    def cards_for(self, view, rank):
        return view.hand
