"""Stored sessions name their back end by this path: without it, an upgrade would sign everyone out."""

from games.accounts.logins import LimitedBackend as LimitedBackend
