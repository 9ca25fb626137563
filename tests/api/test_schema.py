"""Whatever is sent, the answer is never a server error and never breaks openapi.json."""

import os

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from tests.api.helpers import new_bot
from tests.competitions.evenings import gathered, started
from tests.lobby.helpers import post_challenge, result
from tests.matches.helpers import both_call, make_match

# For each operation. A deeper search: RUGBY_TEST_EXAMPLES=100 make test ARGS=tests/api/test_schema.py
EXAMPLES = int(os.environ.get("RUGBY_TEST_EXAMPLES", "5"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def test_schemathesis_finds_nothing(server):
    robo, ann = new_bot("Robo", server), Manager.objects.create_user("Ann")
    # Made-up ids would find only 404s.
    known = {
        "match_id": [make_match(robo.manager, ann, until=both_call).pk, result(ann, robo.manager).pk],
        "challenge_id": [post_challenge(ann).pk, post_challenge(robo.manager).pk],
        "competition_id": [
            started([ann, robo.manager], allows_bots=True).pk,
            gathered(ann, allows_bots=True).pk,
        ],
        "username": ["Ann", "Robo"],
        "club_id": [Club.objects.first().pk],
    }
    schema = schemathesis.openapi.from_url(f"{server.url}/api/v1/openapi.json")
    succeeded = set()

    def try_operation(operation):
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

        @seed(operation.label)
        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(case=cases, which=st.integers(0, 4))
        def check(case, which):
            for name in case.path_parameters or ():
                if which < 4:
                    case.path_parameters[name] = known[name][which % len(known[name])]
            if case.query and "after" in case.query:
                case.query["wait"] = 1
            if "Authorization" in (case.headers or ()):
                del case.headers["Authorization"]
            response = case.call_and_validate(
                headers={"Authorization": f"Bearer {robo.token}"}, checks=CHECKS
            )
            if response.status_code < 300:
                succeeded.add(operation.definition.raw["operationId"])

        check()

    for operation in schema.get_all_operations():
        try_operation(operation.ok())
    assert succeeded >= {
        "get_match",
        "play_computer",
        "give_orders",
        "get_competition",
        "get_account",
        "get_club",
    }
