"""How much one socket may ask of the server before it counts as a flood."""

import time

# Costs are in small frames. A player's fastest typing spends about a twentieth of the refill.
BURST = 2000
REFILL_PER_SECOND = 100
BYTES_PER_UNIT = 1024
HELLO_COST = 40
COMMAND_COST = 10


class Allowance:
    """A token bucket."""

    __slots__ = ("_left", "_queued", "_since")

    def __init__(self) -> None:
        self._left: float = BURST
        self._queued = 0.0
        self._since = time.monotonic()

    def spend(self, cost: float) -> bool:
        """False once the socket has overspent."""
        now = time.monotonic()
        self._left = min(BURST, self._left + (now - self._since) * REFILL_PER_SECOND) - cost
        self._since = now
        return self._left >= 0

    def spend_frame(self, length: int, is_queue_empty: bool) -> bool:
        """Also False once too much waits for the consumer, however slowly it came."""
        cost = 1 + length / BYTES_PER_UNIT
        self._queued = cost + (0 if is_queue_empty else self._queued)
        return self.spend(cost) and self._queued <= 2 * BURST
