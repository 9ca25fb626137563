import json
import os
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rugby.coaching import forecasts, win_probability
from rugby.coaching.simulation import in_order
from rugby.rulebook.management import options
from rugby.rulebook.management.display import print_table, with_progress


class Command(BaseCommand):
    help = "Fit the win probability to simulated matches, and check it on as many fresh ones."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--matches", default="3000", help="To fit to, and again to check on (default 3000)."
        )
        parser.add_argument("--seed", default="0", help="The same seed plays the same matches (default 0).")
        parser.add_argument(
            "--jobs", default=os.cpu_count() or 1, help="Processes (default: one for each core)."
        )
        parser.add_argument(
            "--output",
            type=Path,
            help=f"Where to write the weights. The game reads rugby/coaching/{win_probability.WEIGHTS_FILE}.",
        )
        parser.add_argument("--check", action="store_true", help="Fit nothing: check the weights in use.")

    def handle(self, **given: Any) -> None:
        self._matches = options.number("--matches", given["matches"], 20, 100_000)
        seed = options.number("--seed", given["seed"], -options.LARGEST_SEED, options.LARGEST_SEED)
        self._jobs = options.number("--jobs", given["jobs"], 1, options.MOST_JOBS)
        weights = win_probability.fitted_weights() if given["check"] else self._fit(seed, given["output"])

        deciles = forecasts.deciles(self._samples(f"fresh:{seed}", "Checking"), weights)
        rows = [
            (
                f"{10 * d.number} to {10 * d.number + 10}%",
                f"{d.turns:,}",
                f"{d.predicted:.1%}",
                f"{d.happened:.1%}",
                f"{100 * d.error:.1f}",
            )
            for d in deciles
        ]
        headings = ("forecast", "turns", "mean", "happened", "points out")
        print_table(self.stdout, f"On {self._matches:,} fresh matches", headings, rows)
        if max(decile.error for decile in deciles) > forecasts.TOLERANCE:
            raise CommandError(f"A decile is more than {100 * forecasts.TOLERANCE:g} points out.")

    def _fit(self, seed: int, output: Path | None) -> list[float]:
        if find_spec("sklearn") is None:
            raise CommandError("Fitting needs scikit-learn: pip install scikit-learn")
        weights = forecasts.fit(self._samples(f"fit:{seed}", "Playing"))
        text = json.dumps(dict(zip(win_probability.FEATURES, weights, strict=True)), indent=2) + "\n"
        self.stdout.write(text)
        if output is not None:
            try:
                output.write_text(text)
            except OSError as error:
                raise CommandError(f"Can't write {output}: {error.strerror}.") from error
        return weights

    def _samples(self, seed: str, doing: str) -> list[forecasts.Sample]:
        played = in_order(forecasts.samples_of, forecasts.fixtures(self._matches, seed), self._jobs)
        return [sample for samples in with_progress(played, self._matches, doing) for sample in samples]
