"""Which of this computer's addresses to listen on. They are listed, never found by connecting."""

from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from bsgame.core import InputError
from bsgame.core.errors import quoted
from bsgame.text import phones as words

# Home routers give out these, while containers and VPNs mostly take the other private ranges.
_AT_HOME = "192.168."


class Address(NamedTuple):
    host: str
    # None for the usual port, or any other if that is busy.
    port: int | None = None


def home_addresses() -> list[str]:
    """Those on a private network, likeliest first."""
    private = (a for a in _own() if a.is_private and not (a.is_loopback or a.is_link_local))
    return sorted(map(str, private), key=lambda address: not address.startswith(_AT_HOME))


def read_address(typed: str = "") -> Address:
    """`HOST`, `HOST:PORT` or `:PORT`, or nothing for the home network. Raises `InputError`."""
    host, colon, port = typed.strip().lower().removeprefix("http://").rstrip("/").partition(":")
    try:
        number = int(port[:10]) if colon else None
        wanted = IPv4Address("127.0.0.1" if host == "localhost" else host) if host else None
        if number is not None and not 0 <= number <= 65535:
            raise ValueError(number)
    except ValueError:
        raise InputError(words.NOT_AN_ADDRESS(typed=quoted(typed))) from None
    if wanted is None:
        if not (found := home_addresses()):
            raise InputError(words.NO_NETWORK())
        return Address(found[0], number)
    if not wanted.is_loopback and wanted not in (own := _own()):
        raise InputError(words.NOT_OURS(address=wanted, addresses=", ".join(map(str, own))))
    return Address(str(wanted), number)


def _own() -> list[IPv4Address]:
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return [IPv4Address(address) for address in dict.fromkeys(found)]
