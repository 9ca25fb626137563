"""What a manager's file has of their World Series: their own club, without what the game keeps hidden."""

from django.db.models import F, Q

from rugby.personal_data.section import BOOKKEEPING, SECRET, UNPACKED, Section
from rugby.series.models import Achievement, Award, Career, Meeting, Season, Series, SeriesClub, Tournament

# A youngster's true promise, for one, is not among these.
_OF_A_CLUB = ("name", "division", "budget", "target", "places", "policy", "focus", "saved_team", "board")
_OF_A_PLAYER = ("id", "profile", "age", "wage", "seasons_left", "experience", "season", "career")


def _club(row: SeriesClub) -> dict[str, object]:
    club = row.club
    players = [{name: getattr(player, name) for name in _OF_A_PLAYER} for player in club.players]
    return {name: getattr(club, name) for name in _OF_A_CLUB} | {"players": players}


SERIES_SECTIONS = (
    Section(
        "world_series",
        Series,
        "manager",
        "id club_id club_name colour trim pronoun level season tournament stage way duties records "
        "started_at played_at",
        {SECRET: "seed packed_world", BOOKKEEPING: "simulating revision"},
    ),
    Section(
        "world_series_clubs",
        SeriesClub,
        "series__manager",
        "series",
        {UNPACKED: "packed_club", BOOKKEEPING: "number"},
        {"club": _club},
        only=Q(number=F("series__club_id")),
    ),
    Section(
        "world_series_seasons",
        Season,
        "series__manager",
        "series number club_id club_name division next_division place target points budget next_budget "
        "income verdict offers champion",
        {UNPACKED: "packed_tables packed_changes"},
        {"tables": lambda season: season.tables, "changes": lambda season: season.changes},
    ),
    Section(
        "world_series_tournaments",
        Tournament,
        "series__manager",
        "series season number division place records_broken",
        {UNPACKED: "packed_news packed_stories", BOOKKEEPING: "competition club_ids is_own own_club_id"},
        {"changes": lambda tournament: tournament.changes, "stories": lambda tournament: tournament.stories},
        only=Q(is_own=True),
    ),
    Section(
        "world_series_careers",
        Career,
        "series__manager",
        "series player_id name position pronoun face matches tries points",
        {UNPACKED: "packed_years"},
        {"years": lambda career: career.years},
    ),
    Section(
        "world_series_results",
        Meeting,
        "series__manager",
        "series rival at_home ours theirs in_the_cup final",
        {BOOKKEEPING: "tournament fixture"},
    ),
    Section(
        "world_series_awards",
        Award,
        "series__manager",
        "series season division prize player_id name position pronoun face club_id figures",
    ),
    Section("world_series_achievements", Achievement, "manager", "feat earned_at"),
)
