"""The listing of a screen that shows one tournament or league."""

from dataclasses import replace
from functools import lru_cache

from rugby.competitions.models import Competition, Entrant, Kind, Status
from rugby.competitions.presentation.fixtures import ShownFixture, ShownSide
from rugby.competitions.presentation.overview import Overview
from rugby.matches.models import Match
from rugby.tv import scores, slides
from rugby.tv.listing import Listing, invitation_to, room_for_results
from rugby.tv.scores import Club, Row

# What fits beside the pitch: a whole round of the largest field.
MOST_ROWS = 16
# Prefer a Cup match to one for a lower place that is a little closer.
_CUP_STAKES = 1.5


def listing(competition: Competition, link: str) -> Listing:
    cached = _cached_parts(competition, competition.revision, link)
    on = Match.objects.live().filter(scores.moving(), pk__in=cached.live)
    matches = scores.for_rows(on.order_by("started_at"))
    live = []
    for match in matches:
        shown = cached.live[match.pk]
        row = scores.live_row(match, shown.name, _CUP_STAKES if shown.tie.for_place == 1 else 1)
        live.append(replace(row, is_final=shown.tie.is_final))
    # The latest result keeps a row, since the screen flashes only what is in the list.
    next_up = cached.next_up[: max(MOST_ROWS - len(live) - bool(cached.results), 0)]
    results = cached.results[: room_for_results(len(live) + len(next_up), MOST_ROWS)]
    return Listing(cached.slides, live, next_up, results, hold_up=_hold_up(competition))


def _hold_up(competition: Competition) -> str:
    if competition.is_paused and not competition.over:
        return "Paused"
    waits_for_worker = Competition.objects.waiting_for_worker().filter(pk=competition.pk).exists()
    return "Waiting for the server’s worker" if waits_for_worker else ""


class _CachedParts:
    """The slides and rows that stay the same until the competition's revision changes."""

    def __init__(self, overview: Overview, link: str) -> None:
        competition = overview.competition
        self.slides = slides.of_competition(overview, invitation_to(link))
        drawn = competition.started_at is not None and competition.status != Status.CANCELLED
        fixtures = overview.fixtures if drawn else []
        self.live = {shown.fixture.match_id: shown for shown in fixtures if shown.live}
        ready = overview.ready if drawn else []
        if competition.kind == Kind.LEAGUE:  # A later round can't be played until this one's deadline.
            ready = [shown for shown in ready if shown.tie.round == competition.league_season.round]
        self.next_up = [_row(shown) for shown in ready]
        played = {shown.fixture.match_id: shown for shown in fixtures if shown.played}
        latest = Match.objects.finished().filter(pk__in=played).values_list("pk", flat=True)[:MOST_ROWS]
        self.results = [replace(_row(played[match_id]), match_id=match_id) for match_id in latest]


@lru_cache(maxsize=64)
def _cached_parts(competition: Competition, revision: int, link: str) -> _CachedParts:
    return _CachedParts(Overview(competition), link)


def _row(shown: ShownFixture) -> Row:
    home, away = map(_club, shown.fixture.sides, shown.sides)
    score = shown.fixture.score
    return Row(home, away, score.points if score else None)


def _club(entrant: Entrant, side: ShownSide) -> Club:
    return Club.of(entrant.squad, side.manager_name, entrant.colour, entrant.trim)
