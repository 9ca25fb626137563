"""The squad side by side, by what matters for one place or job."""

from dataclasses import dataclass

from rugby.clubs.squad_stats import rating
from rugby.engine.selection import DEMANDS, Job
from rugby.engine.squad import Position
from rugby.series.presentation.squad import PlayerRow
from rugby.series.world import form
from rugby.series.world.club import Club
from rugby.series.world.player import SeriesPlayer

_ROLES: dict[str, Position | Job] = {role.value: role for role in DEMANDS}
_OVERALL = ("worth", "age", "tries")


@dataclass(frozen=True)
class Row:
    member: PlayerRow
    figures: list[float | None]


class Comparison:
    """With no role, or one that isn't known, each is rated in their own position."""

    roles = tuple(_ROLES)

    def __init__(self, club: Club, role: str, sort: str) -> None:
        self._club, self.role = club, _ROLES.get(role)
        self.columns = ["rating", *(DEMANDS[self.role] if self.role else _OVERALL), "form"]
        self.sort = sort if sort in self.columns else self.columns[0]

    @property
    def rows(self) -> list[Row]:
        players = sorted(
            self._club.players, key=lambda player: (-(self._figure(player, self.sort) or 0), -player.worth)
        )
        return [Row(PlayerRow(each), [self._figure(each, name) for name in self.columns]) for each in players]

    def _figure(self, player: SeriesPlayer, column: str) -> float | None:
        match column:
            case "rating":
                return rating(player.profile, self.role or player.profile.position)
            case "form":
                return form.of(player)
            case "worth":
                return player.worth
            case "age":
                return player.age
            case "tries":
                return player.season.tries
        return player.rating(column)
