from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from rugby.failures import DatabaseCommand
from rugby.guards import shareable_urls
from rugby.hosting import startup
from rugby.worker.supervisor import Supervisor

EVERY_INTERFACE = ("0.0.0.0", "::")


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"must be a number up to 65535, not {text!r}")
    return int(text)


class Command(DatabaseCommand):
    help = "Bring the database up to date, load the starter clubs if there are none, and serve the game."
    requires_system_checks = "__all__"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="where to listen; 0.0.0.0 lets other machines join"
        )
        parser.add_argument("--port", type=port_number, default=8000, help="8000 by default; 0 takes any")
        parser.add_argument(
            "--no-worker", action="store_true", help="start no worker, because `rugby worker` runs elsewhere"
        )

    def handle(self, *args: Any, host: str, port: int, no_worker: bool, **options: Any) -> None:
        # Importing this installs Twisted's reactor, which no other command wants.
        from rugby.hosting.daphne_server import CannotListenError, GameServer

        host = host.strip("[]") or "127.0.0.1"
        startup.require_database()
        startup.require_redis()
        startup.prepare_database()
        startup.prepare_static_files()
        connection.close()
        supervisor = Supervisor()

        def on_listening(chosen_port: int) -> None:
            self.announce(host, chosen_port)
            if not no_worker:
                supervisor.start()

        try:
            GameServer(host, port, on_listening).run()
        except CannotListenError as error:
            raise CommandError(f"Can't listen on {host}, port {port}: {error}.") from None
        finally:
            supervisor.stop()

    def announce(self, host: str, port: int) -> None:
        name = "localhost" if host in EVERY_INTERFACE else f"[{host}]" if ":" in host else host
        own = f"http://{name}:{port}"
        if settings.PUBLIC_ORIGIN:
            lines = [f"Rugby Sevens is at {settings.PUBLIC_ORIGIN}/ (this process listens at {own}/)"]
        else:
            lines = [f"Rugby Sevens is at {own}/"]
            if host in EVERY_INTERFACE:
                if origin := shareable_urls.share_network_address(port):
                    lines.append(f"Friends on your network can join at {origin}/")
            elif shareable_urls.is_loopback(host):
                lines.append("Only this machine can reach it. For friends to join, set the host to 0.0.0.0.")
        if connection.vendor == "postgresql" and not settings.REDIS_URL:
            lines.append("REDIS_URL is not set, so this process must run alone on its database.")
        lines.append(f"Its files are in {settings.DATA_DIR}. Ctrl-C stops it.")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
