"""Checks, after every frame at a table, that no card is lost and no hand is seen by others."""

from collections import Counter

import pygame

from bsgame.core import Called
from bsgame.text.hot_seat import OVER_TO
from bsgame.ui.screens.table.hot_seat.curtain import HOLD_SECONDS
from bsgame.ui.screens.table.log import LogScene
from bsgame.ui.screens.table.scene import TableScene


class Watcher:
    def __init__(self, driver):
        self.driver = driver
        self.private_frames = 0
        self._owner = None
        self._curtain_names = []
        self._audited = None
        # By key or button: since when it has been down, as the events themselves say.
        self._down = {}
        handle = driver.app.input.handle
        driver.app.input.handle = lambda event: (self._note(event), handle(event))
        driver.after_frame = self.check

    def _note(self, event):
        source = (*(getattr(event, part, None) for part in ("key", "button", "instance_id")),)
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN):
            self._down.setdefault(source, self.driver.app.now)
        elif event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP, pygame.CONTROLLERBUTTONUP):
            self._down.pop(source, None)

    def _was_held(self):
        app = self.driver.app
        longest = max((app.now - since for since in self._down.values()), default=0)
        return app.settings.two_presses or longest >= HOLD_SECONDS - 1e-6

    def check(self):
        app = self.driver.app
        bottom = next(scene for scene in reversed(app.scenes) if not scene.overlay)
        if not isinstance(bottom, TableScene):
            self._owner, self._curtain_names = None, []
            return
        state = bottom.match._game._state
        if state is not self._audited:
            self._audited = state
            everywhere = [*sum(state.hands, ()), *state.pile, *state.aside, *state.discarded]
            assert tuple(sorted(everywhere)) == state.rules.deck()
        if bottom.match.shared and (app.scene is bottom or not bottom.match.finished):
            self._check_privacy(bottom, state)

    def _check_privacy(self, table, state):
        app, viewer = self.driver.app, table.match.view.seat
        if viewer is not None:
            assert app.scene is table, "a hand shows under a menu"
            assert app.has_focus, "a hand shows in a window that has lost the focus"
            if viewer != self._owner:
                assert OVER_TO(name=table.cast[viewer].name) in self._curtain_names, "no curtain"
                assert self._was_held(), "a hand opened to less than a whole hold"
            self.private_frames += 1
        self._owner = viewer
        self._curtain_names = self.driver.texts() if self.driver.has("lift") else []
        allowed = Counter(state.discarded) + Counter(() if viewer is None else state.hands[viewer])
        calls = [event for event in state.histories[-1] if isinstance(event, Called)]
        if isinstance(app.scene, LogScene):
            allowed += Counter(state.discarded) + Counter(c for call in calls for c in call.cards)
        if calls and table.playback.beat:
            allowed += Counter(calls[-1].cards)
        assert not Counter(self.driver.card_faces()) - allowed
