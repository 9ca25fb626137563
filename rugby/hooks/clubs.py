"""What follows a change to a club."""

from rugby.clubs.models import Club
from rugby.competitions import removed_names
from rugby.notices import sending
from rugby.sharing import store as pictures


def hidden_or_shown(club: Club) -> None:
    """An admin has changed `is_hidden`. A starter club's name is the game's own, so it stays on show."""
    if not club.is_starter:
        removed_names.update_club(club)
        pictures.forget_all()  # This is rare, and each is drawn again when it is asked for.
    topic = f"club-{club.pk}:hidden"
    if club.is_hidden:
        sending.notify(
            [club.owner_id], "club-hidden", url=club.get_absolute_url(), topic=topic, club=club.name
        )
    else:
        sending.withdraw(topic)
