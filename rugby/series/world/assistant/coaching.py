"""What to train, whom to rest, and which skills to learn."""

from rugby.clubs.prices import SKILL_PRICES
from rugby.engine.squad import BASIC_SKILLS, Position, Skill
from rugby.series.world import experience, numbers, training
from rugby.series.world.changes import Change
from rugby.series.world.club import Changed, Club
from rugby.series.world.pro import Pro, point_worth
from rugby.series.world.styles import WAYS, Focus

_TIREDNESS_TO_LIVE_WITH = 8  # after the break
_SKILLS_FOR = {
    Position.PROP: (Skill.DUMP_OFF,),
    Position.HOOKER: (Skill.DUMP_OFF, Skill.NERVES_OF_STEEL),
    Position.SCRUM_HALF: (Skill.ACCURATE, Skill.STRONG_ARM),
    Position.FLY_HALF: (Skill.ACCURATE, Skill.STRONG_ARM),
    Position.CENTRE: (Skill.NERVES_OF_STEEL, Skill.DUMP_OFF),
    Position.WING: (Skill.DIVING_CATCH, Skill.NERVES_OF_STEEL),
}


def plan(club: Club) -> Club:
    too_tired = numbers.RECOVERY_IN_TRAINING + _TIREDNESS_TO_LIVE_WITH
    resting = [pro.id for pro in club.players if pro.tiredness > too_tired]
    trainees = [pro for pro in club.players if pro.id not in resting]

    def gain(focus: Focus) -> float:
        return sum(
            chance * point_worth(name, pro.rating(name))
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
    """Any gap in the basics first; then the best of the skills that suit the club or the position."""

    def appeal(skill: Skill) -> tuple[bool, int, int]:
        suits = (skill is WAYS[club.style].skill) + (skill in _SKILLS_FOR[pro.player.position])
        return skill in (*BASIC_SKILLS, Skill.STUNTY), suits, SKILL_PRICES[skill]

    return max(experience.offers(pro), key=appeal, default=None)
