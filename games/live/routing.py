from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import re_path

from games.live.consumer import RoomConsumer


class Refuse(AsyncWebsocketConsumer):
    channel_layer_alias = ""  # Or each refusal would wait for Redis.

    async def connect(self) -> None:
        await self.close()


ROUTES: dict[str, Any] = {r"^ws/rooms/(?P<code>[^/]+)/?$": RoomConsumer, r"": Refuse}
websocket_urlpatterns: list[Any] = [re_path(route, consumer.as_asgi()) for route, consumer in ROUTES.items()]
