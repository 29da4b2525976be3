"""What the server refuses. After each refusal, a page that was already there still gets through."""

import json
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus

from bsgame.core import InputError
from bsgame.phones import server as module
from bsgame.phones.addresses import Address
from bsgame.phones.server import MOST_BYTES, Farewell, Server
from tests.desktop import wait_for
from tests.phones.rig import LOOPBACK, dial


@pytest.fixture
def server(monkeypatch, capfd):
    monkeypatch.setattr(module, "SILENT_SECONDS", 600)
    server = Server(LOOPBACK)
    server.files = {"/": ("text/html", b"page")}
    with dial(server) as friend:
        friend.send(json.dumps({"key": server.door.key}))
        wait_for("the greeting", lambda: list(server.take()))
        yield server
        friend.send('{"press": "still here"}')
        wait_for("the tap", lambda: {"press": "still here"} in [m for _, m in server.take()])
        server.stop()
        assert farewell(friend) == Farewell.CLOSED
    assert capfd.readouterr().err == ""


def farewell(page):
    with pytest.raises(ConnectionClosed) as closed:
        while page.recv(20):
            pass
    return closed.value.rcvd and closed.value.rcvd.code


def raw(server):
    host, port = server.address.split(":")
    return socket.create_connection((host, int(port)), timeout=20)


def fetch(server, path, *headers):
    with raw(server) as line:
        lines = [f"GET {path} HTTP/1.1", *(headers or [f"Host: {server.address}"]), "", ""]
        line.sendall("\r\n".join(lines).encode())
        return line.makefile("rb").read()


def test_it_serves_its_own_files_and_no_others(server):
    page = fetch(server, "/?from=qr")
    assert page.startswith(b"HTTP/1.1 200") and page.endswith(b"page") and b"default-src" in page
    assert server.door.key.encode() not in page
    for path in ("/../pyproject.toml", "/%2e%2e/LICENSE", "//assets/ladder.toml", "/index.html"):
        assert fetch(server, path).startswith(b"HTTP/1.1 404")


def test_a_foreign_host_or_origin_is_refused(server):
    own = f"Host: {server.address}"
    for headers in (["Host: elsewhere.invalid"], ["Accept: */*"], [own, "Origin: null"]):
        assert fetch(server, "/", *headers).startswith(b"HTTP/1.1 403")
    assert fetch(server, "/table").startswith(b"HTTP/1.1 403")
    with pytest.raises(InvalidStatus, match="403"), dial(server, "http://elsewhere.invalid"):
        pass


@pytest.mark.parametrize(
    ("greeting", "code"),
    [
        ('{"key": "guess"}', Farewell.REFUSED),
        ("{}", Farewell.REFUSED),
        ('{"code": "00000"}', Farewell.REFUSED),
        ("hello", Farewell.BAD_MANNERS),
        ('{"key": ["a"]}', Farewell.BAD_MANNERS),
        ("[" * MOST_BYTES, Farewell.BAD_MANNERS),
        (b"{}", Farewell.BAD_MANNERS),
        ("x" * (MOST_BYTES + 1), 1009),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_wrong_key_or_a_malformed_or_oversized_message_is_refused(server, greeting, code):
    with dial(server) as page:
        page.send(greeting)
        assert farewell(page) == code
    assert list(server.take()) == []


def test_guessing_codes_locks_the_code(server):
    for code in ["00000"] * 12:
        with dial(server) as page:
            page.send(json.dumps({"code": code}))
            last = farewell(page)
    assert last == Farewell.LOCKED


def test_a_flood_is_cut_off_with_little_of_it_let_in(server):
    with dial(server) as page, pytest.raises(ConnectionClosed):
        for _ in range(10**6):
            page.send(json.dumps({"key": server.door.key}))
    taken = [message for _, message in server.take()]
    assert taken[-1] is None and len(taken) < 200


def test_silence_is_hung_up_on_at_every_stage(monkeypatch):
    monkeypatch.setattr(module, "GREETING_SECONDS", 1.5)
    monkeypatch.setattr(module, "SILENT_SECONDS", 0.2)
    server = Server(LOOPBACK)
    with raw(server) as line, dial(server) as shy, dial(server) as asleep:
        asleep.send(json.dumps({"key": server.door.key}))
        assert line.recv(1) == b""
        assert farewell(shy) == farewell(asleep) == Farewell.BAD_MANNERS
    assert [message for _, message in server.take()][1:] == [None]
    server.stop()


def test_connections_are_capped_and_the_cap_frees_again(server, monkeypatch):
    monkeypatch.setattr(module, "MOST_FROM_ONE_ADDRESS", 4)
    with ExitStack() as held:
        for _ in range(3):
            held.enter_context(dial(server))
        with pytest.raises((OSError, ConnectionClosed, InvalidMessage)), dial(server):
            pass
    wait_for("the count to fall", lambda: server._connections.total() == 1)
    assert fetch(server, "/").endswith(b"page")


def test_a_busy_port_is_named_if_it_was_asked_for_and_passed_over_if_not(server, monkeypatch):
    port = int(server.address.split(":")[1])
    with pytest.raises(InputError, match=f"another program is using port {port}"):
        Server(Address("127.0.0.1", port))
    monkeypatch.setattr(module, "USUAL_PORT", port)
    (other := Server(Address("127.0.0.1"))).stop()
    assert other.address != server.address
    with pytest.raises(ConnectionRefusedError):
        raw(other)
