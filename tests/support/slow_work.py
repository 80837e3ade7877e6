"""Work for a worker process, which must be able to import it."""

import os
import time


def pids_for_ever():
    while True:
        yield os.getpid()
        time.sleep(0.05)
