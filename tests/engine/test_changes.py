"""Every number of an edition can be changed for a simulation, and the change reaches the match."""

from collections import defaultdict
from functools import cache, partial
from itertools import chain, zip_longest

import msgspec
import pytest
from msgspec.structs import asdict, replace

from rugby.engine.calls import KICKS, LEAVE, Call, Kind
from rugby.engine.dice import CheckableDice
from rugby.engine.legal import legal_calls
from rugby.engine.rules.changes import numbers_of, with_changes
from rugby.engine.rules.edition import Edition
from rugby.engine.rules.editions import LATEST, SECOND
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import ChangedState, Moment, State
from rugby.engine.turn import play_turn, start_match
from rugby.matches.models.packing import pack, unpack
from rugby.rulebook.management.commands.rules import sentences
from tests.engine.any_match import Mayhem, any_match

SQUAD = STARTER_CLUBS[0].squad


@cache
def turns(rules):
    """Turns of random matches, each with what came of it. The rarer kinds are brought forward."""
    played = defaultdict(list)

    def note(kind, state, calls, orders):
        dice = partial((Mayhem, CheckableDice)[len(played[kind]) % 2], f"{kind} {len(played[kind])}", 0)
        played[kind].append((state, calls, orders, dice, outcome(state, calls, orders, dice)))

    for seed in range(6):
        for state, calls, orders, *_ in any_match(seed, (Mayhem, CheckableDice)[seed % 2], rules):
            left, kind = tuple(call and LEAVE for call in calls), calls[state.attacking].kind
            note(kind, state, calls, orders)
            note(state.moment, state, left, orders)
            # Some numbers count only at the end of a level match, near the posts or by the touchline.
            level = tuple(replace(team, points=0) for team in state.teams)
            late = replace(state, teams=level, period=2, clock=rules.half_seconds - 2, x=90, y=35)
            if state.moment is Moment.PENALTY:
                note("late penalty", late, left, orders)
            elif kind in KICKS and rules.whole_moves:
                for kick, spot in (
                    (Kind.KICK_TOUCH, late),
                    (Kind.DROP_GOAL, late),
                    (Kind.KICK_LONG, replace(state, y=2)),
                ):
                    pair = Call(kick), Call(Kind.BLITZ)
                    note(f"{kick} at a blitz", spot, pair[::-1] if state.attacking else pair, orders)
    return list(filter(None, chain.from_iterable(zip_longest(*played.values()))))


def outcome(state, calls, orders, dice):
    legal = legal_calls(state, state.attacking)
    if calls[state.attacking] not in legal:
        return None
    after, events = play_turn(state, calls, orders, dice())
    return legal, after.teams, events


def changes_a_turn(rules, number):
    limits = [with_changes(rules, ((number.name, limit),)) for limit in (number.lowest, number.highest)]
    return any(
        outcome(ChangedState(**asdict(state), changed_rules=changed), *given) != before
        for state, *given, before in turns(rules)
        for changed in limits
    )


@pytest.mark.slow
def test_each_number_changes_how_some_turn_goes_although_the_caches_hold_the_unchanged_contests():
    older = {field for field, sentence in sentences().items() if sentence.startswith("Before the third")}
    idle = [
        name
        for name, number in numbers_of(LATEST).items()
        for rules in [SECOND if number.path[0] in older else LATEST]
        if not changes_a_turn(rules, numbers_of(rules)[name])
    ]
    assert " ".join(idle) == ""


def test_every_field_but_the_options_is_among_the_numbers():
    fields = {number.path[0] for number in numbers_of(LATEST).values()}
    left_out = {
        name for name in Edition.__struct_fields__ if not isinstance(getattr(LATEST, name), bool)
    } - fields
    assert left_out == {"number", "length", "natural_run"}


def test_a_change_touches_only_its_own_number_and_leaves_the_edition_alone():
    before = numbers_of(LATEST)
    changes = (("penalty_percent.loose_ball.defence", 9.5), ("seconds.scrum", 3), ("stretched_spacing.2", 20))
    after = numbers_of(with_changes(LATEST, changes))
    assert {name: after[name].value for name in after if after[name] != before[name]} == dict(changes)
    assert numbers_of(LATEST) == before


def test_a_match_under_changed_rules_cannot_be_stored_and_an_ordinary_one_is_untouched():
    changed, _ = start_match(SQUAD, SQUAD, CheckableDice("a", 0), changes=(("yellow_percent", 50),))
    ordinary, _ = start_match(SQUAD, SQUAD, CheckableDice("a", 0))
    assert (changed.copy().rules.yellow_percent, ordinary.rules) == (50, LATEST)
    with pytest.raises(TypeError, match="unsupported"):
        pack(changed)
    tampered = msgspec.to_builtins(ordinary) | {"changed_rules": {"yellow_percent": 50}}
    assert unpack(pack(tampered), State).rules is LATEST
