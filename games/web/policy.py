"""The content security policy, with the rooms' sockets named: Safari 15 does not count them as 'self'."""

from csp.middleware import CSPMiddleware, PolicyParts
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase


class PolicyMiddleware(CSPMiddleware):
    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if not report_only:
            parts.update = {"connect-src": ["'self'", *_sockets(request)], **(parts.update or {})}
        return parts


def _sockets(request: HttpRequest) -> list[str]:
    try:
        # The public address too, since a proxy may leave its port out of the Host header.
        hosts = {request.get_host(), settings.PUBLIC_URL.partition("//")[2]} - {""}
    except DisallowedHost:
        return []
    # Both schemes, since a proxy may add TLS unannounced. A policy has no way to name an IPv6 address.
    return [f"{scheme}://{host}" for host in sorted(hosts) if "[" not in host for scheme in ("ws", "wss")]
