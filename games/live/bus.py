"""Passes notices between processes through Redis pub/sub.

It only makes things quick. Whatever it drops, as it does while Redis is down, a poll reads from the database.
"""

import asyncio
import json
import logging
from collections.abc import Callable

from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from games.live.background import Background
from games.live.wire import encode
from games.rooms.changes import Notice

logger = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
TIMEOUT_SECONDS = 5
MAX_UNSENT = 1000
FAILURES = (RedisError, OSError)


def _channel(room_id: int, code: str) -> bytes:
    """With the code, since sites that share a Redis have the same ids."""
    return f"gridrace:{code}:{room_id}".encode()


class Bus:
    def __init__(
        self,
        url: str,
        *,
        process: str,
        background: Background,
        on_notice: Callable[[Notice], None],
        on_subscribed: Callable[[int], None],
    ) -> None:
        self._redis = Redis.from_url(
            url,
            socket_connect_timeout=TIMEOUT_SECONDS,
            socket_timeout=TIMEOUT_SECONDS,
            socket_keepalive=True,
            retry=Retry(NoBackoff(), 0),
        )
        self._process = process.encode()
        self._on_notice = on_notice
        self._on_subscribed = on_subscribed
        self._rooms: dict[bytes, tuple[int, str]] = {}
        self._rooms_changed = asyncio.Event()
        self._unsent: list[Notice] = []
        self._has_unsent = asyncio.Event()
        self._is_down = False
        background.every(RETRY_SECONDS, self._listen)
        background.every(0, self._send)

    def watch(self, room_id: int, code: str) -> None:
        self._rooms[_channel(room_id, code)] = room_id, code
        self._rooms_changed.set()

    def unwatch(self, room_id: int, code: str) -> None:
        del self._rooms[_channel(room_id, code)]
        self._rooms_changed.set()

    def publish(self, notice: Notice) -> None:
        if (notice.events or notice.presence_changed) and len(self._unsent) < MAX_UNSENT:
            self._unsent.append(notice)
            self._has_unsent.set()

    async def _send(self) -> None:
        await self._has_unsent.wait()
        self._has_unsent.clear()
        notices, self._unsent = self._unsent, []
        pipeline = self._redis.pipeline(transaction=False)
        for notice in notices:
            body = encode({"events": notice.events, "presence": notice.presence_changed})
            pipeline.publish(_channel(notice.room_id, notice.code), self._process + body)
        try:
            await pipeline.execute()
        except FAILURES:
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        """Until the connection fails."""
        try:
            async with self._redis.pubsub() as pubsub, asyncio.TaskGroup() as tasks:
                await pubsub.subscribe(b"gridrace:" + self._process)  # Connects, even with no room to watch.
                if self._is_down:
                    logger.warning("Redis is back")
                self._is_down = False
                tasks.create_task(self._follow_rooms(pubsub))
                tasks.create_task(self._read(pubsub))
        except* FAILURES as failures:
            if not self._is_down:
                logger.warning(
                    "Redis is unavailable; events now come from the database: %s", failures.exceptions[0]
                )
            self._is_down = True

    async def _follow_rooms(self, pubsub: PubSub) -> None:
        followed: set[bytes] = set()
        while True:
            self._rooms_changed.clear()
            wanted = set(self._rooms)
            if wanted - followed:
                await pubsub.subscribe(*wanted - followed)
            if followed - wanted:
                await pubsub.unsubscribe(*followed - wanted)
            followed = wanted
            await self._rooms_changed.wait()

    async def _read(self, pubsub: PubSub) -> None:
        while True:
            message = await pubsub.get_message(timeout=TIMEOUT_SECONDS)
            if message is None or (room := self._rooms.get(message["channel"])) is None:
                continue
            if message["type"] == "subscribe":
                self._on_subscribed(room[0])
            elif message["type"] == "message" and not message["data"].startswith(self._process):
                body = json.loads(message["data"][len(self._process) :])
                self._on_notice(Notice(*room, body["events"], body["presence"]))
