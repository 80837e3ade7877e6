"""The pages. Each module lists its own `urlpatterns`, and may add `nav_links` to the header."""
