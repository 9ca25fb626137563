"""A manager's offers of a match, of all three kinds, and the matches that have begun without them."""

from contextlib import suppress
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from rugby import hooks
from rugby.accounts.models import Manager
from rugby.lobby import quick_match
from rugby.matches.live import changes
from rugby.matches.models import Challenge, Match, Seat
from rugby.matches.play import challenges, commands, rematches
from rugby.matches.refusal import RefusedError


@dataclass(frozen=True)
class ReadyPrompt:
    """A competition is about to kick off a manager's match, and asks whether they are ready."""

    title: str  # "Friday Sevens"
    url: str


def notice(manager_id: int, path: str = "") -> dict[str, object]:
    """The context of `lobby/parts/kick_off.html`. The match at `path` needs no link to itself."""
    # Offers first: one that is taken up between the two queries is then seen twice, rather than not at all.
    offering = _any_out(manager_id)
    begun = _rivals_kept_waiting(manager_id)
    elsewhere = [seat for seat in begun if seat.match.get_absolute_url() != path]
    return {"offering": offering, "rivals": elsewhere, "begun_here": begun != elsewhere}


def keep_listed(manager_id: int) -> None:
    Challenge.objects.open().filter(challenger=manager_id, public=True).update(seen_at=timezone.now())


def withdraw_all(manager: Manager) -> None:
    """One that has just been taken up is left to become a match."""
    quick_match.leave(manager)
    for challenge in Challenge.objects.open().filter(challenger=manager):
        with suppress(RefusedError):
            challenges.cancel(challenge.pk, manager)
    for match in rematches.offered_by(manager.pk):
        with suppress(RefusedError):
            changes.announce(commands.perform(match.pk, manager.pk, commands.WithdrawRematch()))


def _any_out(manager_id: int) -> bool:
    challenging = Exists(Challenge.objects.open().filter(challenger=manager_id))
    seeking = Exists(quick_match.queue().filter(manager=manager_id))
    others = hooks.competitions.expecting_a_match(manager_id)
    offering = Q(challenging, seeking, Exists(rematches.offered_by(manager_id)), *others, _connector=Q.OR)
    return Manager.objects.filter(offering, pk=manager_id).exists()


def _rivals_kept_waiting(manager_id: int) -> list[Seat]:
    """Their seats, in the live matches with a countdown where this manager has yet to make a call."""
    silent = Exists(Seat.objects.filter(match=OuterRef("pk"), manager=manager_id, has_called=False))
    matches = Match.objects.live().filter(silent, pace__isnull=False).for_lists()
    return [match.away if match.home.manager_id == manager_id else match.home for match in matches]
