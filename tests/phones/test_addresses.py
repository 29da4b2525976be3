import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from bsgame.cli import main
from bsgame.core import InputError
from bsgame.phones import addresses
from bsgame.phones.addresses import Address, read_address
from bsgame.phones.door import Door


def having(monkeypatch, *hosts):
    """Nothing listens on these: they are only listed."""
    ips = [SimpleNamespace(ip=host, is_IPv4=isinstance(host, str)) for host in hosts]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("", Address("192.168.1.7")),
        (":9000", Address("192.168.1.7", 9000)),
        ("172.17.0.1", Address("172.17.0.1")),
        (" http://LocalHost:0/ ", Address("127.0.0.1", 0)),
    ],
)
def test_an_address_is_read_as_it_is_meant(monkeypatch, typed, address):
    having(monkeypatch, "127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "192.168.1.7")
    assert read_address(typed) == address


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no home network"),
        ("0.0.0.0", "not an address of this computer"),
        ("192.168.1.9", "which has 127.0.0.1"),
        ("my-laptop", "is not an address such as"),
        ("127.0.0.1:65536", "is not an address such as"),
        ("127.0.0.1:", "is not an address such as"),
    ],
)
def test_no_network_or_a_wrong_address_is_named(monkeypatch, typed, cause):
    having(monkeypatch, "127.0.0.1", "169.254.7.7")
    with pytest.raises(InputError, match=cause):
        read_address(typed)


def test_wrong_codes_are_rationed_but_never_shut_out_the_link():
    now = [0.0]
    door = Door(lambda: now[0])
    assert door.opens_to("", f" {door.code.lower()} ")
    assert not any(door.opens_to("", "00000") for _ in range(8))
    assert not door.opens_to("", door.code) and door.opens_to(door.key, "")
    now[0] = 10
    assert door.opens_to("", door.code)
    assert not door.opens_to("", "") and not door.opens_to("é\ud800", "")


def test_the_command_names_a_busy_port_or_no_network_before_any_window(monkeypatch, capsys):
    having(monkeypatch, "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["--phones", f"127.0.0.1:{busy.getsockname()[1]}"]) == 2
    assert "another program is using port" in capsys.readouterr().err
    assert main(["--phones"]) == 2
    assert "no home network" in capsys.readouterr().err


def test_a_game_without_phones_opens_no_socket_and_loads_no_server():
    watched = (
        "import sys; from bsgame.cli import main; opened = []\n"
        "sys.addaudithook(lambda name, _: name.startswith('socket.') and opened.append(name))\n"
        "assert main(['--self-test']) == 0\n"
        "assert not opened and 'websockets' not in sys.modules, opened"
    )
    subprocess.run([sys.executable, "-c", watched], check=True)
