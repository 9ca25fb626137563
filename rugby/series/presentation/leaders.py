"""The players who lead the whole series, in both divisions."""

from dataclasses import dataclass
from heapq import nlargest

from rugby.series.words.labels import NO_CLUBS_COLOUR
from rugby.series.world.club import Club, World
from rugby.series.world.player import SeriesPlayer

_SHOWN = 5
_MEASURES = {
    "tries": "Tries",
    "points": "Points",
    "line_breaks": "Line breaks",
    "metres": "Metres",
    "tackles": "Tackles",
}


@dataclass(frozen=True)
class Leader:
    player: SeriesPlayer
    club: Club | None  # None for a free player
    figure: int

    @property
    def colour(self) -> str:
        return self.club.colour if self.club else NO_CLUBS_COLOUR


def of(world: World, *, whole_careers: bool) -> dict[str, list[Leader]]:
    """The lists of leaders by their headings. A list in which nobody has anything yet is left out."""
    everyone: list[tuple[SeriesPlayer, Club | None]] = [(player, None) for player in world.free]
    everyone += [(player, club) for club in world.clubs for player in club.players]
    lists = {}
    for name, heading in (_MEASURES | ({"matches": "Matches"} if whole_careers else {})).items():
        leaders = (
            Leader(player, club, getattr(player.career if whole_careers else player.season, name))
            for player, club in everyone
        )
        if best := [each for each in nlargest(_SHOWN, leaders, key=lambda each: each.figure) if each.figure]:
            lists[heading] = best
    return lists
