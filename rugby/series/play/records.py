"""The club's records, brought up to date after each tournament."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from rugby.series.play.own_fixtures import OwnFixtures

# In the order that they are shown. A series stores its records by these keys.
NAMES = {
    "win": "Biggest win",
    "run": "Most wins in a tournament",
    "haul": "Most tries in a tournament",
    "try": "Longest try",
}


class Record(Struct, frozen=True):
    value: int
    words: str  # "45–0 v Forge"
    where: str  # "Port Amber Sevens, season 3"
    url: str


def read(stored: dict[str, Any]) -> dict[str, Record]:
    return msgspec.convert(stored, dict[str, Record])


def after(stored: dict[str, Any], own_fixtures: OwnFixtures) -> tuple[dict[str, Any], list[str]]:
    """The records to store, and words for those that were broken. A first record breaks nothing."""
    before = read(stored)
    best = dict(before)
    for key, record in _candidates(own_fixtures):
        if record.value > (best[key].value if key in best else 0):
            best[key] = record
    broken = [f"{NAMES[key]}: {best[key].words}" for key in before if best[key] != before[key]]
    return msgspec.to_builtins(best), broken


def own_tries(own_fixtures: OwnFixtures) -> Counter[str]:
    """How many tries each of the club's players scored."""
    return Counter(
        scored.scorer
        for shown in own_fixtures.played
        for scored in shown.fixture.tries
        if shown.fixture.sides[scored.side] == own_fixtures.entrant
    )


def _candidates(own_fixtures: OwnFixtures) -> Iterator[tuple[str, Record]]:
    where, page, wins = str(own_fixtures.tournament), own_fixtures.tournament.get_absolute_url(), 0
    for shown in own_fixtures.played:
        (ours, theirs), rival = own_fixtures.score(shown), shown.rival_of(own_fixtures.entrant).entrant
        wins += ours > theirs
        yield "win", Record(ours - theirs, f"{ours}–{theirs} v {rival}", where, shown.url)
        for scored in shown.fixture.tries:
            if shown.fixture.sides[scored.side] == own_fixtures.entrant:
                words, replay = (
                    f"{scored.metres} m by {scored.scorer}",
                    f"{shown.url}replay/?turn={scored.turn}",
                )
                yield "try", Record(scored.metres, words, where, replay)
    yield "run", Record(wins, f"{wins} of {len(own_fixtures.played)}", where, page)
    for scorer, tries in own_tries(own_fixtures).most_common(1):
        yield "haul", Record(tries, f"{tries} by {scorer}", where, page)
