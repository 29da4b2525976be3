"""A game with phones on the loopback address, whose pages are read straight off the wire."""

import json
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect

from bsgame.phones import server
from bsgame.phones.addresses import Address
from bsgame.ui.screens.table.phones.files import making_files
from bsgame.ui.screens.table.phones.scene import open_joining
from tests.desktop import wait_for
from tests.ui.rig import open_app
from tests.ui.tables import sit

LOOPBACK = Address("127.0.0.1", 0)


def dial(listening, origin=None, **options):
    origin = origin or f"http://{listening.address}"
    return connect(f"ws://{listening.address}/table", origin=origin, proxy=None, **options)


class Handset:
    """`heard` is every message, as it came."""

    def __init__(self, room, **greeting):
        self.room, self.heard, self.page, self.farewell = room, [], {}, None
        self.socket = room.stack.enter_context(dial(room.server))
        room.arriving = self
        self.say(**{"key": room.server.door.key, **greeting})

    @property
    def controls(self):
        rows = [control for row in self.page.get("rows", ()) for control in row["controls"]]
        call = [self.page["call"]] if "call" in self.page else []
        return {control["id"]: control for control in (*rows, *call)}

    @property
    def hand(self):
        return [card["id"].split(".")[1] for card in self.page.get("hand", ())]

    def has(self, name):
        return name in self.controls and self.controls[name].get("enabled", True)

    def say(self, step=True, **message):
        waiting = len(self.room.server._inbox)
        self.socket.send(json.dumps(message))
        wait_for("the server", lambda: len(self.room.server._inbox) > waiting, pause=0.001)
        if step:
            self.room.settle()

    def press(self, name, value="", at=None, step=True):
        self.say(step, press=name, value=value, at=at or self.page["at"])

    def play(self, *cards):
        self.room.driver.wait_until(lambda: self.page.get("yours"))
        for card in cards:
            self.press(f"card.{card}.0")
        self.press("play")

    def hang_up(self):
        self.socket.close()
        wait_for("the server", lambda: self.room.server._inbox, pause=0.001)
        self.room.settle()

    def come_back(self):
        return Handset(self.room, **self.page["keep"])


class Room:
    def __init__(self, driver, stack):
        self.driver, self.stack, self.app = driver, stack, driver.app
        self.server = server.Server(LOOPBACK)
        stack.callback(self.server.stop)
        self.arriving, self._handsets = None, {}

    def settle(self):
        for _ in range(4):
            self.driver.step()

    def join(self, name):
        handset = Handset(self)
        handset.press(f"seat.{name}")
        return handset

    def sit(self, table, names, *position, confirm=True, **more):
        """The people `names` take their phones, and the table is dealt."""
        open_joining(
            self.app, table.seats, lambda: sit(self.driver, table, *position, **more), self.server
        )
        handsets = [self.join(name) for name in names]
        if confirm:
            self.driver.click("done")
            self.settle()
        return handsets

    def receive(self, phone, page):
        """Each page is read as soon as it is sent, so that no timing decides what is heard."""
        handset = self._handsets.setdefault(phone, self.arriving)
        if isinstance(page, server.Farewell):
            handset.farewell = page
        else:
            handset.heard.append(handset.socket.recv(20))
            handset.page = json.loads(handset.heard[-1])


@contextmanager
def open_room(monkeypatch, size=(640, 400), wired=True, **settings):
    """A test's phones have no heartbeat, and tap faster than any person.

    Unless it is `wired` to handsets, what it sends is left for a browser to read.
    """
    with ExitStack() as stack, monkeypatch.context() as patch:
        room, send = Room(open_app(size, **settings), stack), server.Phone.send
        room.server.files = _files(room.app.settings)
        patch.setattr(server, "SILENT_SECONDS", 600)
        patch.setattr(server, "_MESSAGES_AT_ONCE", 10**6)
        if wired:
            patch.setattr(server.Phone, "send", lambda *sent: (send(*sent), room.receive(*sent)))
        yield room


_made = {}


def _files(settings):
    making = making_files(settings)
    while not _made:
        try:
            next(making)
        except StopIteration as end:
            _made.update(end.value)
    return _made
