"""Rate limits for requests."""

import functools

from django.conf import settings
from django.http import HttpRequest
from limits import parse, storage, strategies

from games.errors import Busy


@functools.cache
def _limiter() -> strategies.RateLimiter:
    return strategies.FixedWindowRateLimiter(storage.MemoryStorage())


def check(request: HttpRequest, limit: str) -> None:
    """Counts a request against one of `settings.RATE_LIMITS`, by address. Raises Busy past it."""
    rate, what = settings.RATE_LIMITS[limit]
    if settings.THROTTLE and not _limiter().hit(parse(rate), limit, request.META.get("REMOTE_ADDR", "")):
        raise Busy(f"Too many {what} from your address: the limit is {rate}. Wait a little and try again.")
