from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError
from msgspec.structs import replace

from rugby.coaching.simulation import in_order
from rugby.coaching.values import checking
from rugby.coaching.values.model import Model, file_name, model_for
from rugby.engine.rules.edition import Edition
from rugby.rulebook.management import options
from rugby.rulebook.management.display import print_table, with_progress

# Each round's share of the matches: to measure the scoring, to fit the endings, and to trim the calls.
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

    def handle(self, into: Path | None, **given: Any) -> None:
        self._matches, self._seed, self._jobs = options.sampling(given)
        rules = options.rules(given)
        if into is None:
            self._check(rules)
        elif not into.is_dir():
            raise CommandError(f"--into must be a folder, and {into} is none.")
        else:
            options.write(into / file_name(rules), msgspec.json.encode(self._fit(rules)) + b"\n")
            self.stdout.write(f"Wrote {into / file_name(rules)}.")

    def _fit(self, rules: Edition) -> Model:
        if find_spec("sklearn") is None:
            raise CommandError("Fitting needs scikit-learn: pip install scikit-learn")
        from rugby.coaching.values import fitting

        fit = fitting.Fit()
        try:
            model = model_for(rules)
        except (FileNotFoundError, msgspec.DecodeError):
            model = fitting.UNFITTED

        def play(model: Model, share: float, exploring: float) -> Iterator[fitting.Evidence]:
            matches = max(round(share * self._matches), 2)
            fixtures = checking.fixtures(rules, matches, f"fit:{self._seed}:{share}")
            evidence = in_order(partial(fitting.evidence_of, model, exploring), fixtures, self._jobs)
            return with_progress(evidence, matches, "Fitting")

        model = fit.rescored(fit.round(model, play(model, _FIRST, fitting.EXPLORING)))
        model = fit.round(model, play(model, _SECOND, fitting.EXPLORING))
        # The endings were fitted under this scoring, but hardly depend on what the squads are worth.
        model = replace(model, strength=fit.rescored(model).strength)
        return fit.trimmed(model, play(model, _LAST, 0))

    def _check(self, rules: Edition) -> None:
        fixtures = checking.fixtures(rules, self._matches, f"fresh:{self._seed}")
        played = with_progress(in_order(checking.samples_of, fixtures, self._jobs), self._matches, "Checking")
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
