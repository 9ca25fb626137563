"""Applies today's rules of privacy to what earlier releases stored."""

from typing import Any

from django.db import migrations
from django.db.models import Q

FORMER_MANAGER, HIDDEN_CLUB, BOT_MARK = "Former manager", "Hidden club", " (bot)"
SIDES = ("home", "away")


def mark_lobby_matches(apps: Any, _: Any) -> None:
    """Only a challenge, which is kept for a day, can show that a match was arranged in the lobby."""
    apps.get_model("matches", "Match").objects.filter(challenge__public=True).update(from_lobby=True)


def remove_deleted_managers(apps: Any, _: Any) -> None:
    seats = apps.get_model("matches", "Seat").objects
    entrants = apps.get_model("competitions", "Entrant").objects
    deserted_seats = seats.filter(manager=None, computer="")
    deserted_entrants = entrants.filter(manager=None).exclude(manager_name="")
    deleted_names = {
        *deserted_seats.values_list("manager_name", flat=True),
        *deserted_entrants.values_list("manager_name", flat=True),
        *apps.get_model("accounts", "HeldName").objects.values_list("name", flat=True),
    }
    managers = apps.get_model("accounts", "Manager").objects.order_by("is_guest", "pk")
    named = seats.filter(match__simulated=True).exclude(manager_name__startswith="Computer (")
    for side, field in enumerate(SIDES):
        entrant = f"match__fixture__{field}"
        columns = f"{entrant}__manager", f"{entrant}__manager_name", f"{entrant}__joined_at"
        rows = named.filter(side=side).values_list("pk", "manager_name", "match__started_at", *columns)
        for pk, name, played_at, manager_id, present_name, joined_at in list(rows):
            if present_name and joined_at <= played_at:  # The club hasn't changed hands since.
                is_deleted = manager_id is None
            else:
                shown_as = name.removesuffix(BOT_MARK)
                manager_id = managers.filter(display_name=shown_as).values_list("pk", flat=True).first()
                is_deleted = manager_id is None and bool({name, shown_as} & deleted_names)
            seats.filter(pk=pk).update(
                simulated_for=manager_id, manager_name=FORMER_MANAGER if is_deleted else name
            )
    deserted_seats.update(manager_name=FORMER_MANAGER)
    deserted_entrants.update(manager_name=FORMER_MANAGER)


def remove_hidden_clubs(apps: Any, _: Any) -> None:
    hidden = apps.get_model("clubs", "Club").objects.filter(is_hidden=True, is_starter=False)
    apps.get_model("competitions", "Entrant").objects.filter(club__in=hidden).update(club_name=HIDDEN_CLUB)
    for side, field in enumerate(SIDES):
        seats = apps.get_model("matches", "Seat").objects.filter(side=side).exclude(club_name=HIDDEN_CLUB)
        found = seats.filter(Q(club__in=hidden) | Q(**{f"match__fixture__{field}__club__in": hidden}))
        # Each pass finds the retries of the matches that the last one changed.
        while found.update(club_name=HIDDEN_CLUB):
            found = seats.filter(
                match__retry_of__seats__side=side, match__retry_of__seats__club_name=HIDDEN_CLUB
            )


def forget_downloads(apps: Any, _: Any) -> None:
    """Their rows hold the old names. They are written again when next asked for."""
    changed = Q(seat__match__seats__manager_name=FORMER_MANAGER) | Q(
        seat__match__seats__club_name=HIDDEN_CLUB
    )
    apps.get_model("league", "DownloadPart").objects.filter(changed).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("competitions", "0006_delete_dismissal"),
        ("accounts", "0003_bots"),
        ("league", "0003_downloads"),
        ("matches", "0016_private_matches"),
    ]

    operations = [
        migrations.RunPython(step)
        for step in (mark_lobby_matches, remove_deleted_managers, remove_hidden_clubs, forget_downloads)
    ]
