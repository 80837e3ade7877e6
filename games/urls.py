from django.urls import path, re_path

from games.api import api, no_such_route
from games.discovery import collect

urlpatterns = [
    path("api/v1/", api.urls),
    re_path(r"^api/", no_such_route),
    *(pattern for patterns in collect("games.views", "urlpatterns").values() for pattern in patterns),
]
