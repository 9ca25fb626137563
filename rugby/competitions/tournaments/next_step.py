"""What a tournament's page tells a manager to do next."""

from dataclasses import dataclass, field
from datetime import datetime

from rugby.competitions.formats.ties import LoserOf, PoolPlace, WinnerOf
from rugby.competitions.models import Entrant, Status
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.presentation.rounds import ordinal
from rugby.competitions.tournaments import injuries_and_bans

_PAUSED = "After the break: the organiser has paused the tournament."


@dataclass(frozen=True)
class NextStep:
    headline: str  # "Cup semi-final v Forge"
    when: str = ""  # "When their match ends."
    play: ShownFixture | None = None  # their own, which is on
    watch: ShownFixture | None = None  # one that they are waiting for
    kick_off: datetime | None = None  # at the latest, while readiness is asked
    ready: bool = False
    missing: list[str] = field(default_factory=list)
    done: bool = False


def next_step(overview: Overview, mine: Entrant) -> NextStep:
    if overview.competition.status == Status.CANCELLED:
        return NextStep("The tournament has been cancelled", done=True)
    if mine.place:
        return NextStep(
            "You are the champions" if mine.place == 1 else f"You finished {ordinal(mine.place)}", done=True
        )
    own = next((fixture for fixture in overview.fixtures if fixture.has(mine) and not fixture.played), None)
    if own is None:
        return _with_no_fixture(overview, mine)
    rival = own.rival_of(mine)
    headline = f"{own.name} v {_named(rival.entrant) if rival.entrant else _lower(rival.to_come)}"
    if own.live:
        if own.kicked_off_at and own.kicked_off_at < mine.joined_at:
            return NextStep(headline, "The computer is finishing this one. The next is yours.", watch=own)
        return NextStep(headline, "It has kicked off.", play=own)
    missing = [
        f"{mine.squad.players[at].name} ({why})" for at, why in injuries_and_bans.missing(mine).items()
    ]
    if overview.competition.is_paused:
        return NextStep(headline, _PAUSED, missing=missing)
    if due := own.fixture.due_at:
        when = "Your rival is ready." if rival.entrant and rival.entrant.is_ready else ""
        when = "You are ready. Waiting for your rival." if mine.is_ready else when
        return NextStep(headline, when, kick_off=due, ready=mine.is_ready, missing=missing)
    when, awaited = _awaited(overview, own, mine)
    return NextStep(headline, when, watch=_live_one(awaited), missing=missing)


def _awaited(overview: Overview, own: ShownFixture, mine: Entrant) -> tuple[str, list[ShownFixture]]:
    unplayed = [fixture for fixture in overview.fixtures if not fixture.played and fixture is not own]
    if rival := own.rival_of(mine).entrant:
        earlier = [
            fixture for fixture in unplayed if fixture.has(rival) and fixture.tie.round < own.tie.round
        ]
        if not earlier:
            return "The computer is playing this one. The next is yours.", []
        when = "When their match ends." if earlier[0].live else "When they have played their last one."
        return when, earlier
    source = own.tie.away if own.sides[0].entrant == mine else own.tie.home
    if isinstance(source, WinnerOf | LoserOf):
        return "When that is decided.", [fixture for fixture in unplayed if fixture.tie.key == source.tie]
    pool = source.pool if isinstance(source, PoolPlace) else None
    return "When that pool ends.", [fixture for fixture in unplayed if fixture.tie.pool == pool]


def _with_no_fixture(overview: Overview, mine: Entrant) -> NextStep:
    if mine.number not in overview.format.still_in(overview.progress):
        when = _PAUSED if overview.competition.is_paused else "The places are given when the last match ends."
        return NextStep("You have played your last match", when, watch=_top_match(overview), done=True)
    in_pools = [fixture for fixture in overview.fixtures if not fixture.tie.knock_out]
    pool = next(fixture.tie.pool for fixture in in_pools if fixture.has(mine))
    left = [fixture for fixture in in_pools if fixture.tie.pool == pool and not fixture.played]
    if overview.competition.is_paused:
        when = _PAUSED
    elif left:
        when = "Your rival is known when your pool ends."
    else:
        when = "Your rival is known when the other pools end."
    return NextStep("The knock-out is next", when, watch=_live_one(left or in_pools))


def _top_match(overview: Overview) -> ShownFixture | None:
    return min(overview.live, key=lambda fixture: fixture.tie.for_place or 0, default=None)


def _live_one(fixtures: list[ShownFixture]) -> ShownFixture | None:
    return next((fixture for fixture in fixtures if fixture.live), None)


def _named(entrant: Entrant) -> str:
    return f"{entrant} ({entrant.manager_name})" if entrant.manager_name else str(entrant)


def _lower(to_come: str) -> str:
    return "a club to be decided" if to_come == "To be decided" else f"the {to_come[0].lower()}{to_come[1:]}"
