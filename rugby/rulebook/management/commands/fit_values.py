from argparse import ArgumentParser
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError
from msgspec.structs import replace

from rugby.coaching.simulation import map_in_processes
from rugby.coaching.values import checking
from rugby.coaching.values.model import Model, file_name, model_for
from rugby.engine.rules.edition import Edition
from rugby.rulebook.management import options
from rugby.rulebook.management.display import print_table, with_progress

# Each round's share of the matches: to measure the scoring, to fit the endings, and to settle the rest.
_FIRST, _SECOND, _LAST = 0.12, 0.38, 0.5


class Command(BaseCommand):
    help = "Fit what each call is worth to simulated matches or, with --check, test the values in use."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        options.add_sampling(parser, 3000, "To fit to, or to check on")
        options.add_rules(parser)
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument(
            "--into", type=Path, metavar="FOLDER", help="The game reads rugby/coaching/values/fitted."
        )
        what.add_argument("--check", action="store_true", help="Fit nothing, and play fresh matches.")
        parser.add_argument(
            "--keep-endings",
            action="store_true",
            help="After a small change to the rules: spend every match on the last round of fitting.",
        )

    def handle(self, into: Path | None, keep_endings: bool, **given: Any) -> None:
        self._matches, self._seed, self._jobs = options.sampling(given)
        rules = options.rules(given)
        if into is None:
            self._check(rules)
        elif not into.is_dir():
            raise CommandError(f"--into must be a folder, and {into} is none.")
        else:
            options.write(
                into / file_name(rules), msgspec.json.encode(self._fit(rules, keep_endings)) + b"\n"
            )
            self.stdout.write(f"Wrote {into / file_name(rules)}.")

    def _fit(self, rules: Edition, keep_endings: bool) -> Model:
        if find_spec("sklearn") is None:
            raise CommandError("Fitting needs scikit-learn: pip install scikit-learn")
        from rugby.coaching.values import fitting, training_data

        try:
            model = model_for(rules)
        except (FileNotFoundError, msgspec.DecodeError):
            if keep_endings:
                raise CommandError(f"There are no endings to keep in {file_name(rules)}.") from None
            model = fitting.UNFITTED

        def play(model: Model, share: float, name: str = "") -> list[training_data.TrainingData]:
            matches = max(round(share * self._matches), 2)
            fixtures = checking.fixtures(rules, matches, f"fit:{self._seed}{name}")
            played = map_in_processes(partial(training_data.training_data_of, model), fixtures, self._jobs)
            return list(with_progress(played, matches, "Fitting"))

        earlier = []
        if not keep_endings:
            earlier += play(model, _FIRST, ":first")
            model = fitting.with_endings(rules, fitting.with_scoring(model, earlier), earlier)
            second = play(model, _SECOND, ":second")
            model = fitting.with_endings(rules, model, second)
            earlier += second
        last = play(model, 1 if keep_endings else _LAST)
        # The endings were fitted under this scoring, but hardly depend on what the squads are worth.
        model = replace(model, strength=fitting.with_scoring(model, earlier + last).strength)
        return fitting.trimmed(rules, fitting.with_rescaling(rules, model, earlier + last), last)

    def _check(self, rules: Edition) -> None:
        fixtures = checking.fixtures(rules, self._matches, f"fresh:{self._seed}")
        played = with_progress(
            map_in_processes(checking.samples_of, fixtures, self._jobs), self._matches, "Checking"
        )
        samples = [sample for match in played for sample in match]
        deciles, biases = checking.deciles(samples), checking.biases(samples)
        print_table(
            self.stdout,
            f"The two calls' value and the result, in {self._matches:,} fresh matches",
            ("value", "turns", "mean", "happened", "points out"),
            (
                (
                    f"{10 * d.number} to {10 * d.number + 10}%",
                    f"{d.turns:,}",
                    f"{d.forecast:.1%}",
                    f"{d.happened:.1%}",
                    f"{d.points_out:.1f}",
                )
                for d in deciles
            ),
        )
        print_table(
            self.stdout,
            "The dice's part for the attack, in points of the win",
            ("call", "turns", "mean", "standard error"),
            (
                (b.kind, f"{b.turns:,}", f"{100 * b.mean:+.3f}", f"{100 * b.standard_error:.3f}")
                for b in biases
            ),
        )
        if any(decile.points_out > checking.MOST_POINTS_OUT for decile in deciles):
            raise CommandError(f"A decile is more than {checking.MOST_POINTS_OUT} points out.")
        if biased := [
            b.kind for b in biases if abs(b.mean) > checking.MOST_STANDARD_ERRORS * b.standard_error
        ]:
            raise CommandError(f"The dice are blamed for a bias in: {', '.join(biased)}.")
