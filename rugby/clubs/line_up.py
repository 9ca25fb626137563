"""The side that a club fields: its saved line-up, with the places of players who have left filled."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from rugby.clubs import prices
from rugby.clubs.models import HIGHEST_NUMBER, Club, Player
from rugby.engine import squad as engine
from rugby.engine.selection import Job, fit, pick_squad, with_best_jobs
from rugby.engine.squad import LINE_UP, MAX_SQUAD, STARTERS, Squad

FORMAT_VERSION = 1


class CannotFieldError(Exception):
    """The club can't put a side out. The message says what it lacks."""


@dataclass(frozen=True)
class TeamSheet:
    squad: Squad
    player_ids: tuple[int, ...]  # of `squad.players`, in the same order

    @property
    def cost(self) -> int:
        return prices.squad_cost(self.squad.players)

    @property
    def within_cap(self) -> bool:
        return self.cost <= prices.CAP

    @property
    def jobs(self) -> dict[Job, int]:
        """The id of the player who has each job."""
        return {job: self.player_ids[getattr(self.squad, job)] for job in Job}


def team_sheet(club: Club, players: Sequence[Player] | None = None) -> TeamSheet:
    """The side that would take the field now. If `players` is given, the stored ones aren't read."""
    available = _available(club, players)
    remembered: list[int] = club.line_up.get("players", [])
    if not any(pk in available for pk in remembered):
        return _best_sheet(club, available)
    picked = _fill_gaps(remembered, available)
    # Whoever has joined since the line-up was picked takes a free place on the bench.
    newcomers = [pk for pk in available if pk not in picked and pk not in club.line_up["left_out"]]
    picked = [*picked, *newcomers][:MAX_SQUAD]
    squad = with_best_jobs(club.name, [available[pk] for pk in picked])
    jobs = {job.value: picked.index(pk) for job in Job if (pk := club.line_up[job]) in picked[:STARTERS]}
    return _sheet(club, replace(squad, **jobs), picked)


def best_team_sheet(club: Club) -> TeamSheet:
    """The side that "Pick for me" chooses. A club that is within the cap stays within it."""
    players = list(club.players.all())
    current, available = team_sheet(club, players), _available(club, players)
    best = _best_sheet(club, available)
    if best.within_cap or not current.within_cap:
        return best
    # Start from today's match squad, and bring in each other player if that improves it within the cap.
    best = _best_sheet(club, {pk: available[pk] for pk in current.player_ids})
    outsiders = [pk for pk in available if pk not in current.player_ids]
    for newcomer in sorted(outsiders, key=lambda pk: -fit(available[pk], available[pk].position)):
        options = [
            _best_sheet(club, {pk: available[pk] for pk in (*best.player_ids, newcomer) if pk != dropped})
            for dropped in (None, *best.player_ids)
        ]
        best = max([best, *(sheet for sheet in options if sheet.within_cap)], key=_quality)
    return best


def _quality(sheet: TeamSheet) -> float:
    """How well the players suit their places, with the bench counting for as little as it does in the cap."""
    players = sheet.squad.players
    bench = sum(fit(player, player.position) for player in players[STARTERS:])
    return sum(map(fit, players, LINE_UP)) + bench / prices.BENCH_DIVISOR


def save_line_up(club: Club, player_ids: Sequence[int], jobs: dict[Job, int]) -> None:
    """Store the seven in team-sheet order and then the bench, and who has each job."""
    holders = {job.value: pk for job, pk in jobs.items()}
    left_out = list(club.players.exclude(pk__in=player_ids).values_list("pk", flat=True))
    club.line_up = {"format": FORMAT_VERSION, "players": list(player_ids), "left_out": left_out, **holders}
    club.save(update_fields=["line_up"])


def _available(club: Club, players: Sequence[Player] | None) -> dict[int, engine.Player]:
    available = {p.pk: p.to_engine() for p in (club.players.all() if players is None else players)}
    if (lacking := STARTERS - len(available)) > 0:
        raise CannotFieldError(
            f"{club.name} can't field a side: it needs {lacking} more player{'s' * (lacking > 1)} "
            f"to make {STARTERS}."
        )
    return available


def _best_sheet(club: Club, available: dict[int, engine.Player]) -> TeamSheet:
    squad = pick_squad(club.name, list(available.values()))
    # By identity, since two players can be equal in every field.
    ids = {id(player): pk for pk, player in available.items()}
    return _sheet(club, squad, [ids[id(player)] for player in squad.players])


def _fill_gaps(remembered: list[int], available: dict[int, engine.Player]) -> list[int]:
    """The remembered order, with the best fit in the place of each starter who has left the club."""
    seven = remembered[:STARTERS]
    spare = [pk for pk in available if pk not in seven]
    for place, position in enumerate(LINE_UP):
        if seven[place] not in available:
            seven[place] = max((fit(available[pk], position), pk) for pk in spare)[1]
            spare.remove(seven[place])
    return seven + [pk for pk in remembered[STARTERS:] if pk in spare]


def _sheet(club: Club, squad: Squad, player_ids: Sequence[int]) -> TeamSheet:
    """The sheet, with a spare shirt for anyone whose number a team-mate already wears."""
    numbers = [player.number for player in squad.players]
    spare = (number for number in range(1, HIGHEST_NUMBER) if number not in numbers)
    players = tuple(
        replace(player, number=next(spare)) if player.number in numbers[:index] else player
        for index, player in enumerate(squad.players)
    )
    return TeamSheet(replace(squad, players=players, short_name=club.short_name), tuple(player_ids))
