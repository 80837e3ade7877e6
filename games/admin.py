"""The admin panel. Every module here is loaded, and registers its own models."""

from django.contrib import admin

from games.discovery import collect

admin.site.site_header = admin.site.site_title = "Gridrace admin"
admin.site.index_title = "Run your site"
admin.site.enable_nav_sidebar = False
admin.site.index_template = "admin/games/index.html"
admin.site.empty_value_display = "–"

collect(__name__, "")
