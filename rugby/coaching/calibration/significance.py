"""Whether a figure differs by more than chance between two runs of the same fixtures."""

from math import hypot

from rugby.coaching.calibration.realism import Figure, Summary
from rugby.coaching.simulation import Result

_BATCHES = 50
_STANDARD_ERRORS = 3


class Comparison:
    """The matches are dealt into batches, so that any figure, even a ratio or a percentile, has an error."""

    def __init__(self) -> None:
        self.changed, self.unchanged = Summary(), Summary()
        self._batches: list[tuple[Summary, Summary]] = []

    def add(self, changed: Result, unchanged: Result) -> None:
        """Two results of one fixture and seed."""
        if len(self._batches) < _BATCHES:
            self._batches.append((Summary(), Summary()))
        batch = self._batches[self.changed.matches % _BATCHES]
        for one, other in (batch, (self.changed, self.unchanged)):
            one.add(changed)
            other.add(unchanged)

    def beyond_chance(self, figure: Figure) -> bool:
        """If the change did nothing, each batch's difference would be as likely to have either sign.

        Their sum would then have their root sum of squares as its standard error. So a handful of matches
        never shows a difference.
        """
        differences = [figure.measure(one) - figure.measure(other) for one, other in self._batches]
        overall, total = figure.measure(self.changed) - figure.measure(self.unchanged), sum(differences)
        return overall * total > 0 and abs(total) > _STANDARD_ERRORS * hypot(*differences)
