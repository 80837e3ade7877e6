from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command


class Command(BaseCommand):
    help = "The same as `serve`. Django's own development server cannot carry the rooms' sockets."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("addrport", nargs="?", default="8000", help="a port, or host:port")
        parser.add_argument("--noreload", action="store_true", help="accepted; the server never reloads")

    def handle(self, *args: Any, addrport: str, **options: Any) -> None:
        host, _, port = addrport.rpartition(":")
        if not port.isdecimal():
            raise CommandError(f"“{addrport}” is not a port, or host:port.")
        call_command("serve", host=host.strip("[]") or "127.0.0.1", port=int(port))
