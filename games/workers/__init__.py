"""Worker processes for whatever may take long, so that no room waits on it.

There are two lanes, so that dealing a room's puzzle never queues behind the public tools.
"""

from games.workers.lane import Job, Lane, TooSlow

deals = Lane(size=2, waiting=200, patience=30, niceness=5)
tools = Lane(size=2, waiting=8, patience=10, niceness=10)

__all__ = ["Job", "Lane", "TooSlow", "deals", "tools"]
