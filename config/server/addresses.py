"""The names and addresses by which this site can be reached."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import ifaddr
from django.core.exceptions import ImproperlyConfigured

from config.server.routes import default_routes

# By their names. On Windows these are descriptions, such as "Hyper-V Virtual Ethernet Adapter".
TUNNELS = re.compile(r"^(u?tun|wg\d|tap-)|vpn|wireguard|tailscale", re.I)
VIRTUAL_ADAPTERS = re.compile(r"^(docker|br-|veth|virbr|vmnet|vboxnet)|virtual", re.I)
DEFAULT_PORTS = {"http": 80, "https": 443}

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one most likely to be on the Wi-Fi or LAN first.

    That is the default route's, unless it leads into a VPN, which the phones in the room are not on.
    """
    routes, ranked = default_routes(), []
    for adapter in ifaddr.get_adapters():
        tunnel, virtual = (bool(kind.search(adapter.nice_name)) for kind in (TUNNELS, VIRTUAL_ADAPTERS))
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback:
                own = (n for n, route in enumerate(routes) if route in (adapter.name, str(address)))
                rank = address.is_link_local, tunnel, next(own, len(routes)), virtual, not address.is_private
                ranked.append((rank, str(address)))
    return [address for _, address in sorted(ranked)]


def own_hosts(addresses: list[str]) -> list[str]:
    name = socket.gethostname().lower()
    return [".localhost", "127.0.0.1", "[::1]", "0.0.0.0", name, f"{name.split('.')[0]}.local", *addresses]


def origin(url: str, *, setting: str) -> str:
    """The URL as a browser writes it in an Origin header."""
    try:
        parts = urlsplit(url.strip())
        host, port = parts.hostname, parts.port
        if parts.scheme not in DEFAULT_PORTS or not host or parts.path.strip("/") or parts.query:
            raise ValueError
        host = f"[{host}]" if ":" in host else host.encode("idna").decode()
    except ValueError:
        raise ImproperlyConfigured(
            f"{setting} must be an address with no path, such as https://race.example.org, not “{url}”."
        ) from None
    return f"{parts.scheme}://{host}" + (f":{port}" if port and port != DEFAULT_PORTS[parts.scheme] else "")


def network(text: str, *, setting: str) -> Network:
    try:
        return ipaddress.ip_network(text.strip(), strict=False)
    except ValueError:
        raise ImproperlyConfigured(
            f"{setting} must list addresses or networks, such as 127.0.0.1,10.0.0.0/8, not “{text}”."
        ) from None
