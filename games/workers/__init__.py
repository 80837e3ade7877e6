"""Worker processes for whatever may take long, so that no room waits on it.

There are two lanes, so that generating a room's puzzle never queues behind the public tools.
"""

from games.workers.lane import Job, Lane, TooSlow

puzzles = Lane(size=2, waiting=200, queue_timeout=30, niceness=5)
tools = Lane(size=2, waiting=8, queue_timeout=10, niceness=10)

__all__ = ["Job", "Lane", "TooSlow", "puzzles", "tools"]
