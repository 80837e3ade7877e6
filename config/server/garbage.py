"""Decides when to collect old garbage.

A full collection stops every room while it looks at every socket's objects: 0.4 s for 5,000 sockets. Python
starts one whenever a quarter more objects have grown old, garbage or not, so a crowd sets off several as it
arrives, and more during its round. Here one runs only when memory has grown by more than its sockets need.
"""

import gc
import sys

NEVER = 2**30
# In the interpreter's memory blocks, of about 100 bytes each.
BLOCKS_A_SOCKET = 300
MIN_GARBAGE = 50_000


class FullCollections:
    def __init__(self) -> None:
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, NEVER)
        self._usual = sys.getallocatedblocks()

    def run_if_due(self, *, sockets: int) -> bool:
        """The more sockets, the longer the pause, and so the more garbage it must be worth."""
        for_sockets = BLOCKS_A_SOCKET * sockets
        if sys.getallocatedblocks() - for_sockets - self._usual < MIN_GARBAGE + for_sockets:
            return False
        gc.collect()
        self._usual = sys.getallocatedblocks() - for_sockets
        return True
