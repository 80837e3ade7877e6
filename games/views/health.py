from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.urls import path

from games.models import Room


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Room.objects.exists()
    except Error:
        return JsonResponse({"database": "down"}, status=503)
    return JsonResponse({"database": "ok"})


urlpatterns = [path("healthz", healthz, name="healthz")]
