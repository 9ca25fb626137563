"""Storing a match from `coaching.replayable_match`, as little more than its seed, squads and calls.

No hook is called for it, and its seats belong to no manager or club. So it is in no profile,
career or rating, and it is reviewed only when somebody opens its report.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from rugby.coaching.computer import Level
from rugby.coaching.replayable_match import SimulatedMatch
from rugby.coaching.values.payoff_matrix import win_probability
from rugby.engine.team import SIDES, Side
from rugby.matches.models import Ending, Match, Occasion, Script, Seat
from rugby.matches.models.packing import SQUAD, pack

# A higher level than usual, because such a match is kept for long and seldom read.
_COMPRESSION = 6


@dataclass(frozen=True)
class SideLabel:
    """A side's colours and manager, as pages show them. Its club's name is the squad's."""

    colour: str
    trim: str
    manager_name: str = ""  # such as "Ann’s game plan"; by default, the computer and its level
    level: Level = Level.MEDIUM
    manager_id: int | None = None  # whose name that is


def store_all(
    simulated: Iterable[tuple[SimulatedMatch, tuple[SideLabel, SideLabel]]], occasion: Occasion
) -> list[Match]:
    matches, seats, scripts = [], [], []
    for played, labels in simulated:
        matches.append(match := _match(played, occasion))
        seats += [_seat(match, played, side, labels[side]) for side in SIDES]
        scripts.append(
            Script(match_id=match.pk, packed_calls=pack(played.script, _COMPRESSION), digest=played.digest)
        )
    with transaction.atomic():
        Match.objects.bulk_create(matches)
        Seat.objects.bulk_create(seats)
        Script.objects.bulk_create(scripts)
    return matches


def _match(played: SimulatedMatch, occasion: Occasion) -> Match:
    state, now = played.state, timezone.now()
    return Match(
        simulated=True,
        occasion=occasion,
        knock_out=state.knock_out,
        length=state.length,
        seed=played.setup.seed,
        rules_version=state.edition,
        win_probability=win_probability(state),
        turn=state.turn,
        period=state.period,
        clock=state.clock,
        home_score=state.score[0],
        away_score=state.score[1],
        started_at=now,
        finished_at=now,
        ending=Ending.FULL_TIME,
        winner=state.winner,
    )


def _seat(match: Match, played: SimulatedMatch, side: Side, label: SideLabel) -> Seat:
    squad = played.setup.squads[side]
    return Seat(
        match_id=match.pk,
        side=side,
        simulated_for_id=label.manager_id,
        computer=label.level.value,
        manager_name=label.manager_name or Seat.name_of_computer(label.level),
        club_name=squad.name,
        colour=label.colour,
        trim=label.trim,
        packed_squad=SQUAD.pack(squad, _COMPRESSION),
        player_ids=[None] * len(squad.players),
    )
