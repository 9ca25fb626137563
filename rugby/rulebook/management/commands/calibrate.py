from argparse import ArgumentParser
from itertools import groupby
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError

from rugby.coaching.calibration.experiments import PARTS, Experiment, Finding, Measurement, experiments
from rugby.coaching.calibration.fingerprint import fingerprint
from rugby.coaching.simulation import play_matches
from rugby.rulebook.management import options
from rugby.rulebook.management.display import amount, print_table, target, with_progress


class Command(BaseCommand):
    help = "Rerun every realism band and balance target, and print each figure beside its target."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        options.add_sampling(parser, 1000, "For each balance target; realism plays twice as many")
        parser.add_argument("--only", metavar="PART", help=f"One of: {', '.join(PARTS)}.")
        parser.add_argument(
            "--keep",
            type=Path,
            metavar="FILE",
            help="Keep the findings in this JSON file, and rerun only those that it lacks or are stale.",
        )

    def handle(self, keep: Path | None, **given: Any) -> None:
        matches, self._seed, self._jobs = options.sampling(given)
        parts = [options.choice("--only", given["only"], PARTS)] if given["only"] else PARTS
        planned = list(experiments(matches, self._seed))
        kept = _read(keep) if keep else {}
        self._kept = {one.name: kept[one.name] for one in planned if one.name in kept}
        missed = []
        for title, group in groupby((one for one in planned if one.part in parts), _title):
            findings = [finding for experiment in group for finding in self._measure(experiment, keep)]
            print_table(self.stdout, title, ("", "simulated", "real", "target", ""), map(_row, findings))
            missed += [finding.name for finding in findings if not finding.met]
        if missed:
            raise CommandError(f"Missed: {'; '.join(missed)}.")

    def _measure(self, experiment: Experiment, keep: Path | None) -> list[Finding]:
        name, fixtures = experiment.name, experiment.fixtures
        now = fingerprint(fixtures) if keep else ""
        if name not in self._kept or self._kept[name].fingerprint != now:
            results = with_progress(play_matches(fixtures, self._jobs), len(fixtures), name)
            self._kept[name] = Measurement(len(fixtures), self._seed, now, experiment.findings(results))
            if keep:  # at once, so that a run that is stopped can be taken up again
                options.write(keep, msgspec.json.format(msgspec.json.encode(self._kept), indent=1) + b"\n")
        return self._kept[name].findings


def _read(path: Path) -> dict[str, Measurement]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, Measurement]) if path.exists() else {}
    except (OSError, msgspec.DecodeError) as error:
        raise CommandError(f"{path} is not a file that calibrate wrote: {error}") from None


def _title(experiment: Experiment) -> str:
    matches = len(experiment.fixtures)
    if experiment.part == "balance":
        return f"Balance, {matches:,} matches each"
    return f"{experiment.name.capitalize()}, from {matches:,} matches"


def _row(finding: Finding) -> tuple[str, ...]:
    verdict = "" if finding.band is None else "met" if finding.met else "MISSED"
    figures = amount(finding.value, finding.unit), amount(finding.real, finding.unit)
    return finding.name, *figures, target(finding.band, finding.unit), verdict
