"""Putting a ready-made squad into the database: the starter clubs, and new clubs made from one."""

from django.db import transaction

from rugby.clubs.line_up import CannotFieldError, TeamSheet, save_line_up, team_sheet
from rugby.clubs.models import Club, Player, StarterSet
from rugby.engine.squad import Pronoun, Squad
from rugby.engine.starter_clubs import STARTER_CLUBS, StarterClub
from rugby.engine.womens_clubs import WOMENS_CLUBS
from rugby.guards.batches import create_all


@transaction.atomic
def load_starter_clubs(*, again: bool = False) -> int:
    """Load the men's starter clubs if there are no starter clubs, and the women's once. Returns how many.

    `again` brings back either twelve if the host has deleted them all.
    """
    present = set(Club.objects.filter(is_starter=True).values_list("pronoun", flat=True))
    _, first_time = StarterSet.objects.get_or_create(name="women")
    due: list[StarterClub] = []
    if not present or (again and Pronoun.HE not in present):
        due += STARTER_CLUBS
    if first_time or (again and Pronoun.SHE not in present):
        due += WOMENS_CLUBS
    return sum(map(_load, due))


def _load(starter: StarterClub) -> bool:
    # A club that has the name already keeps it.
    names = (starter.squad.name + ending for ending in ("", " Sevens", " VII"))
    name = next((name for name in names if not Club.objects.named_like(name).exists()), None)
    if name is None:
        return False
    club = Club.objects.create(
        name=name,
        pronoun=starter.squad.players[0].pronoun.value,
        style=starter.style,
        colour=starter.colour,
        trim=starter.trim,
        is_starter=True,
    )
    sign_squad(club, starter.squad)
    return True


def sign_squad(club: Club, squad: Squad) -> None:
    """Give the club its own copy of each player, lined up as they are in the squad."""
    players = create_all(Player, (Player.from_engine(club, player) for player in squad.players))
    sheet = TeamSheet(squad, tuple(player.pk for player in players))
    save_line_up(club, sheet.player_ids, sheet.jobs)


def copy_players(source: Club, club: Club) -> None:
    """Give the club its own copy of every player that `source` has, and of its line-up."""
    club.pronoun = source.pronoun
    club.save(update_fields=["pronoun"])
    try:
        sheet = team_sheet(source)
    except CannotFieldError:
        sheet = None
    # These come first, so that the line-up remembers them as left out.
    unpicked = source.players.exclude(pk__in=sheet.player_ids if sheet else ())
    Player.objects.bulk_create(Player.from_engine(club, player.to_engine()) for player in unpicked)
    if sheet:
        sign_squad(club, sheet.squad)
