"""Django's settings."""

INSTALLED_APPS = ["games", "solvers"]
USE_TZ = True
