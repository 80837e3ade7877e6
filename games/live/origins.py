"""Which pages may open a socket. Channels' own validator ignores scheme and port, and refuses scripts."""

from django.conf import settings
from django.http.request import split_domain_port, validate_host


def is_allowed(headers: dict[bytes, bytes]) -> bool:
    if b"origin" not in headers:
        return True
    origin = headers[b"origin"].decode("latin-1").lower()
    if origin in settings.CORS_ALLOWED_ORIGINS or (origin and origin == settings.PUBLIC_URL):
        return True
    host = headers.get(b"host", b"").decode("latin-1").lower()
    domain, _ = split_domain_port(host)
    # Under its public name the site has one origin; under this machine's own names, plain HTTP.
    is_public_name = domain == settings.PUBLIC_HOST
    return origin == f"http://{host}" and not is_public_name and validate_host(domain, settings.ALLOWED_HOSTS)
