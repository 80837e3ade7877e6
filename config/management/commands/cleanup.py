from typing import Any

from django.core.management import BaseCommand

from config.database import setup as database
from games.owner.cleanup import clean_up


class Command(BaseCommand):
    help = "Closes idle rooms and forgets old guests now. A running site does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        with database.needed():
            gone = ", ".join(f"{things}: {count:,}" for things, count in clean_up().items())
        self.stdout.write(f"Cleaned up {gone}." if gone else "There was nothing to clean up.")
