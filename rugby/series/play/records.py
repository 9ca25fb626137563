"""The club's records, brought up to date after each tournament."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from rugby.series.play.outing import Outing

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


def after(stored: dict[str, Any], outing: Outing) -> tuple[dict[str, Any], list[str]]:
    """The records to store, and words for those that were broken. A first record breaks nothing."""
    before = read(stored)
    best = dict(before)
    for key, record in _feats(outing):
        if record.value > (best[key].value if key in best else 0):
            best[key] = record
    broken = [f"{NAMES[key]}: {best[key].words}" for key in before if best[key] != before[key]]
    return msgspec.to_builtins(best), broken


def own_tries(outing: Outing) -> Counter[str]:
    """By scorer."""
    return Counter(
        scored.scorer
        for shown in outing.played
        for scored in shown.fixture.tries
        if shown.fixture.sides[scored.side] == outing.entrant
    )


def _feats(outing: Outing) -> Iterator[tuple[str, Record]]:
    where, page, wins = str(outing.tournament), outing.tournament.get_absolute_url(), 0
    for shown in outing.played:
        (ours, theirs), rival = outing.score(shown), shown.rival_of(outing.entrant).entrant
        wins += ours > theirs
        yield "win", Record(ours - theirs, f"{ours}–{theirs} v {rival}", where, shown.url)
        for scored in shown.fixture.tries:
            if shown.fixture.sides[scored.side] == outing.entrant:
                words, replay = (
                    f"{scored.metres} m by {scored.scorer}",
                    f"{shown.url}replay/?turn={scored.turn}",
                )
                yield "try", Record(scored.metres, words, where, replay)
    yield "run", Record(wins, f"{wins} of {len(outing.played)}", where, page)
    for scorer, tries in own_tries(outing).most_common(1):
        yield "haul", Record(tries, f"{tries} by {scorer}", where, page)
