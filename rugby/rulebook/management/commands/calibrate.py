import os
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rugby.coaching import balance
from rugby.coaching.realism import FIGURES, Summary
from rugby.coaching.simulation import Fixture, Result, play_matches, share_with_ends_swapped
from rugby.rulebook.management import options
from rugby.rulebook.management.display import amount, band_of, print_table, with_progress

PARTS = ("realism", "balance", "clubs")


class Command(BaseCommand):
    help = "Rerun every realism band and balance target, and print each figure beside its target."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--matches",
            default="1000",
            help="For each balance target; realism plays twice as many (default 1000).",
        )
        parser.add_argument("--seed", default="0", help="The same seed plays the same matches (default 0).")
        parser.add_argument(
            "--jobs", default=os.cpu_count() or 1, help="Processes (default: one for each core)."
        )
        parser.add_argument("--only", metavar="PART", help=f"One of: {', '.join(PARTS)}.")

    def handle(self, **given: Any) -> None:
        matches = options.number("--matches", given["matches"], 2, options.MOST_MATCHES)
        seed = options.number("--seed", given["seed"], -options.LARGEST_SEED, options.LARGEST_SEED)
        self._jobs = options.number("--jobs", given["jobs"], 1, options.MOST_JOBS)
        parts = [options.choice("--only", given["only"], PARTS)] if given["only"] else PARTS
        self._missed: list[str] = []
        if "realism" in parts:
            self._realism(2 * matches, seed)
        if "balance" in parts:
            self._balance(matches, seed)
        if "clubs" in parts:
            self._clubs(matches, seed)
        if self._missed:
            raise CommandError(f"Missed: {'; '.join(self._missed)}.")

    def _realism(self, matches: int, seed: int) -> None:
        summary = Summary()
        for result in self._play(balance.equal_fixtures(matches, seed), matches, "Realism"):
            summary.add(result)
        rows = []
        for figure in FIGURES:
            value = figure.measure(summary)
            verdict = self._verdict(figure.name, figure.holds(value)) if figure.band else ""
            rows.append(
                (
                    figure.name,
                    amount(value, figure.unit),
                    amount(figure.real, figure.unit),
                    band_of(figure),
                    verdict,
                )
            )
        print_table(
            self.stdout, f"Realism, {matches:,} matches", ("", "simulated", "real", "target", ""), rows
        )

    def _balance(self, matches: int, seed: int) -> None:
        rows = []
        for trial in balance.trials(matches):
            share = share_with_ends_swapped(self._play(trial.fixtures(matches, seed), matches, trial.name))
            rows.append(self._share_row(trial.name, share, trial.band))
        print_table(self.stdout, f"Balance, {matches:,} matches each", ("", "share", "target", ""), rows)

    def _clubs(self, matches: int, seed: int) -> None:
        fixtures = balance.round_robin(matches, seed)
        shares = balance.club_shares(fixtures, self._play(fixtures, len(fixtures), "Starter clubs"))
        rows = [self._share_row(name, share, balance.CLUB_BAND) for name, share in shares.items()]
        title = f"Each club against the others, {2 * len(fixtures) // len(shares):,} matches each"
        print_table(self.stdout, title, ("", "share", "target", ""), rows)

    def _play(self, fixtures: Iterable[Fixture], total: int, doing: str) -> Iterator[Result]:
        return with_progress(play_matches(fixtures, self._jobs), total, doing)

    def _share_row(self, name: str, share: float, band: tuple[float, float]) -> tuple[str, ...]:
        low, high = band
        target = (
            f"under {high:g}%"
            if low == 0
            else f"at least {low:.3g}%"
            if high == 100
            else f"{low:g} to {high:g}%"
        )
        return name, f"{share:.1%}", target, self._verdict(name, low <= 100 * share <= high)

    def _verdict(self, name: str, met: bool) -> str:
        if not met:
            self._missed.append(name)
        return "met" if met else "MISSED"
