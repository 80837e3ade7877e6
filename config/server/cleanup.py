"""Clean-up, which every running process does by itself."""

import asyncio
import logging
import random

from django import db
from django.conf import settings

from games.owner.cleanup import clean_up

logger = logging.getLogger(__name__)


async def clean_up_periodically() -> None:
    wait = settings.FIRST_CLEANUP_SECONDS
    while True:
        await asyncio.sleep(wait * random.uniform(1, 2))  # So that workers started together take turns.
        await asyncio.to_thread(_tidy)
        wait = settings.CLEANUP_SECONDS


def _tidy() -> None:
    try:
        if gone := clean_up():
            logger.info("Cleaned up %s", dict(gone))
    except db.OperationalError as error:
        logger.warning("Clean-up is put off, since the database is unavailable: %s", error)
    except Exception:
        logger.exception("Clean-up failed")
    finally:
        db.connection.close()
