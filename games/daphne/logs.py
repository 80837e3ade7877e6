"""Passes Twisted's log, which Daphne discards, to Python's."""

from typing import Any

import twisted.logger

log: Any = twisted.logger  # mypy does not understand Zope's interfaces.


def forward_twisted_log() -> None:
    levels = log.LogLevelFilterPredicate(log.LogLevel.warn)
    levels.setLogLevelForNamespace("autobahn", log.LogLevel.error)  # It warns of every client that it drops.
    log.globalLogPublisher.addObserver(log.FilteringLogObserver(log.STDLibLogObserver(), [levels]))
