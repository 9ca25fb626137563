"""A competition's top try scorers, and its best try."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rugby.competitions.models import Entrant
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.engine.squad import Player

SHOWN = 10


@dataclass(frozen=True)
class Scorer:
    name: str
    entrant: Entrant
    tries: int

    @property
    def player(self) -> Player | None:
        """For their face. None if they are no longer in the entrant's squad."""
        return next((player for player in self.entrant.squad.players if player.name == self.name), None)


@dataclass(frozen=True)
class ScoredTry:
    scorer: str
    entrant: Entrant
    metres: int
    fixture: ShownFixture
    turn: int

    @property
    def rival(self) -> Entrant | None:
        return self.fixture.rival_of(self.entrant).entrant

    @property
    def url(self) -> str:
        return f"{self.fixture.url}replay/?turn={self.turn}"


def top_scorers(fixtures: Sequence[ShownFixture]) -> list[Scorer]:
    """Of those who are level, whoever scored first."""
    counts = Counter((each.scorer, each.entrant) for each in _tries(fixtures))
    return [Scorer(name, entrant, tries) for (name, entrant), tries in counts.most_common(SHOWN)]


def best_try(fixtures: Sequence[ShownFixture]) -> ScoredTry | None:
    """The longest run that can be replayed, and of equals the one in the later round."""
    replayable = (each for each in _tries(fixtures) if each.fixture.url)
    return max(replayable, key=lambda each: (each.metres, each.fixture.tie.round), default=None)


def _tries(fixtures: Sequence[ShownFixture]) -> Iterator[ScoredTry]:
    for shown in fixtures:
        for scored in shown.fixture.tries:
            yield ScoredTry(
                scored.scorer, shown.fixture.sides[scored.side], scored.metres, shown, scored.turn
            )
