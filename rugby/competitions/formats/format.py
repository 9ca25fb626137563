"""What every format does: list its ties, and say how things stand after some of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rugby.competitions.formats.scores import Played, Score
from rugby.competitions.formats.tables import Row, table
from rugby.competitions.formats.ties import LoserOf, PoolPlace, Source, Tie, WinnerOf


@dataclass
class Progress:
    tables: list[list[Row]] = field(default_factory=list)  # one for each pool
    sides: dict[str, tuple[int | None, int | None]] = field(default_factory=dict)  # by tie; None if unknown
    played: dict[str, Played] = field(default_factory=dict)
    ready: list[Tie] = field(default_factory=list)  # unplayed, with both sides known and free
    places: list[int] = field(default_factory=list)  # the winner first; empty until every tie is played


class Format:
    def __init__(self, size: int, seed: str, pools: Sequence[Sequence[int]], ties: Iterable[Tie]) -> None:
        self.size, self.seed, self.pools = size, seed, pools
        self.ties = sorted(ties, key=lambda tie: tie.round)
        self.ties_by_key = {tie.key: tie for tie in self.ties}
        self.pool_rounds = max((tie.round for tie in self.ties if not tie.knock_out), default=0)

    def progress(self, scores: Mapping[str, Score]) -> Progress:
        """Work out the tables, later sides and places from the scores so far, which are keyed by tie."""
        progress, known = Progress(), dict[Source, int]({club: club for club in range(self.size)})
        self._follow((tie for tie in self.ties if not tie.knock_out), scores, known, progress)
        self._rank_pools(known, progress)
        self._follow((tie for tie in self.ties if tie.knock_out), scores, known, progress)
        progress.ready = self._ready(progress)
        if len(progress.played) == len(self.ties):
            progress.places = self._places(progress, known)
        return progress

    def play_out(self, play: Callable[[Tie, int, int], Score]) -> Progress:
        """Play every tie in order. `play` is called with the tie and its home and away clubs."""
        scores: dict[str, Score] = {}
        while (progress := self.progress(scores)).ready:
            for tie in progress.ready:
                home, away = progress.sides[tie.key]
                assert home is not None
                assert away is not None
                scores[tie.key] = play(tie, home, away)
        return progress

    def still_in(self, progress: Progress) -> set[int]:
        """The clubs that have a match left, or may yet have one."""
        unplayed = [tie for tie in self.ties if tie.key not in progress.played]
        if {tie.knock_out for tie in unplayed} == {True, False}:
            return set(range(self.size))
        return {club for tie in unplayed for club in progress.sides[tie.key] if club is not None}

    def _follow(
        self, ties: Iterable[Tie], scores: Mapping[str, Score], known: dict[Source, int], progress: Progress
    ) -> None:
        for tie in ties:
            home, away = progress.sides[tie.key] = known.get(tie.home), known.get(tie.away)
            if home is None or away is None or (score := scores.get(tie.key)) is None:
                continue
            progress.played[tie.key] = Played((home, away), score)
            if tie.knock_out:
                if score.winner is None:
                    raise ValueError(f"Tie {tie.key} is a knock-out match, and can't be drawn.")
                known[WinnerOf(tie.key)] = (home, away)[score.winner]
                known[LoserOf(tie.key)] = (away, home)[score.winner]

    def _rank_pools(self, known: dict[Source, int], progress: Progress) -> None:
        for pool, clubs in enumerate(self.pools):
            played = [progress.played.get(tie.key) for tie in self.ties if tie.pool == pool]
            rows = table(clubs, [match for match in played if match], self.seed)
            progress.tables.append(rows)
            if all(played):
                known.update({PoolPlace(pool, place): row.club for place, row in enumerate(rows, start=1)})

    def _ready(self, progress: Progress) -> list[Tie]:
        ready, busy = [], set[int | None]()
        for tie in self.ties:
            if tie.key not in progress.played:
                sides = progress.sides[tie.key]
                if None not in sides and busy.isdisjoint(sides):
                    ready.append(tie)
                busy.update(sides)
        return ready

    def _places(self, progress: Progress, known: Mapping[Source, int]) -> list[int]:
        """The clubs in finishing order, from the matches that each decide two places."""
        finals = sorted((tie.for_place, tie.key) for tie in self.ties if tie.places_open == 2)
        return [known[outcome(key)] for _, key in finals for outcome in (WinnerOf, LoserOf)]
