"""What a page may read of a match."""

from django.http import Http404, HttpRequest

from rugby.coaching.tries import Try, tries_in
from rugby.matches.models import Match, stored_turns
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView
from rugby.matches.play.snapshot import Snapshot


def view_for(request: HttpRequest, match_id: str) -> MatchView:
    """The match as the visitor may see it: from their seat, or else as a spectator."""
    try:
        snapshot = Snapshot.read(match_id)
    except Match.DoesNotExist as error:
        raise Http404(str(error)) from None
    return snapshot.view(snapshot.side_played_by(request.user.pk))


def played_turns(match_id: str, since: int = 0, before: int | None = None) -> list[PlayedTurn]:
    """The turns from number `since` on, in order. The toss is turn 0."""
    return [turn.played for turn in stored_turns(match_id, since, before)]


def tries(match: Match) -> list[Try]:
    """This reads every turn of the match, so callers should cache the result."""
    if match.simulated:
        return match.script.replayed.tries
    return list(tries_in((turn.events for turn in played_turns(match.pk)), match.state))


def current(match_id: str, earlier: Snapshot | None = None) -> Snapshot:
    """The match and its latest turn: all that an open page needs to catch up."""
    snapshot = Snapshot.read(match_id)
    if earlier and earlier.match.turn == snapshot.match.turn:
        snapshot.last = earlier.last
    else:
        [snapshot.last] = played_turns(match_id, snapshot.match.turn - 1, snapshot.match.turn)
    return snapshot
