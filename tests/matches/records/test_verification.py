import hmac
import io
import json
import lzma
import re
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from rugby.engine.calls import LEAVE, Orders
from rugby.engine.rules.editions import EDITIONS
from rugby.engine.team import Side
from rugby.matches import limits
from rugby.matches.play import commands, computer_seat, deadlines
from tests.matches.helpers import both_call, call, finish, make_match, read, store_decision
from tests.support.programs import ROOT


def record_of(client, match):
    return client.get(f"/matches/{match.pk}/record.json").json()


@pytest.fixture
def record(client, ann, bob):
    match = make_match(ann, bob, until=both_call, seed="a seed")
    commands.perform(match.pk, ann.pk, commands.Replace(0, 7))
    return record_of(client, finish(match))


@pytest.fixture
def verify(tmp_path):
    """Gives the command's exit status and all that it said."""

    def verify(record):
        path, said = tmp_path / "record.json", io.StringIO()
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        try:
            call_command("verify", path, stdout=said)
        except CommandError as error:
            return error.returncode, f"{said.getvalue()}{error}"
        return 0, said.getvalue()

    return verify


def first_roll(turn):
    return next(event["rolls"][0] for event in turn["events"] if event.get("rolls"))


def test_an_honest_record_replays(record, verify):
    status, said = verify(record)
    assert status == 0
    assert record["seed_hash"] in said


def test_the_method_in_the_docs_gives_every_draw(record):
    documented = {"hmac": hmac}
    exec((ROOT / "docs/dice.md").read_text().split("```python")[1].split("```")[0], documented)
    for turn in record["turns"]:
        rolls = [roll for event in turn["events"] for roll in event.get("rolls", ())]
        for i, ((_, _, weights, *_), draw, _) in enumerate(rolls):
            assert documented["draw"](record["seed"], turn["number"], *turn["salts"], i, weights) == draw


def test_a_conceded_match_replays_as_far_as_it_went(client, ann, bob, verify):
    match = make_match(ann, bob, until=both_call)
    commands.perform(match.pk, ann.pk, commands.Concede())
    assert verify(record_of(client, match))[0] == 0


def test_an_early_ending_must_be_one_that_a_match_can_have(client, ann, bob, verify):
    match = make_match(ann, bob)
    commands.perform(match.pk, ann.pk, commands.Concede())
    record = record_of(client, match)
    possible = {("conceded", 0), ("claimed", 0), ("called-off", None), ("abandoned", None), ("stopped", None)}
    for ending in ("conceded", "claimed", "called-off", "abandoned", "stopped", "rained off"):
        for winner in (0, None):
            status, said = verify(record | {"ending": ending, "winner": winner})
            assert status == (0 if (ending, winner) in possible else 1), said


def test_a_match_played_out_for_a_manager_who_never_came_verifies_with_no_result(client, ann, bob, verify):
    match = make_match(ann, bob, called=False)
    while not (now := read(match)).match.over:
        if now.owes_call(Side.HOME):
            call(match, ann)
        elif now.seats[1].stand_in:
            store_decision(match, computer_seat.Decision(Side.AWAY, now.match.turn, LEAVE, Orders()))
        elif now.may_claim(Side.HOME):
            commands.perform(match.pk, ann.pk, commands.HandOver())
        else:
            deadlines.expire(match.pk, now.match.deadline)
    record = record_of(client, match)
    assert (now.state.over, record["ending"], record["winner"]) == (True, "called-off", None)
    assert verify(record)[0] == 0


def test_a_match_that_both_sides_played_cannot_pass_for_one_called_off(record, verify):
    status, said = verify(record | {"ending": "called-off", "winner": None})
    assert (status, "both sides made a call" in said) == (1, True)


def test_a_live_match_has_no_record(client, ann, bob):
    match = make_match(ann, bob)
    client.force_login(ann)
    response = client.get(f"/matches/{match.pk}/record.json")
    assert response.status_code == 404
    assert match.seed not in response.text


ALTERATIONS = {
    "Turn 5 differs: the dice": lambda r: first_roll(r["turns"][5]).__setitem__(1, 10**9),
    "Turn 6 differs: a draw": lambda r: first_roll(r["turns"][6]).__setitem__(2, "a miracle"),
    "Turn 7 differs": lambda r: r["turns"][7].update(salts=["other", "salts"]),
    "Turn 8 differs: event": lambda r: r["turns"][8]["events"][-1].update(clock=999),
    "Turn 1 differs: a call is not legal": lambda r: r["turns"][1].update(calls=[["pop", 99], ["pop", 99]]),
    "Turn 2 differs: the odds": lambda r: first_roll(r["turns"][2])[0].__setitem__(2, []),
    "Turn 9 is missing": lambda r: r["turns"].pop(9),
    "stops before full time": lambda r: r["turns"].pop(),
    "Turn 0 is missing": lambda r: r["turns"].clear(),
    "does not have the hash": lambda r: r.update(seed="another seed"),
    "in the record": lambda r: r.update(score=[1, 1]),
    "result is not": lambda r: r.update(winner=0 if r["winner"] else 1),
    "differs": lambda r: [p["attributes"].update(pace=1) for p in r["sides"][0]["squad"]["players"]],
}


def test_an_altered_record_is_told_where_it_first_differs(record, verify):
    for message, alter in ALTERATIONS.items():
        alter(altered := json.loads(json.dumps(record)))
        status, said = verify(altered)
        assert (status, message in said) == (1, True), said


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "match": "cut sho', "damaged"),
        (b"\xff\xfe\x00", "damaged"),
        (b'{"format": 1}', "missing required field"),
        (b'{"a":' * 50_000, "damaged"),
        (b'{"format": 2}', "in format 2; this version reads format 1"),
        (None, "over 20 MB"),
    ],
    ids=range(7),
)
def test_an_unreadable_file_gets_a_line_that_says_why(verify, text, message):
    status, said = verify(b" " * (limits.RECORD_BYTES + 1) if text is None else text)
    assert (status, message in said, "\n" in said) == (2, True, False)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Can't read .*nothing.json"):
        call_command("verify", tmp_path / "nothing.json")


def test_no_value_anywhere_in_a_record_crashes_the_command(record, verify):
    record["turns"] = record["turns"][:4]
    junk = st.none() | st.booleans() | st.integers() | st.text(max_size=3) | st.just([]) | st.just({})

    @settings(max_examples=150)
    @given(st.data())
    def check(data):
        altered = inside = json.loads(json.dumps(record))
        key = data.draw(st.sampled_from(["turns", "sides"]))
        while isinstance(inside[key], list | dict) and inside[key] and data.draw(st.integers(0, 9)):
            inside = inside[key]
            key = data.draw(st.sampled_from(list(inside) if isinstance(inside, dict) else range(len(inside))))
        inside[key] = data.draw(junk)
        assert verify(altered)[0] in (1, 2)

    check()


def test_under_other_rules_only_the_dice_are_checked(record, verify):
    record["rules_version"] = 99
    status, said = verify(record)
    assert (status, "edition 99 of the rules" in said) == (3, True)
    first_roll(record["turns"][5])[1] += 1
    assert verify(record)[0] == 1


def test_the_wording_of_a_reason_is_ignored_but_not_its_worth(record, verify):
    rolls = [roll for turn in record["turns"] for event in turn["events"] for roll in event.get("rolls", [])]
    reasons = [reason for roll in rolls for reason in roll[0][3]]
    assert {tuple(map(type, reason)) for reason in reasons} == {(str, int)}
    assert any(re.fullmatch(r"pace \d+ v \d+", words) for words, _ in reasons)
    for reason in reasons:
        reason[0] = "in other words"
    assert verify(record)[0] == 0
    reasons[-1][1] += 1
    assert verify(record)[0] == 1


@pytest.mark.parametrize("edition", sorted({number for number, _ in EDITIONS}))
def test_a_kept_record_of_each_edition_replays_exactly(edition, verify):
    """Each was downloaded from a server. That of a released edition is never written again."""
    kept = lzma.decompress(Path(__file__).with_name(f"edition_{edition}.json.xz").read_bytes())
    assert (json.loads(kept)["rules_version"], json.loads(kept)["ending"]) == (edition, "full-time")
    status, said = verify(kept)
    assert (status, "replay exactly" in said) == (0, True)
