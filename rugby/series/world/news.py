"""A few stories about a tournament, picked by importance from what happened in it."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rugby.series.world import numbers, table
from rugby.series.world.club import Club, Division, World


class Headline(StrEnum):
    """Each says what a story's `figures` hold."""

    CUP = "cup"  # the final's score
    OTHER_CUP = "other-cup"  # in the other division; the final's score
    UPSET = "upset"  # the score, and both squads' ranks in the division
    NEW_LEADERS = "new-leaders"  # their series points
    WINNING_RUN = "winning-run"  # its length
    LOSING_RUN = "losing-run"
    DEBUT = "debut"  # the player's age
    SCORING_DEBUT = "scoring-debut"
    TRY_MILESTONE = "try-milestone"  # the round number
    MATCH_MILESTONE = "match-milestone"
    HAUL = "haul"  # the tries
    INJURY = "injury"  # matches to miss


class Story(Struct, frozen=True, omit_defaults=True):
    headline: Headline
    club: int
    figures: tuple[int, ...]
    other: int | None = None  # the club that was beaten
    player: int | None = None
    name: str = ""  # the player's
    match: str = ""  # its id


class Win(Struct, frozen=True):
    winner: int
    loser: int
    points: tuple[int, int]  # the winner's first
    knock_out: bool = False
    final: bool = False
    match: str = ""


_Weighed = Iterator[tuple[float, Story]]
_NEAR = 2  # places in the table


def stories(world: World, wins: Sequence[Win], own_id: int, rivals: Collection[int] = ()) -> list[Story]:
    """The world is as the tournament left it. The most important come first, and no two are of one kind."""
    own = world.clubs[own_id]
    clubs = table.standings(world.division(own.division))
    place = clubs.index(own)
    watched = {*rivals, *(club.id for club in clubs[max(place - _NEAR, 0) : place + _NEAR + 1])}
    found = [*_of_matches(world, wins, own), *_of_the_table(clubs)]
    for club in clubs:
        found += _of_players(club, is_own=True) if club is own else _of_rivals(club)
    if world.season > 1 or len(own.places) > 1:  # In the very first tournament, everyone is new.
        found += _debuts(own)

    def importance(weighed: tuple[float, Story]) -> float:
        weight, story = weighed
        about = {story.club, story.other}
        return weight + (3 if own_id in about else 2 if about & watched else 0)

    best: dict[Headline, Story] = {}
    for _, story in sorted(found, key=importance, reverse=True):
        best.setdefault(story.headline, story)
    return list(best.values())[: numbers.STORIES]


def _of_matches(world: World, wins: Sequence[Win], own: Club) -> _Weighed:
    by_strength = sorted(world.division(own.division), key=table.strength, reverse=True)
    ranks = {club.id: rank for rank, club in enumerate(by_strength, start=1)}
    for win in wins:
        story = Story(Headline.CUP, win.winner, win.points, win.loser, match=win.match)
        if win.winner not in ranks:
            if win.final:
                yield 4 if own.division is Division.SECOND else 2, replace(story, headline=Headline.OTHER_CUP)
        elif win.final:
            if win.winner != own.id:
                yield 12, story
        elif (gap := ranks[win.winner] - ranks[win.loser]) >= numbers.UPSET_RANKS and _is_newsworthy(win):
            figures = (*win.points, ranks[win.winner], ranks[win.loser])
            yield gap / 3 + 2 * win.knock_out, replace(story, headline=Headline.UPSET, figures=figures)


def _is_newsworthy(win: Win) -> bool:
    """The weaker side wins a close pool match too often for that to be news."""
    return win.knock_out or win.points[0] - win.points[1] > 2 * numbers.A_CONVERTED_TRY


def _of_the_table(clubs: Sequence[Club]) -> _Weighed:
    leaders = clubs[0]
    before = table.standings(replace(club, places=club.places[:-1]) for club in clubs)
    if len(leaders.places) > 1 and before[0].id != leaders.id:
        yield 6, Story(Headline.NEW_LEADERS, leaders.id, (leaders.points,))
    for club in clubs:
        if abs(club.streak) >= numbers.LONG_RUN:
            headline = Headline.WINNING_RUN if club.streak > 0 else Headline.LOSING_RUN
            yield abs(club.streak) * 0.7, Story(headline, club.id, (abs(club.streak),))


def _of_players(club: Club, *, is_own: bool) -> _Weighed:
    for player in club.players:
        story = Story(Headline.HAUL, club.id, (player.tournament.tries,), player=player.id, name=player.name)
        if player.tournament.tries >= numbers.HAUL:
            yield player.tournament.tries, story
        if tries := _milestone(player.career.tries, player.tournament.tries, numbers.TRY_MILESTONE):
            yield 5, replace(story, headline=Headline.TRY_MILESTONE, figures=(tries,))
        matches = _milestone(player.career.matches, player.tournament.matches, numbers.MATCH_MILESTONE)
        if matches and is_own:
            yield 3, replace(story, headline=Headline.MATCH_MILESTONE, figures=(matches,))


def _of_rivals(club: Club) -> _Weighed:
    yield from _of_players(club, is_own=False)
    star = max(club.players, key=lambda player: player.worth)
    if star.tournament.matches and star.injured_for >= numbers.LONG_INJURY:
        yield 5, Story(Headline.INJURY, club.id, (star.injured_for,), player=star.id, name=star.name)


def _debuts(club: Club) -> _Weighed:
    for player in club.players:
        if 0 < player.tournament.matches == player.career.matches:
            scored = bool(player.tournament.tries)
            headline = Headline.SCORING_DEBUT if scored else Headline.DEBUT
            yield 2 + 4 * scored, Story(headline, club.id, (player.age,), player=player.id, name=player.name)


def _milestone(total: int, latest: int, every: int) -> int:
    """The multiple of `every` that the total reached or passed when `latest` was added to it, or else 0."""
    reached = total // every * every
    return reached if reached > total - latest else 0
