"""What to train, whom to rest, and which skills to learn."""

from rugby.clubs.prices import SKILL_PRICES
from rugby.engine.squad import BASIC_SKILLS, Position, Skill
from rugby.series.world import experience, numbers, training
from rugby.series.world.changes import Change
from rugby.series.world.club import Changed, Club
from rugby.series.world.pro import Pro
from rugby.series.world.styles import WAYS, Focus

_TIREDNESS_TO_LIVE_WITH = 8  # after the break
_THROWING_SKILLS = (Skill.ACCURATE, Skill.STRONG_ARM)
_HALF_BACKS = (Position.SCRUM_HALF, Position.FLY_HALF)
_SUITS = 8  # in worth: how much a skill is preferred for suiting the club, or the position


def plan(club: Club) -> Club:
    too_tired = numbers.RECOVERY_IN_TRAINING + _TIREDNESS_TO_LIVE_WITH
    resting = [pro.id for pro in club.players if pro.tiredness > too_tired]
    trainees = [pro for pro in club.players if pro.id not in resting]

    def gain(focus: Focus) -> float:
        return sum(
            chance * training.point_worth(pro, name)
            for pro in trainees
            for name, chance in training.chances(pro, focus).items()
        )

    return training.plan(club, club.policy.focus or max(Focus, key=gain), resting)


def spend(club: Club) -> Changed:
    """Each player saves for the skill that would help most, and learns it as soon as they can."""
    changes: list[Change] = []
    for pro in club.players:
        while (skill := wanted(club, pro)) and experience.offers(pro)[skill] <= pro.experience:
            club, learnt = experience.learn(club, pro.id, skill)
            pro = club.player(pro.id)
            changes += learnt
    return club, changes


def wanted(club: Club, pro: Pro) -> Skill | None:
    def appeal(skill: Skill) -> tuple[bool, int]:
        suits = (skill is WAYS[club.style].skill) + (
            skill in _THROWING_SKILLS and pro.player.position in _HALF_BACKS
        )
        return skill in (*BASIC_SKILLS, Skill.STUNTY), SKILL_PRICES[skill] + _SUITS * suits

    return max(experience.offers(pro), key=appeal, default=None)
