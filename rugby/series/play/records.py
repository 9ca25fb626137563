"""The club's records, brought up to date after each tournament."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from rugby.coaching.tries import Try
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.world.club import Club

# In the order that they are shown. A series stores its records by these keys.
NAMES = {
    "win": "Biggest win",
    "run": "Most wins in a tournament",
    "haul": "Most tries in a tournament",
    "try": "Longest try",
}


class Record(Struct, frozen=True):
    value: int
    words: str  # "45–0 v Forge", or "80 m"
    where: str  # "Port Amber Sevens, season 3"
    url: str
    player: int | None = None  # the id of the player who holds it, if one does
    name: str = ""

    def __str__(self) -> str:
        return f"{self.words} by {self.name}" if self.name else self.words


def read(stored: dict[str, Any]) -> dict[str, Record]:
    return msgspec.convert(stored, dict[str, Record])


def after(stored: dict[str, Any], own_fixtures: OwnFixtures, club: Club) -> tuple[dict[str, Any], list[str]]:
    """The records to store, and the keys of those that were broken. A first record breaks nothing."""
    before = read(stored)
    best = dict(before)
    for key, record in _candidates(own_fixtures, club):
        if record.value > (best[key].value if key in best else 0):
            best[key] = record
    return msgspec.to_builtins(best), [key for key in before if best[key] != before[key]]


def with_name(stored: dict[str, Any], player_id: int, name: str) -> dict[str, Any]:
    return {
        key: each | {"name": name} if each.get("player") == player_id else each
        for key, each in stored.items()
    }


def top_scorer(own_fixtures: OwnFixtures) -> tuple[Try, int] | None:
    """The last try of the player who scored most, and how many they scored. Team-mates may share a name."""
    tries = [scored for _, scored in _own_tries(own_fixtures)]
    latest = {scored.shirt: scored for scored in tries}
    most = Counter(scored.shirt for scored in tries).most_common(1)
    return next(((latest[shirt], count) for shirt, count in most), None)


def _own_tries(own_fixtures: OwnFixtures) -> Iterator[tuple[ShownFixture, Try]]:
    for shown in own_fixtures.played:
        for scored in shown.fixture.tries:
            if shown.fixture.sides[scored.side] == own_fixtures.entrant:
                yield shown, scored


def _candidates(own_fixtures: OwnFixtures, club: Club) -> Iterator[tuple[str, Record]]:
    where, page, wins = str(own_fixtures.tournament), own_fixtures.tournament.get_absolute_url(), 0
    for shown in own_fixtures.played:
        (ours, theirs), rival = own_fixtures.score(shown), shown.rival_of(own_fixtures.entrant).entrant
        wins += ours > theirs
        yield "win", Record(ours - theirs, f"{ours}–{theirs} v {rival}", where, shown.url)
    yield "run", Record(wins, f"{wins} of {len(own_fixtures.played)}", where, page)

    ids = {player.profile.number: player.id for player in club.players}
    for shown, scored in _own_tries(own_fixtures):
        words, replay = f"{scored.metres} m", f"{shown.url}replay/?turn={scored.turn}"
        yield "try", Record(scored.metres, words, where, replay, ids.get(scored.shirt), scored.scorer)
    if best := top_scorer(own_fixtures):
        scored, tries = best
        yield "haul", Record(tries, str(tries), where, page, ids.get(scored.shirt), scored.scorer)
