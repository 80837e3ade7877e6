"""The site's settings, with a throwaway data folder."""

from config.settings import *  # noqa: F403
