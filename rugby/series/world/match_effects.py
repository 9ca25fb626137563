"""What a match leaves behind: tiredness, knocks, injuries, bans, experience and figures."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from rugby.coaching.tally import PlayerTally, Tally
from rugby.engine import condition
from rugby.engine.condition import AfterMatch
from rugby.engine.squad import MAX_FATIGUE, STARTERS
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.series.world import experience, form, numbers, selection
from rugby.series.world.changes import Cause, Change, ChangeKind, condition_changes, field_changes
from rugby.series.world.club import Club, ClubUpdate
from rugby.series.world.dilemmas import promises
from rugby.series.world.player import Figures, SeriesPlayer


def after_match(
    club: Club, ids: Sequence[int], state: State, tally: Tally, side: Side, rng: Random
) -> ClubUpdate:
    """`ids` are those of the team sheet that the match began with."""
    team = state.teams[side]
    appearances = {
        player_id: (after, tally.players.get(athlete.id, PlayerTally()))
        for player_id, athlete, after in zip(ids, team.athletes, condition.after_match(team), strict=True)
        if after.played
    }
    players, changes = [], list[Change]()
    for before in club.players:
        player, news = (
            _played(before, *appearances[before.id], rng)
            if before.id in appearances
            else _sat_out(before, rng)
        )
        players.append(player)
        changes += news
    club = promises.after_match(club.with_players(players), ids[:STARTERS])
    club, recalls = selection.recall_if_short(club, selection.travellers(club), STARTERS)
    return club, changes + recalls


def _played(
    before: SeriesPlayer, after: AfterMatch, tally: PlayerTally, rng: Random
) -> tuple[SeriesPlayer, list[Change]]:
    figures = Figures(1, *(getattr(tally, name) for name in Figures.__struct_fields__[1:]))
    tired = round(numbers.TIREDNESS_KEPT * max(after.fatigue - before.tiredness, 0))
    player = replace(
        before,
        tiredness=min(before.tiredness + tired, MAX_FATIGUE),
        knocks=_knocks_left(after.knocks, rng),
        experience=before.experience + experience.earned(tally),
        yellow_cards=before.yellow_cards + after.yellow_cards,
        season=before.season + figures,
        career=before.career + figures,
        tournament=before.tournament + figures,
        marks=form.with_latest(before.marks, form.mark(tally)),
        strapped=False,
    )
    strain = numbers.STRAIN_CHANCE + numbers.STRAIN_CHANCE_PER_TIREDNESS * before.tiredness
    hurt_by = Cause.MATCH if after.injured else Cause.STRAIN
    if before.strapped and rng.random() < numbers.STRAPPED_RISK:
        player, hurt_by = replace(player, injured_for=numbers.STRAPPED_INJURY, knocks=0), Cause.PLAYED_HURT
    elif after.injured or rng.random() < strain:
        player = replace(player, injured_for=rng.choice(numbers.MATCHES_INJURED), knocks=0)
    if after.sent_off:
        player = replace(player, banned_for=numbers.RED_CARD_BAN, yellow_cards=0)
    elif player.yellow_cards >= numbers.YELLOW_CARDS_FOR_A_BAN:
        player = replace(player, banned_for=numbers.YELLOW_CARDS_BAN, yellow_cards=0)
    banned_by = Cause.RED_CARD if after.sent_off else Cause.YELLOW_CARDS
    knocks_by = Cause.MATCH if player.knocks > before.knocks else Cause.RECOVERY
    return player, [
        *field_changes(before, player, ChangeKind.INJURY, hurt_by, "injured_for"),
        *field_changes(before, player, ChangeKind.BAN, banned_by, "banned_for"),
        *field_changes(before, player, ChangeKind.KNOCKS, knocks_by, "knocks"),
        *field_changes(before, player, ChangeKind.TIREDNESS, Cause.MATCH, "tiredness"),
        *field_changes(before, player, ChangeKind.EXPERIENCE, Cause.MATCH, "experience"),
    ]


def _sat_out(before: SeriesPlayer, rng: Random) -> tuple[SeriesPlayer, list[Change]]:
    player = replace(
        before,
        tiredness=max(before.tiredness - numbers.RECOVERY_SITTING_OUT, 0),
        knocks=_knocks_left(before.knocks, rng),
        injured_for=max(before.injured_for - 1, 0),
        banned_for=max(before.banned_for - 1, 0),
        left_out_for=max(before.left_out_for - 1, 0),
    )
    return player, condition_changes(before, player, Cause.RECOVERY)


def _knocks_left(knocks: int, rng: Random) -> int:
    return sum(rng.random() >= numbers.KNOCK_CLEARS for _ in range(knocks))
