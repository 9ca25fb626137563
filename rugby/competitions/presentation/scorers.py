"""A competition's top try scorers, and its best try."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rugby.competitions.models import Entrant
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.engine.squad import Player
from rugby.matches.presentation.words.short_names import told_apart

SHOWN = 10


@dataclass(frozen=True)
class Scorer:
    name: str
    entrant: Entrant
    tries: int

    @property
    def player(self) -> Player | None:
        """The player, to draw their face. None if they are no longer in the entrant's squad."""
        return next((player for player in self.entrant.squad.players if player.name == self.name), None)


@dataclass(frozen=True)
class ScoredTry:
    name: str
    shirt: int
    entrant: Entrant
    metres: int
    fixture: ShownFixture
    turn: int

    @property
    def scorer(self) -> str:
        return told_apart(self.name, self.shirt, self.entrant.squad.players)

    @property
    def rival(self) -> Entrant | None:
        return self.fixture.rival_of(self.entrant).entrant

    @property
    def url(self) -> str:
        return f"{self.fixture.url}replay/?turn={self.turn}"


def top_scorers(fixtures: Sequence[ShownFixture]) -> list[Scorer]:
    """Of those who are level, the one who scored first is listed first."""
    by_player: defaultdict[tuple[Entrant, int], list[ScoredTry]] = defaultdict(list)
    for scored in _tries(fixtures):
        by_player[scored.entrant, scored.shirt].append(scored)
    most = sorted(by_player.values(), key=len, reverse=True)[:SHOWN]
    return [Scorer(tries[-1].scorer, tries[-1].entrant, len(tries)) for tries in most]


def best_try(fixtures: Sequence[ShownFixture]) -> ScoredTry | None:
    """The longest run that can be replayed, and of equals the one in the later round."""
    replayable = (each for each in _tries(fixtures) if each.fixture.url)
    return max(replayable, key=lambda each: (each.metres, each.fixture.tie.round), default=None)


def _tries(fixtures: Sequence[ShownFixture]) -> Iterator[ScoredTry]:
    for shown in fixtures:
        for scored in shown.fixture.tries:
            entrant = shown.fixture.sides[scored.side]
            yield ScoredTry(scored.scorer, scored.shirt, entrant, scored.metres, shown, scored.turn)
