"""New players: a club's youngsters, free players from outside the series, and the first season's squads."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean

from msgspec.structs import replace

from rugby.clubs import invented_names
from rugby.engine.squad import (
    ATTRIBUTE_NAMES,
    BASIC_SKILLS,
    LINE_UP,
    TYPICAL_ATTRIBUTES,
    Attributes,
    Player,
    Position,
    Pronoun,
    Skill,
)
from rugby.series.world import ageing, numbers
from rugby.series.world.club import Club
from rugby.series.world.experience import EXTRA_SKILLS
from rugby.series.world.player import ABILITIES, SeriesPlayer, clamp_attribute
from rugby.series.world.styles import TRAITS, Style, leanings


class PlayerGenerator:
    """Makes players, and gives each the next id."""

    def __init__(self, next_id: int, rng: Random) -> None:
        self.next_id, self._rng = next_id, rng

    def youngster(self, club: Club) -> SeriesPlayer:
        """From the club's academy: raw, in its style, and for the position that it is shortest of."""
        rng = self._rng
        skills = [skill for skill in BASIC_SKILLS if rng.random() >= numbers.LACKS_A_BASIC_SKILL]
        skills += [Skill.STUNTY] * (rng.random() < numbers.STUNTY)
        position = self._shortest(club)
        attributes = self._attributes(
            position, club.style, dict.fromkeys(ABILITIES, numbers.YOUNGSTERS_STANDARD[club.division])
        )
        profile = Player(
            0, self._name(club.pronoun, club.players), position, attributes, tuple(skills), club.pronoun
        )
        return self._player(profile, rng.randint(*numbers.YOUNGSTERS_AGES))

    def established_player(self, club: Club) -> SeriesPlayer:
        standard = numbers.ESTABLISHED_STANDARD[club.division]
        age = self._rng.randint(*numbers.ESTABLISHED_AGES)
        return self._grown(self._shortest(club), age, standard, club.style, club.pronoun, club.players)

    def free_player(self, pronoun: Pronoun) -> SeriesPlayer:
        rng = self._rng
        position = rng.choice(LINE_UP)
        age = rng.randint(*numbers.FREE_PLAYERS_AGES)
        style = rng.choice(list(Style))
        return self._grown(position, age, numbers.FREE_PLAYERS_STANDARD, style, pronoun, ())

    def copy_of(self, profile: Player) -> SeriesPlayer:
        """One of a manager's own players, as they are."""
        rng = self._rng
        return self._player(
            profile, rng.randint(*numbers.MANAGERS_PLAYERS_AGES), rng.randint(*numbers.FIRST_EXPERIENCE)
        )

    def varied(self, profiles: Sequence[Player]) -> list[Player]:
        """A starter club's players are much alike. These differ as others do, and are no better in all."""
        talents = [self._rng.gauss(0, numbers.STANDARD_SPREAD) for _ in profiles]
        varied = []
        for profile, talent in zip(profiles, talents, strict=True):
            shifts = self._individual(talent - fmean(talents))
            ratings = {
                name: clamp_attribute(
                    getattr(profile.attributes, name) + shift + self._rng.uniform(-0.5, 0.5)
                )
                for name, shift in shifts.items()
            }
            varied.append(replace(profile, attributes=replace(profile.attributes, **ratings)))
        return varied

    def _individual(self, talent: float) -> dict[str, float]:
        """What sets one player's abilities apart: their talent, a gift and a flaw."""
        gift, flaw = self._rng.sample(ABILITIES, 2)
        return {name: talent + numbers.GIFT * ((name == gift) - (name == flaw)) for name in ABILITIES}

    def _grown(
        self,
        position: Position,
        age: int,
        standard: float,
        style: Style,
        pronoun: Pronoun,
        mates: Sequence[SeriesPlayer],
    ) -> SeriesPlayer:
        """`standard` is that of their best years, which they may have yet to reach or have left behind."""
        rng, peak = self._rng, ageing.GROWS_UNTIL
        years, sign = (range(age + 1, peak + 1), -1) if age < peak else (range(peak + 1, age + 1), 1)
        levels = {
            name: standard + sign * sum(ageing.drift(name, year, 2) for year in years) for name in ABILITIES
        }
        extra = rng.choice((TRAITS[style].skill, rng.choice(EXTRA_SKILLS)))
        skills = (*BASIC_SKILLS, *[extra] * (rng.random() < numbers.HAS_AN_EXTRA_SKILL))
        name = self._name(pronoun, mates)
        profile = Player(0, name, position, self._attributes(position, style, levels), skills, pronoun)
        return self._player(profile, age, rng.randint(*numbers.FIRST_EXPERIENCE))

    def _attributes(self, position: Position, style: Style, levels: dict[str, float]) -> Attributes:
        own = self._individual(self._rng.gauss(0, numbers.STANDARD_SPREAD))
        means = (
            getattr(TYPICAL_ATTRIBUTES[position], name)
            + leanings(style)[name]
            + (levels[name] + own[name] if name in levels else 0)
            for name in ATTRIBUTE_NAMES
        )
        return Attributes(
            *(clamp_attribute(self._rng.gauss(mean, numbers.ATTRIBUTE_SPREAD)) for mean in means)
        )

    def _player(self, profile: Player, age: int, experience: int = 0) -> SeriesPlayer:
        (promise,) = self._rng.choices(list(numbers.PROMISE_WEIGHTS), list(numbers.PROMISE_WEIGHTS.values()))
        self.next_id += 1
        error = round(self._rng.gauss(0, numbers.SCOUTS_ERROR), 1)
        hype = round(self._rng.gauss(0, numbers.HYPE_SPREAD))
        return SeriesPlayer(
            self.next_id - 1, profile, age, promise, experience=experience, scouts_error=error, hype=hype
        )

    def _name(self, pronoun: Pronoun, mates: Sequence[SeriesPlayer]) -> str:
        return invented_names.player_name(pronoun, self._rng, unlike=[mate.name for mate in mates])

    def _shortest(self, club: Club) -> Position:
        held = Counter(player.profile.position for player in club.players)
        return min(
            Position, key=lambda position: (held[position] / LINE_UP.count(position), self._rng.random())
        )
