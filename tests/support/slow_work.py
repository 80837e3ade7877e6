"""Work for a worker process, which must be able to import it."""

import os
import time

from solvers.errors import InputError
from solvers.messages import Message, PluralMessage


def pids_for_ever():
    while True:
        yield os.getpid()
        time.sleep(0.05)


def refuse_long_words(count):
    place = Message("line %(number)s", number=7)
    one, many = "%(count)s word in %(place)s is too long.", "%(count)s words in %(place)s are too long."
    raise InputError(PluralMessage(one, many, count=count, place=place))
