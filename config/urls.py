from django.contrib import admin
from django.urls import include, path

from config.server.metrics import metrics

urlpatterns = [path("admin/", admin.site.urls), path("metrics", metrics), path("", include("games.urls"))]
handler400 = "games.web.error_pages.bad_request"
handler500 = "games.web.error_pages.server_error"
