"""The clubs that the computer fills a field with."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from rugby.accounts.names import fold
from rugby.clubs import squad_generator
from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import StarterClub


def invented_clubs(
    rng: Random, taken: Iterable[str], pronoun: Pronoun = Pronoun.THEY
) -> Iterator[StarterClub]:
    """Yield new clubs without end. No two share a place name, since commentary calls a club by that."""
    places = {fold(name).split()[0] for name in taken}
    while True:
        name = squad_generator.club_name(rng)
        if (place := fold(name).split()[0]) not in places:
            places.add(place)
            kit, squad = squad_generator.kit(rng), squad_generator.squad(name, rng, pronoun)
            yield StarterClub("", *kit, replace(squad, short_name=name.rpartition(" ")[0]))
