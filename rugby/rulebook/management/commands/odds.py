import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rugby.engine.chance.pass_dice import pass_odds
from rugby.engine.outcomes import Range
from rugby.engine.rules import laws
from rugby.engine.squad import STARTERS, Skill
from rugby.rulebook.management import options
from rugby.rulebook.management.display import print_table

GRADES = len(laws.GRADE_BOUNDS)
ROLES = ("thrower", "catcher", "interceptor")


class Command(BaseCommand):
    help = "Show the exact odds of a pass at each range, from the code that resolves passes in a match."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        for role in ROLES:
            default = None if role == "interceptor" else "3"
            note = f"default {default}" if default else "without it, nobody tries to intercept"
            parser.add_argument(
                f"--{role}-grade", default=default, metavar="N", help=f"1 to {GRADES} ({note})."
            )
            parser.add_argument(
                f"--{role}-skills", default="", metavar="A,B", help=f"Any of: {', '.join(Skill)}."
            )
            parser.add_argument(
                f"--{role}-zones", default="0", metavar="N", help="Tackle zones on him (default 0)."
            )
        parser.add_argument("--json", action="store_true", help="Print exact fractions as JSON.")

    def handle(self, **given: Any) -> None:
        players: dict[str, Any] = {}
        for role in ROLES:
            players[f"{role}_skills"] = options.skills(f"--{role}-skills", given[f"{role}_skills"])
            players[f"{role}_zones"] = options.number(f"--{role}-zones", given[f"{role}_zones"], 0, STARTERS)
            if given[f"{role}_grade"] is not None:
                players[f"{role}_grade"] = options.number(
                    f"--{role}-grade", given[f"{role}_grade"], 1, GRADES
                )
        if "interceptor_grade" not in players and (
            players["interceptor_skills"] or players["interceptor_zones"]
        ):
            raise CommandError(f"An interceptor needs --interceptor-grade, from 1 to {GRADES}.")

        table = pass_odds(**players)
        if given["json"]:
            fractions = {
                range_: {end: str(share) for end, share in ends.items()} for range_, ends in table.items()
            }
            self.stdout.write(json.dumps(fractions))
            return
        rows = [
            (end, *(f"{float(ends[end]):.1%}\n{ends[end]}" for ends in table.values()))
            for end in table[Range.QUICK]
        ]
        print_table(self.stdout, "Of all attempts", ("", *table), rows)
