"""What a reverse proxy says of a request, believed only when it comes from a proxy that the owner named."""

import ipaddress
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from django.conf import settings

from config.server.addresses import Network

Scope = dict[str, Any]
Application = Callable[[Any, Any, Any], Awaitable[None]]

# Load balancers and Prometheus ask for these by the machine's address, whatever the site is called.
ANY_HOST = ("/healthz", "/metrics")
SECURE_SCHEMES = {"http": "https", "websocket": "wss"}


def behind_proxy(application: Application) -> Application:
    async def corrected(scope: Scope, receive: Any, send: Any) -> None:
        await application(as_first_sent(scope) if scope["type"] in SECURE_SCHEMES else scope, receive, send)

    return corrected


def as_first_sent(scope: Scope) -> Scope:
    scope = dict(scope)
    protocols = _listed(scope, b"x-forwarded-proto")
    trusted = bool(scope.get("client")) and _is_among(scope["client"][0], settings.TRUSTED_PROXIES)
    if trusted:
        scope["client"] = (_client(scope["client"][0], _listed(scope, b"x-forwarded-for")), 0)
    # An https site is behind a TLS proxy by definition. Assuming so spares an unnamed one a redirect loop;
    # and whoever claims to have come by http only earns a redirect.
    if settings.PUBLIC_URL.startswith("https:"):
        secure = protocols[:1] != ["http"]
    else:
        secure = trusted and protocols[:1] == ["https"]
    if secure:
        scope["scheme"] = SECURE_SCHEMES[scope["type"]]
    if scope["path"] in ANY_HOST:
        others = [header for header in scope["headers"] if header[0] != b"host"]
        scope["headers"] = [*others, (b"host", b"localhost")]
    return scope


def _client(peer: str, forwarded_for: list[str]) -> str:
    """Each proxy appends whom it heard from, so anything left of the first stranger may be invented."""
    for address in reversed(forwarded_for):
        try:
            peer = str(ipaddress.ip_address(address))
        except ValueError:
            break
        if not _is_among(peer, settings.TRUSTED_PROXIES):
            break
    return peer


def _listed(scope: Scope, header: bytes) -> list[str]:
    values = (value.decode("latin-1").lower() for name, value in scope["headers"] if name == header)
    return [item.strip() for value in values for item in value.split(",")]


def _is_among(address: str, networks: Sequence[Network]) -> bool:
    if not networks:
        return False
    parsed = ipaddress.ip_address(address)
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    return any(parsed in network for network in networks)
