"""Where the table listens, and the address that its links give."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from ..errors import SetupError
from ..messages import message

THIS_COMPUTER = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


class Address(NamedTuple):
    names: list[str]  # all that the table may be reached by, the likeliest first
    port: int

    @property
    def shared(self) -> bool:
        """Whether the links are meant for other devices."""
        return self.names[0] not in (THIS_COMPUTER, "localhost")

    def link(self, secret: str) -> str:
        return f"http://{self.names[0]}:{self.port}/{secret}/"


def names_for(host: str) -> list[str]:
    """The host itself, or for 0.0.0.0 this computer's addresses, a home network's first."""
    if host != EVERY_ADDRESS:
        return [host.lower()]
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [ip for ip in map(IPv4Address, own) if not (ip.is_loopback or ip.is_link_local)]
    if not usable:
        raise SetupError(message("This computer is on no network, so no phone could reach it."))
    # Home routers give out these two ranges; containers and VPNs tend to take others.
    return sorted(
        map(str, usable), key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."))
    )


def listen(host: str, port: int, earlier: int | None = None) -> tuple[socket.socket, Address]:
    """Port 0 is any free one: the `earlier` one if possible, so that its links last."""
    if earlier and not port:
        with suppress(SetupError):
            return listen(host, earlier)
    if not host.strip():
        raise SetupError(f"--host needs an address, such as {EVERY_ADDRESS}.")
    names = names_for(host)
    try:
        listener = socket.create_server((host, port))
    except (OSError, OverflowError, TypeError) as error:
        raise SetupError(
            message(
                "The table cannot listen on {host}, port {port}: {error}."
                " --host takes an IPv4 address of this computer, and --port 0 picks a free port.",
                host=host,
                port=port,
                error=str(error),
            )
        ) from None
    return listener, Address(names, listener.getsockname()[1])
