"""Serves a fixed set of files, and carries messages, on a thread of its own.

Whatever passes the guards here is handed to the event loop through `take`.
"""

import asyncio
import errno
import json
import logging
import socket
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import IntEnum
from http import HTTPStatus
from threading import Event, Thread
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from bsgame.core import InputError
from bsgame.phones.addresses import Address
from bsgame.phones.door import Allowance, Door
from bsgame.text import phones as words

USUAL_PORT = 8137
MOST_BYTES = 1024
# A browser opens up to six while it loads the page.
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 160, 64
# Seconds for a new connection to say what it wants, and for a page's heartbeat.
GREETING_SECONDS, SILENT_SECONDS = 3.0, 6.0
_MESSAGES_AT_ONCE, _MESSAGES_A_SECOND = 60, 15
_SOCKET_PATH = "/table"
# Windows has a number of its own for each.
_BUSY = (errno.EADDRINUSE, 10048)

Message = dict[str, str]
# A file's type and its bytes.
File = tuple[str, bytes]


class Farewell(IntEnum):
    """Why a connection is closed, as its page is told."""

    BAD_MANNERS = 1008
    REFUSED = 4000
    LOCKED = 4001
    REPLACED = 4002
    CLOSED = 4003


class Phone:
    """One page that has been let in. Its methods are for the event loop's thread."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        # Only the latest matters, so a page that stops reading holds no more than one.
        self._next: Mapping[str, object] | Farewell = {}
        self._waiting = asyncio.Event()

    def send(self, page: Mapping[str, object] | Farewell) -> None:
        # The loop has gone if the server was stopped.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._put, page)

    async def deliver(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            while await self._waiting.wait():
                self._waiting.clear()
                if isinstance(self._next, Farewell):
                    await connection.close(self._next)
                    return
                await connection.send(json.dumps(self._next, separators=(",", ":")))

    def _put(self, page: Mapping[str, object] | Farewell) -> None:
        if not isinstance(self._next, Farewell):
            self._next = page
            self._waiting.set()


class Server:
    """Listens from its making until `stop`. Raises `InputError` if it cannot."""

    def __init__(self, address: Address) -> None:
        listener = _listening(address)
        self.host, port = listener.getsockname()
        # As a browser spells it.
        self.address = self.host if port == 80 else f"{self.host}:{port}"
        self.door = Door()
        self.files: Mapping[str, File] = {}
        self._inbox: deque[tuple[Phone, Message | None]] = deque()
        self._connections: Counter[str] = Counter()
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._closed = Event()
        Thread(target=self._run, args=(listener,), name="phones", daemon=True).start()

    @property
    def link(self) -> str:
        """A browser keeps what follows the # to itself."""
        return f"http://{self.address}/#{self.door.key}"

    def take(self) -> Iterator[tuple[Phone, Message | None]]:
        """What has come in. A page's first message is its greeting, and None says it has gone."""
        for _ in range(len(self._inbox)):
            yield self._inbox.popleft()

    def stop(self) -> None:
        """The port is free again when this returns."""
        if not self._closed.is_set():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._closed.wait(1)

    def _run(self, listener: socket.socket) -> None:
        try:
            self._loop.run_until_complete(self._serve(listener))
        finally:
            self._closed.set()
            self._loop.close()

    async def _serve(self, listener: socket.socket) -> None:
        # What strangers get wrong is not for the player's terminal.
        quiet = logging.Logger("phones", logging.CRITICAL)
        server = await serve(
            self._talk,
            sock=listener,
            create_connection=_counted_in(self._connections),
            process_request=self._answer,
            open_timeout=GREETING_SECONDS,
            close_timeout=0.5,
            ping_interval=None,
            max_size=MOST_BYTES,
            compression=None,
            server_header=None,
            logger=quiet,
        )
        await self._stopping.wait()
        server.server.close()
        await asyncio.gather(*(each.close(Farewell.CLOSED) for each in server.connections))
        self._closed.set()
        server.close()
        await server.wait_closed()

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open. Another site can name neither our Host nor our Origin."""
        origins, own = request.headers.get_all("Origin"), [f"http://{self.address}"]
        if request.headers.get_all("Host") != [self.address] or origins not in ([], own):
            return self._response(HTTPStatus.FORBIDDEN)
        if request.path == _SOCKET_PATH:
            return None if origins == own else self._response(HTTPStatus.FORBIDDEN)
        while not self.files:
            # The link is known a moment before the window has painted the cards.
            await asyncio.sleep(0.1)
        if file := self.files.get(request.path.partition("?")[0]):
            return self._response(HTTPStatus.OK, file)
        return self._response(HTTPStatus.NOT_FOUND)

    def _response(self, status: HTTPStatus, file: File | None = None) -> Response:
        kind, body = file or ("text/plain", status.phrase.encode())
        policy = f"default-src 'self'; connect-src ws://{self.address}; frame-ancestors 'none'"
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            # A page that wakes has only its text to fetch.
            "Cache-Control": "no-store" if kind.startswith("text/") else "max-age=86400",
            "Connection": "close",
        }
        return Response(status, status.phrase, Headers(headers), body)

    async def _talk(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                greeting = await _hear(connection, GREETING_SECONDS)
                if self.door.opens_to(greeting.get("key", ""), greeting.get("code", "")):
                    return await self._carry(connection, greeting)
                locked = greeting.get("code") and self.door.guesses.is_spent
                await connection.close(Farewell.LOCKED if locked else Farewell.REFUSED)
            except (TimeoutError, ValueError):
                await connection.close(Farewell.BAD_MANNERS)

    async def _carry(self, connection: ServerConnection, message: Message) -> None:
        phone, allowance = Phone(self._loop), Allowance(_MESSAGES_AT_ONCE, _MESSAGES_A_SECOND)
        delivery = asyncio.create_task(phone.deliver(connection))
        try:
            while not allowance.is_spent:
                allowance.spend()
                if message:
                    self._inbox.append((phone, message))
                else:
                    # A heartbeat, by which each end knows that the other is there.
                    await asyncio.wait_for(connection.send("{}"), SILENT_SECONDS)
                message = await _hear(connection, SILENT_SECONDS)
            raise ValueError("a flood")
        finally:
            self._inbox.append((phone, None))
            delivery.cancel()


async def _hear(connection: ServerConnection, seconds: float) -> Message:
    """Raises `ValueError` for anything but an object whose values are text."""
    data = await asyncio.wait_for(connection.recv(), seconds)
    try:
        message = json.loads(data) if isinstance(data, str) else None
    except RecursionError:
        message = None
    if not isinstance(message, dict) or not all(type(v) is str for v in message.values()):
        raise ValueError("not a message")
    return message


def _counted_in(open_from: Counter[str]) -> type[ServerConnection]:
    class Counted(ServerConnection):
        """One too many is dropped before anything is read from it."""

        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            self._peer = (transport.get_extra_info("peername") or ("",))[0]
            open_from[self._peer] += 1
            if (
                open_from[self._peer] > MOST_FROM_ONE_ADDRESS
                or open_from.total() > MOST_CONNECTIONS
            ):
                transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            open_from[self._peer] -= 1
            super().connection_lost(exc)

    return Counted


def _listening(address: Address) -> socket.socket:
    host, port = address
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if error.errno not in _BUSY:
            fault = (error.strerror or str(error)).partition(" (")[0]
            raise InputError(words.CANNOT_LISTEN(address=host, fault=fault)) from None
        if port is not None:
            raise InputError(words.PORT_BUSY(port=port, address=host)) from None
    return _listening(Address(host, 0))
