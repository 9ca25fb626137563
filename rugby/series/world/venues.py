"""Where the tournaments are played. All are invented."""

from random import Random

from rugby.series.world import numbers

VENUES = (
    "Port Averil",
    "Kestrel Bay",
    "San Telmaro",
    "Mount Ilvane",
    "Zafira",
    "Lake Orrowin",
    "Tamarua Sands",
    "New Caldry",
    "Isle of Marn",
    "Okoru Falls",
    "Vintersund",
    "Cape Solenne",
    "Jadewater",
    "Dunmarra Downs",
)


def venues(seed: str, season: int) -> tuple[str, ...]:
    """A season's venues, in order. Every season of a series ends at the same one."""
    last = Random(f"venues:{seed}").choice(VENUES)
    others = [venue for venue in VENUES if venue != last]
    return (*Random(f"venues:{seed}:{season}").sample(others, numbers.TOURNAMENTS - 1), last)
