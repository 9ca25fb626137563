"""Experience, and the skills that it buys."""

from msgspec.structs import replace

from rugby.clubs.prices import SKILL_PRICES
from rugby.coaching.tally import PlayerTally
from rugby.engine.squad import BASIC_SKILLS, Skill
from rugby.series.world import numbers
from rugby.series.world.changes import Cause, Change, ChangeKind
from rugby.series.world.club import Club, ClubUpdate
from rugby.series.world.player import SeriesPlayer
from rugby.series.world.refusals import CannotLearnError, TooLittleExperienceError

EXTRA_SKILLS = tuple(skill for skill in Skill if skill not in (*BASIC_SKILLS, Skill.STUNTY))


def earned(tally: PlayerTally) -> int:
    deeds: int = sum(getattr(tally, name) * points for name, points in numbers.EXPERIENCE_FOR.items())
    return numbers.EXPERIENCE_FOR_PLAYING + deeds + tally.passes // numbers.PASSES_FOR_A_POINT


def offers(player: SeriesPlayer) -> dict[Skill, int]:
    """What each skill would cost. Stunty is a handicap, so its cost is that of shedding it."""
    held = player.profile.skills
    extras = sum(skill in held for skill in EXTRA_SKILLS)
    costs = {skill: numbers.SKILL_COST for skill in BASIC_SKILLS if skill not in held}
    if Skill.STUNTY in held:
        costs[Skill.STUNTY] = numbers.SKILL_COST
    if extras < numbers.MOST_EXTRA_SKILLS:
        for skill in EXTRA_SKILLS:
            if skill not in held:
                first = numbers.SKILL_COST + numbers.SKILL_COST_PER_WORTH * SKILL_PRICES[skill]
                costs[skill] = round(first * (1 + numbers.SKILL_COST_RISES * extras))
    return costs


def learn(club: Club, player_id: int, skill: Skill) -> ClubUpdate:
    player = club.player(player_id)
    cost = offers(player).get(skill)
    if cost is None:
        raise CannotLearnError(player, skill)
    if cost > player.experience:
        raise TooLittleExperienceError(player, skill, cost)
    held = player.profile.skills
    skills = tuple(other for other in held if other is not skill) if skill in held else (*held, skill)
    taught = replace(
        player, profile=replace(player.profile, skills=skills), experience=player.experience - cost
    )
    change = Change(
        player.id,
        player.name,
        ChangeKind.SKILL,
        Cause.EXPERIENCE,
        player.experience,
        taught.experience,
        skill.value,
    )
    return club.with_players([taught]), [change]
