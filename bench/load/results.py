"""A line of the results."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    measure: str
    figure: str
    floor: str = ""
    target: str = ""
    met: bool | None = None  # None for a figure that is only reported


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds * 1000:.0f} ms"


def p99(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[-1]


def ratio_row(measure: str, samples: Sequence[float], floor: Sequence[float], of: str, limit: float) -> Row:
    figure, base = statistics.median(samples), statistics.median(floor)
    return Row(
        measure,
        f"{ms(figure)}, {figure / base:.2f} ×",
        f"{of} {ms(base)}",
        f"≤ {limit} ×",
        figure <= limit * base,
    )
