from django.contrib import admin
from django.urls import include, path

from config.metrics import metrics

urlpatterns = [path("admin/", admin.site.urls), path("metrics", metrics), path("", include("games.urls"))]
handler400 = "games.refusals.bad_request"
handler500 = "games.refusals.server_error"
