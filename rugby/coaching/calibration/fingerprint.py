"""A quick fingerprint of how some matches would be played, to tell when a kept result is out of date."""

from functools import cache
from hashlib import sha256
from itertools import islice
from operator import attrgetter

import msgspec

from rugby.coaching.calibration.balance import SQUADS
from rugby.coaching.coaches import coaches_named
from rugby.coaching.computer import Computer
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.values.model import model_for
from rugby.engine.events import with_reasons
from rugby.engine.legal import has_call
from rugby.engine.rules.edition import Edition
from rugby.engine.rules.editions import rules_of
from rugby.engine.team import SIDES

_RANDOM_MATCHES, _OWN_MATCHES = 24, 2


def fingerprint(fixtures: list[Fixture]) -> str:
    """Of the fixtures, the rules that they share, and how their coaches would call in the first few."""
    digest = sha256(_of_the_rules(rules_of(fixtures[0].edition, fixtures[0].length)))
    for fixture in fixtures:
        digest.update(f"{fixture.seed} {fixture.home_coach} {fixture.away_coach}".encode())
    for squad in dict.fromkeys(squad for fixture in fixtures for squad in (fixture.home, fixture.away)):
        players = [(player.position, player.attributes, player.skills) for player in squad.players]
        digest.update(msgspec.json.encode((players, squad.kicker, squad.chaser, squad.sweeper)))
    for fixture in islice(fixtures, _OWN_MATCHES):
        digest.update(_as_played(fixture))
    return digest.hexdigest()[:16]


@cache
def _of_the_rules(rules: Edition) -> bytes:
    """What the rules do, in matches of random calls, which reach the rarer plays, and their fitted values.

    An option that changes no match leaves it as it was.
    """
    digest = sha256(msgspec.json.encode(model_for(rules)))
    for number in range(_RANDOM_MATCHES):
        home, away = SQUADS[number % len(SQUADS)], SQUADS[number // 2]
        fixture = Fixture(home, away, str(number), "random", "players", True, rules.number, rules.length)
        digest.update(_as_played(fixture))
    return digest.digest()


def _as_played(fixture: Fixture) -> bytes:
    """Every event, and the exact mix behind each of a computer's calls."""
    coaches, played = coaches_named(fixture.home_coach, fixture.away_coach), []
    for state, events in turns_of(fixture, coaches):
        mixes = [
            [round(share, 5) for share in coach.mix(state, side).values()]
            for side, coach in zip(SIDES, coaches, strict=True)
            if isinstance(coach, Computer) and has_call(state, side)
        ]
        played.append(([with_reasons(event, attrgetter("worth")) for event in events], mixes))
    return msgspec.json.encode(played)
