"""A promise is counted through the next tournament, and settled at its end."""

from collections.abc import Collection

from msgspec.structs import replace

from rugby.engine.squad import TYPICAL_ATTRIBUTES
from rugby.series.world.board import Reason
from rugby.series.world.changes import Cause, ChangeKind, attribute_changes, field_changes
from rugby.series.world.club import Club, ClubUpdate
from rugby.series.world.player import ABILITIES, Mood, SeriesPlayer


def owed_a_start(club: Club) -> int | None:
    """The id of the player to whom the manager still owes a start, if there is one."""
    promise = club.promise
    return promise.player if promise and promise.starts and club.has(promise.player) else None


def after_match(club: Club, starters: Collection[int]) -> Club:
    """A player who has been injured or banned doesn't hold the manager to the starts that are left."""
    if (player_id := owed_a_start(club)) is None:
        return club
    assert club.promise is not None
    starts = club.promise.starts - (player_id in starters)
    if starts and not club.player(player_id).available:
        return replace(club, promise=None)
    return replace(club, promise=replace(club.promise, starts=starts))


def key_abilities(player: SeriesPlayer) -> list[str]:
    """The two abilities that the player's position is known for. A kept promise improves both."""
    typical = TYPICAL_ATTRIBUTES[player.profile.position]
    return sorted(ABILITIES, key=lambda name: -getattr(typical, name))[:2]


def settle(club: Club) -> ClubUpdate:
    promise, club = club.promise, replace(club, promise=None)
    if promise and promise.place:
        reason = Reason.PROMISE_KEPT if club.places[-1] <= promise.place else Reason.PROMISE_BROKEN
        return replace(club, board=club.board.moved(reason)), []
    if promise is None or promise.player is None or not club.has(promise.player):
        return club, []
    before = club.player(promise.player)
    if promise.starts:
        player, cause = replace(before, mood=Mood.UNHAPPY), Cause.PROMISE_BROKEN
        club = replace(club, board=club.board.moved(Reason.DISPLEASED))
    else:
        player, cause = replace(before, mood=Mood.LOYAL), Cause.PROMISE_KEPT
        for name in key_abilities(before):
            player = player.moved(name, 1)
    changes = field_changes(before, player, ChangeKind.MOOD, cause, "mood")
    changes += [change for name in ABILITIES for change in attribute_changes(before, player, cause, name)]
    return club.with_players([player]), changes
