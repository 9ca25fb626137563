"""Two matches that differ only in one side's secrets get the same answers from every endpoint."""

import json
import re
from datetime import timedelta
from unittest import mock

import pytest
from django.db import transaction
from django.utils import timezone

from rugby.api.v1.api import description
from rugby.competitions import organiser
from rugby.engine.team import Side
from rugby.matches.models import Match
from tests.api.helpers import Program, new_bot
from tests.competitions.evenings import gathered, kick_off, next_fixture
from tests.lobby.helpers import post_challenge
from tests.matches.helpers import both_call, make_match, play_until

# They may play the turn or end the match, and so reveal the call by the rules. Their refusals are compared.
BODIES = {"make_call": {"turn": 0, "call": "leave"}, "give_orders": {"contact": "offload"}}
# What differs between any two runs: the ids and dice of things that a request has just made.
MAKERS = ("play_computer", "post_challenge", "accept_challenge", "challenge_manager")


def answers(program, keys):
    """Every operation in openapi.json, so that a new one can't be forgotten. None leaves a trace."""
    found = {}
    for path, operations in description()["paths"].items():
        for method, operation in operations.items():
            name, address = operation["operationId"], path.removeprefix("/api/v1/").format(**keys)
            queries = ["", "?status=finished"] if name == "list_matches" else [""]
            if any(parameter["name"] == "after" for parameter in operation["parameters"]):
                revision = program.get(address).json().get("revision", 0)
                queries += [f"?after={revision - 1}", f"?after={revision}"]
            for query in queries:
                with transaction.atomic():
                    reply = program.send(method.upper(), address + query, json.dumps(BODIES.get(name, {})))
                    transaction.set_rollback(True)
                found[name, query] = reply.status if name in MAKERS else (reply.status, reply.text)
    return found


@pytest.mark.parametrize(("side", "occasion"), [(Side.HOME, "friendly"), (Side.AWAY, "tournament")])
def test_a_rival_and_a_spectator_learn_nothing(robo, ann, side, occasion):
    tin = new_bot("Tin")
    tournament = gathered(
        ann, [robo.manager, tin.manager], allows_bots=True, is_public=True, shape="knock-out"
    )
    if occasion == "friendly":
        match = make_match(robo.manager, tin.manager)
    else:
        organiser.start(tournament.pk, ann)
        fixture = next_fixture(tournament, robo.manager)
        (other,) = (entrant for entrant in fixture.sides if entrant.manager != robo.manager)
        tournament.entrants.filter(manager=tin.manager).update(manager=None)
        tournament.entrants.filter(pk=other.pk).update(manager=tin.manager)
        match = Match.objects.get(pk=kick_off(tournament, robo.manager).match_id)
    play_until(match, lambda state: both_call(state) and state.attacking is Side.HOME)
    keeper, rival = (robo, tin) if robo.read(match)["side"] == side else (tin, robo)
    keys = {
        "match_id": match.pk,
        "competition_id": tournament.pk,
        "challenge_id": post_challenge(ann).pk,
        "username": ann.username,
        "club_id": match.home.club_id or 1,
    }
    first, second, third = (call["code"] for call in keeper.read(match)["calls"][:3])
    off, on = side * 12, side * 12 + 7

    def seen_by_others(codes, **orders):
        with transaction.atomic():
            keeper.post(f"matches/{match.pk}/orders", **orders)
            for code in codes:
                salt = f"SecretSalt{len(codes)}"
                assert (
                    keeper.post(f"matches/{match.pk}/calls", turn=match.turn, call=code, salt=salt).status
                    == 200
                )
            seen = [answers(program, keys) for program in (rival, Program(), Program(ann))]
            transaction.set_rollback(True)
        return seen

    with mock.patch.object(timezone, "now", return_value=timezone.now() + timedelta(seconds=1)):
        plain = seen_by_others([first])
        assert plain == seen_by_others(
            [second, third], contact="offload", replacements=[{"off": off, "on": on}]
        )
    assert [seen["get_match", ""][0] for seen in plain] == [200, 200, 200]
    assert not re.search("SecretSalt", str(plain))
    assert match.seed not in str(
        [answer for seen in plain for key, answer in seen.items() if key[0] != "concede"]
    )
