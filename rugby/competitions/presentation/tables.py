"""A table as a page shows it, with the rule that split each tie."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rugby.competitions.formats.format import Format, Progress
from rugby.competitions.formats.league import League
from rugby.competitions.formats.pools_and_cup import PoolsAndCup
from rugby.competitions.formats.tables import Row, TieBreak
from rugby.competitions.models import Entrant
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.presentation.rounds import pool_name
from rugby.matches.presentation.words.numbers import signed

_RULES = {
    TieBreak.HEAD_TO_HEAD: "on the result between them",
    TieBreak.POINTS_DIFFERENCE: "on points difference",
    TieBreak.TRY_DIFFERENCE: "on try difference",
    TieBreak.POINTS_SCORED: "on points scored",
    TieBreak.LOT: "by lot",
}


@dataclass(frozen=True)
class Standing:
    entrant: Entrant
    row: Row
    goes_on: bool  # as things stand: to the Cup, or a league's play-off

    @property
    def difference(self) -> str:
        return signed(self.row.difference) if self.row.difference else "0"


@dataclass(frozen=True)
class Table:
    name: str
    standings: list[Standing]
    notes: list[str]
    fixtures: list[ShownFixture]

    @classmethod
    def of(
        cls,
        format: Format,
        pool: int,
        progress: Progress,
        entrants: Sequence[Entrant],
        fixtures: list[ShownFixture],
    ) -> "Table":
        through = _places_that_go_on(format)
        thirds = format.best_thirds(progress) if isinstance(format, PoolsAndCup) else []
        standings = [
            Standing(entrants[row.club], row, place < through or row.club in thirds)
            for place, row in enumerate(progress.tables[pool])
        ]
        notes = [
            f"{_above_sentence(above.entrant, below.entrant)} {_RULES[above.row.split_by]}."
            for above, below in pairwise(standings)
            if above.row.split_by
        ]
        return cls(
            pool_name(format, pool), standings, notes, [each for each in fixtures if each.tie.pool == pool]
        )


def who_goes_on(format: Format) -> str:
    if not isinstance(format, PoolsAndCup):
        return "The top four go on to the play-off." if _places_that_go_on(format) else ""
    if len(format.pools) == 1:
        return "The top two play the final."
    thirds = format.cup_size - 2 * len(format.pools)
    with_thirds = f", with the {'two' if thirds == 2 else 'four'} best in third place" if thirds else ""
    return f"The top two of each pool go on to the Cup{with_thirds}. The rest play on for the places below."


def _places_that_go_on(format: Format) -> int:
    return (4 if format.ties[-1].knock_out else 0) if isinstance(format, League) else 2


def _above_sentence(above: Entrant, below: Entrant) -> str:
    """Say that one club is above another, with the managers' names if both have picked the same club."""
    first, second = (
        f"{each} ({each.manager_name or 'computer'})" if above.club_name == below.club_name else str(each)
        for each in (above, below)
    )
    return f"{first} are above {second}"
