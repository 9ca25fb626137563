"""What to train, whom to rest, and which skills to learn."""

from collections.abc import Iterable

from rugby.clubs.prices import SKILL_PRICES
from rugby.engine.squad import BASIC_SKILLS, Position, Skill
from rugby.series.world import experience, numbers, training
from rugby.series.world.changes import Change
from rugby.series.world.club import Club, ClubUpdate
from rugby.series.world.player import SeriesPlayer
from rugby.series.world.styles import TRAITS, Focus

_ACCEPTABLE_TIREDNESS = 8  # after the break
_SKILLS_FOR = {
    Position.PROP: (Skill.DUMP_OFF,),
    Position.HOOKER: (Skill.DUMP_OFF, Skill.NERVES_OF_STEEL),
    Position.SCRUM_HALF: (Skill.ACCURATE, Skill.STRONG_ARM),
    Position.FLY_HALF: (Skill.ACCURATE, Skill.STRONG_ARM),
    Position.CENTRE: (Skill.NERVES_OF_STEEL, Skill.DUMP_OFF),
    Position.WING: (Skill.DIVING_CATCH, Skill.NERVES_OF_STEEL),
}


def too_tired(club: Club) -> list[int]:
    """The ids of the players whom the assistant would rest."""
    most = numbers.RECOVERY_IN_TRAINING + _ACCEPTABLE_TIREDNESS
    return [player.id for player in club.players if player.tiredness > most]


def plan(club: Club, resting: Iterable[int]) -> Club:
    club = training.plan(club, None, resting)
    return training.plan(club, club.policy.focus or best_focus(club), club.resting)


def best_focus(club: Club) -> Focus:
    return max(Focus, key=lambda focus: training.expected_gain(club, focus))


def spend(club: Club) -> ClubUpdate:
    """Each player saves for the skill that would help most, and learns it as soon as they can."""
    changes: list[Change] = []
    for player in club.players:
        while (skill := wanted(club, player)) and experience.offers(player)[skill] <= player.experience:
            club, learnt = experience.learn(club, player.id, skill)
            player = club.player(player.id)
            changes += learnt
    return club, changes


def wanted(club: Club, player: SeriesPlayer) -> Skill | None:
    """Any gap in the basics first; then the best of the skills that suit the club or the position."""

    def appeal(skill: Skill) -> tuple[bool, int, int]:
        suits = (skill is TRAITS[club.style].skill) + (skill in _SKILLS_FOR[player.profile.position])
        return skill in (*BASIC_SKILLS, Skill.STUNTY), suits, SKILL_PRICES[skill]

    return max(experience.offers(player), key=appeal, default=None)
