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
from rugby.series.world import experience, numbers, selection
from rugby.series.world.changes import Cause, Change, What, condition_moves, moves
from rugby.series.world.club import Changed, Club
from rugby.series.world.pro import Figures, Pro


def after_match(
    club: Club, ids: Sequence[int], state: State, tally: Tally, side: Side, rng: Random
) -> Changed:
    """`ids` are those of the team sheet that the match began with."""
    team = state.teams[side]
    outings = {
        player_id: (after, tally.players.get(athlete.id, PlayerTally()))
        for player_id, athlete, after in zip(ids, team.athletes, condition.after_match(team), strict=True)
        if after.played
    }
    players, changes = [], list[Change]()
    for before in club.players:
        pro, news = (
            _played(before, *outings[before.id], rng) if before.id in outings else _sat_out(before, rng)
        )
        players.append(pro)
        changes += news
    club = club.with_players(players)
    club, recalls = selection.make_up_numbers(club, selection.travellers(club), STARTERS)
    return club, changes + recalls


def _played(before: Pro, after: AfterMatch, tally: PlayerTally, rng: Random) -> tuple[Pro, list[Change]]:
    figures = Figures(1, *(getattr(tally, name) for name in Figures.__struct_fields__[1:]))
    tired = round(numbers.TIREDNESS_KEPT * max(after.fatigue - before.tiredness, 0))
    pro = replace(
        before,
        tiredness=min(before.tiredness + tired, MAX_FATIGUE),
        knocks=_knocks_left(after.knocks, rng),
        experience=before.experience + experience.earned(tally),
        yellow_cards=before.yellow_cards + after.yellow_cards,
        season=before.season + figures,
        career=before.career + figures,
    )
    strain = numbers.STRAIN_CHANCE + numbers.STRAIN_CHANCE_PER_TIREDNESS * before.tiredness
    if after.injured or rng.random() < strain:
        pro = replace(pro, injured_for=rng.choice(numbers.MATCHES_INJURED), knocks=0)
    if after.sent_off:
        pro = replace(pro, banned_for=numbers.RED_CARD_BAN, yellow_cards=0)
    elif pro.yellow_cards >= numbers.YELLOW_CARDS_FOR_A_BAN:
        pro = replace(pro, banned_for=numbers.YELLOW_CARDS_BAN, yellow_cards=0)
    return pro, [
        *moves(before, pro, What.INJURY, Cause.MATCH if after.injured else Cause.STRAIN, "injured_for"),
        *moves(before, pro, What.BAN, Cause.RED_CARD if after.sent_off else Cause.YELLOW_CARDS, "banned_for"),
        *moves(
            before, pro, What.KNOCKS, Cause.MATCH if pro.knocks > before.knocks else Cause.RECOVERY, "knocks"
        ),
        *moves(before, pro, What.TIREDNESS, Cause.MATCH, "tiredness"),
        *moves(before, pro, What.EXPERIENCE, Cause.MATCH, "experience"),
    ]


def _sat_out(before: Pro, rng: Random) -> tuple[Pro, list[Change]]:
    pro = replace(
        before,
        tiredness=max(before.tiredness - numbers.RECOVERY_SITTING_OUT, 0),
        knocks=_knocks_left(before.knocks, rng),
        injured_for=max(before.injured_for - 1, 0),
        banned_for=max(before.banned_for - 1, 0),
    )
    return pro, condition_moves(before, pro, Cause.RECOVERY)


def _knocks_left(knocks: int, rng: Random) -> int:
    return sum(rng.random() >= numbers.KNOCK_CLEARS for _ in range(knocks))
