"""The baseline: a room written as the Channels tutorial writes its chat, committing one row per find.

It judges nothing, and has the same SQLite settings as Gridrace. Serve it with Daphne.
"""

import json
import os

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.db import connection, models
from django.urls import path

settings.configure(
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": os.environ["BASELINE_DATABASE"],
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    },
    CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}},
)
django.setup()


class Find(models.Model):
    room = models.CharField(max_length=20)
    path = models.JSONField()

    class Meta:
        app_label = "baseline"

    def __str__(self) -> str:
        return self.room


with connection.schema_editor() as editor:
    editor.create_model(Find)


class RoomConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.room = self.scope["url_route"]["kwargs"]["room"]
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()
        await self.send(text_data=json.dumps({"type": "state"}))

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.room, self.channel_name)

    async def receive(self, text_data: str = "", bytes_data: bytes | None = None) -> None:
        move = json.loads(text_data)
        await database_sync_to_async(Find.objects.create)(room=self.room, path=move["path"])
        found = {"type": "found", "word": move["id"], "path": move["path"], "seat": 1, "points": 7}
        await self.channel_layer.group_send(self.room, found)

    async def found(self, event: dict[str, object]) -> None:
        await self.send(text_data=json.dumps(event, separators=(",", ":")))


application = ProtocolTypeRouter({"websocket": URLRouter([path("ws/rooms/<room>/", RoomConsumer.as_asgi())])})
