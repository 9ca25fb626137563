"""How a review speaks of each side: as "you" to its manager, and by its club's name to anyone else."""

from dataclasses import dataclass

from rugby.engine.team import Side
from rugby.matches.presentation.words.short_names import ShortNames


@dataclass(frozen=True, slots=True)
class Perspective:
    names: ShortNames
    reader: Side | None

    @property
    def side(self) -> Side:
        """Whose share of the win the figures are in."""
        return self.reader or Side.HOME

    def subject(self, side: Side) -> str:
        return "you" if side is self.reader else self.names.clubs[side]

    def possessive(self, side: Side) -> str:
        club = self.names.clubs[side]
        return "your" if side is self.reader else f"{club}’" if club.endswith("s") else f"{club}’s"
