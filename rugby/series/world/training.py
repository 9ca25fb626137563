"""The break before each tournament: some train, and some rest."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from rugby.engine.squad import MAX_ATTRIBUTE, TYPICAL_ATTRIBUTES
from rugby.series.world import numbers, selection
from rugby.series.world.changes import Cause, Change, attribute_changes, condition_changes
from rugby.series.world.club import Club, ClubUpdate
from rugby.series.world.dilemmas.kinds import Trip
from rugby.series.world.player import Figures, Mood, SeriesPlayer, point_worth
from rugby.series.world.styles import Focus

_SESSIONS = {None: 1, Trip.TOUR: 0, Trip.CAMP: numbers.CAMP_SESSIONS}


def plan(club: Club, focus: Focus | None, resting: Iterable[int] = ()) -> Club:
    return replace(club, focus=focus, resting=tuple(club.player(each).id for each in sorted(set(resting))))


def chances(player: SeriesPlayer, focus: Focus) -> dict[str, float]:
    """For each attribute that the focus trains, the chance of gaining a point in one break."""
    quickness = next(share for oldest, share in numbers.TRAINING_BY_AGE if player.age <= oldest)
    worth = numbers.TRAINING_WORTH * quickness / len(focus.attributes)
    typical = TYPICAL_ATTRIBUTES[player.profile.position]
    found = {}
    for name in focus.attributes:
        if player.rating(name) < MAX_ATTRIBUTE and not player.injured_for and player.mood is not Mood.UNHAPPY:
            above = max(player.rating(name) - getattr(typical, name), 0)
            slowed = 0.5 ** (above / numbers.TRAINING_HALVES_EVERY)
            found[name] = (
                min(worth / point_worth(name, player.rating(name)), numbers.TRAINING_BEST_CHANCE) * slowed
            )
    return found


def expected_gain(club: Club, focus: Focus) -> float:
    """The worth that one break adds to the players who aren't resting, on average."""
    return sum(
        chance * point_worth(name, player.rating(name))
        for player in club.players
        if player.id not in club.resting
        for name, chance in chances(player, focus).items()
    )


def train(club: Club, rng: Random) -> ClubUpdate:
    """Runs once in each break. It recalls players early if fewer than twelve could travel."""
    players, changes = [], list[Change]()
    for before in club.players:
        rests = (before.id in club.resting and not club.trip) or bool(before.injured_for)
        recovery = numbers.RECOVERY_AT_REST if rests else numbers.RECOVERY_IN_TRAINING
        player = replace(
            before, tiredness=max(before.tiredness - recovery, 0), knocks=0, tournament=Figures()
        )
        changes += condition_changes(before, player, Cause.REST if rests else Cause.RECOVERY)
        if club.focus and not rests:
            for _ in range(_SESSIONS[club.trip]):
                for attribute, chance in chances(player, club.focus).items():
                    player = player.moved(attribute, 1) if rng.random() < chance else player
            for attribute in club.focus.attributes:
                changes += attribute_changes(before, player, Cause.TRAINING, attribute)
        players.append(player)
    club = replace(club, players=tuple(players), resting=(), trip=None)
    club, recalls = selection.recall_if_short(club, club.contracted, numbers.TRAVELLING)
    return club, changes + recalls
