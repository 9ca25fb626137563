"""Putting a ready-made squad into the database: the starter clubs, and new clubs made from one."""

from django.db import transaction

from rugby.clubs.line_up import CannotFieldError, TeamSheet, remember, team_sheet
from rugby.clubs.models import Club, Player
from rugby.engine.squad import Squad
from rugby.engine.starter_clubs import STARTER_CLUBS


@transaction.atomic
def load_starter_clubs() -> int:
    """Load the starter clubs if there are none, and return how many were loaded."""
    if Club.objects.filter(is_starter=True).exists():
        return 0
    missing = [starter for starter in STARTER_CLUBS if not Club.objects.named(starter.squad.name).exists()]
    for starter in missing:
        club = Club.objects.create(
            name=starter.squad.name,
            pronoun=starter.squad.players[0].pronoun.value,
            style=starter.style,
            colour=starter.colour,
            trim=starter.trim,
            is_starter=True,
        )
        sign_squad(club, starter.squad)
    return len(missing)


def sign_squad(club: Club, squad: Squad) -> None:
    """Give the club its own copy of each player, lined up as they are in the squad."""
    players = Player.objects.bulk_create(Player.from_engine(club, player) for player in squad.players)
    sheet = TeamSheet(squad, tuple(player.pk for player in players))
    remember(club, sheet.player_ids, sheet.jobs)


def copy_players(source: Club, club: Club) -> None:
    """Give the club its own copy of the side that `source` fields or, with no side, of all it has."""
    club.pronoun = source.pronoun
    club.save(update_fields=["pronoun"])
    try:
        sign_squad(club, team_sheet(source).squad)
    except CannotFieldError:
        Player.objects.bulk_create(Player.from_engine(club, p.to_engine()) for p in source.players.all())
