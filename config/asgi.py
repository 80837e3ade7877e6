"""The ASGI application: Django for HTTP, Channels for the rooms' sockets."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings

from config.server.handler import http_application
from config.server.proxies import behind_proxy
from games.daphne import checks
from games.daphne.logs import forward_twisted_log

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
http = http_application()
settings.SERVING = True
forward_twisted_log()
checks.check_sockets()

from games.live.routing import websocket_urlpatterns  # noqa: E402  Models load only after Django is set up.

application = behind_proxy(ProtocolTypeRouter({"http": http, "websocket": URLRouter(websocket_urlpatterns)}))
