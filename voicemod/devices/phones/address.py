"""Where the page is found, and by which names it may be reached."""

import re
from collections.abc import Iterable
from ipaddress import ip_address, ip_network

import ifaddr
import segno

_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|virtual|vmware|u?tun|tap|wg|tailscale|zt|clat|awdl|llw|teredo",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless", re.IGNORECASE)
_TRANSLATED = ip_network("192.0.0.0/29")
"""On a network with IPv6 alone, a machine gives itself one of these for its own use (RFC 7335)."""
NO_NETWORK = "Phones cannot reach this machine. Join it to the guests' Wi-Fi, or to a phone's hotspot."
_HOST = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[a-z0-9.-]+))(?::[0-9]{1,5})?")
_RESERVED = (".localhost", ".local", ".test", ".home.arpa", ".internal")


def lan_address() -> str:
    """This machine's likeliest address for the guests' phones, from its own interfaces: nothing is sent."""
    return likeliest(
        (adapter.nice_name, ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    )


def likeliest(interfaces: Iterable[tuple[str, str]]) -> str:
    """The best of some (name, address) pairs; empty if a phone could reach none.

    IPv4 comes first, for it is short enough to type.
    """
    ranked = [
        (bool(_VIRTUAL.search(name)), ip.version, not ip.is_private, not _WIRELESS.search(name), text)
        for name, text in interfaces
        if not ((ip := ip_address(text)).is_loopback or ip.is_link_local or ip.is_unspecified)
        and ip not in _TRANSLATED
    ]
    return min(ranked)[-1] if ranked else ""


def is_neighbour(peer: str, own: str) -> bool:
    """Whether an IPv6 peer is on the network of the address that it called, which the internet may reach."""
    return ip_address(peer.partition("%")[0]) in ip_network((own.partition("%")[0], 64), strict=False)


def is_local(host: str) -> bool:
    """Whether a Host header is one that no site on the internet can own.

    A site can point its own name at this machine and so pass the Origin check (DNS rebinding). It cannot do
    that with a bare address, or with a name under a suffix that is reserved for local use.
    """
    if not (match := _HOST.fullmatch(host.lower())):
        return False
    name = match["six"] or match["name"]
    try:
        ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(_RESERVED)
    return True


def qr_rows(address: str) -> tuple[str, ...]:
    """A QR code in half blocks, two modules a row. The blocks are the light part: draw white on black."""
    rows = [list(row) for row in segno.make_qr(address, error="l").matrix_iter(border=2)]
    rows.append([0] * len(rows))  # a QR code has an odd number of rows
    return tuple(
        "".join("█▄▀ "[bool(upper) + (2 if lower else 0)] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=True)
    )


def qr_picture(address: str) -> str:
    """The same code as a `data:` address for an image."""
    return segno.make_qr(address, error="l").svg_data_uri(border=3, light="#fff")
