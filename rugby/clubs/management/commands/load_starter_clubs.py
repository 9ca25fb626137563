from typing import Any

from rugby.clubs.management.base import RosterCommand
from rugby.clubs.ready_made_squads import load_starter_clubs


class Command(RosterCommand):
    help = "Load the men's or the women's starter clubs, if there are none of them."

    def handle(self, *args: Any, **options: Any) -> None:
        loaded = load_starter_clubs(again=True)
        self.stdout.write(
            f"Loaded {loaded} starter clubs." if loaded else "The starter clubs are there already."
        )
