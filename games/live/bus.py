"""Passes notices between processes through the channel layer, in one group for each room.

It only makes things quick. Whatever it drops, as it does while Redis is down, a poll reads from the database.
"""

import asyncio
import functools
import logging
from collections.abc import Callable
from typing import Any

from redis import RedisError

from games.live.background import Background
from games.rooms.changes import Notice
from solvers.modes.base import Json

logger = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
FLUSH_SECONDS = 5
MAX_UNSENT = 1000
FAILURES = (RedisError, OSError)


def _group(room_id: int, code: str) -> str:
    """With the code, since sites that share a Redis have the same ids."""
    return f"{code}.{room_id}"


class Bus:
    def __init__(
        self,
        layer: Any,
        background: Background,
        *,
        on_notice: Callable[[Notice], None],
        on_subscribed: Callable[[int], None],
    ) -> None:
        self._layer, self._background = layer, background
        self._on_notice, self._on_subscribed = on_notice, on_subscribed
        self._rooms: set[tuple[int, str]] = set()
        self._unsent: list[Notice] = []
        self._has_work = asyncio.Event()
        self._receiver: asyncio.Task[None] | None = None
        self._failure: BaseException | None = None
        self._is_down = False
        logging.getLogger("channels_redis.pubsub").addFilter(self._catch_failure)
        background.every(RETRY_SECONDS, self._run)

    def watch(self, room_id: int, code: str) -> None:
        self._rooms = self._rooms | {(room_id, code)}  # A new set, which is how `_run` sees the change.
        self._has_work.set()

    def unwatch(self, room_id: int, code: str) -> None:
        self._rooms = self._rooms - {(room_id, code)}
        self._has_work.set()

    def publish(self, notice: Notice) -> None:
        if (notice.events or notice.presence_changed) and len(self._unsent) < MAX_UNSENT:
            self._unsent.append(notice)
            self._has_work.set()

    def _catch_failure(self, record: logging.LogRecord) -> bool:
        """The layer reports a lost connection only by logging a traceback every second."""
        if record.exc_info and isinstance(record.exc_info[1], FAILURES):
            self._failure = record.exc_info[1]
            self._has_work.set()
            return False
        return True

    async def _run(self) -> None:
        """Until Redis fails. It is one task, since redis-py can swallow the cancellation of another."""
        try:
            channel = await self._connect()
            followed: set[tuple[int, str]] = set()
            while not self._failure:
                self._has_work.clear()
                if (wanted := self._rooms) is not followed:
                    for room_id, code in wanted - followed:
                        await self._layer.group_add(_group(room_id, code), channel)
                        self._on_subscribed(room_id)
                    for room in followed - wanted:
                        await self._layer.group_discard(_group(*room), channel)
                    followed = wanted
                await self._send(channel)
                await self._has_work.wait()
            raise self._failure
        except FAILURES as error:
            if not self._is_down:
                logger.warning("Redis is unavailable; events now come from the database: %s", error)
            self._is_down = True

    async def _connect(self) -> str:
        """Afresh each time, since the layer does not retry a subscription that failed."""
        async with asyncio.timeout(FLUSH_SECONDS):
            await self._layer.flush()
        if self._receiver:
            self._receiver.cancel()
        self._failure = None
        channel: str = await self._layer.new_channel()
        self._receiver = self._background.every(0, functools.partial(self._receive, channel))
        if self._is_down:
            logger.warning("Redis is back")
        self._is_down = False
        return channel

    async def _send(self, channel: str) -> None:
        """The layer takes a round trip for each message, so a room's waiting notices go as one."""
        notices, self._unsent = self._unsent, []
        bodies: dict[tuple[int, str], Json] = {}
        for notice in notices:
            body = bodies.setdefault((notice.room_id, notice.code), {"events": [], "presence": False})
            body["events"] += notice.events
            body["presence"] |= notice.presence_changed
        for room, body in bodies.items():
            await self._layer.group_send(_group(*room), {"sender": channel, "room": room, **body})

    async def _receive(self, channel: str) -> None:
        while True:
            message = await self._layer.receive(channel)
            if message["sender"] != channel:
                room_id, code = message["room"]
                self._on_notice(Notice(room_id, code, message["events"], message["presence"]))
