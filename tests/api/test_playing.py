import msgspec
import pytest

from rugby.accounts.models import Manager
from rugby.api.v1 import auth
from rugby.clubs.models import Club
from rugby.coach import View
from rugby.coaching.custom_coaches.seat_view import last_turn, seat_view
from rugby.engine.button_figures import button_figures
from rugby.engine.calls import Orders, Replacement
from rugby.engine.legal import legal_calls
from rugby.engine.team import Side
from rugby.guards.rate_limits import RateLimit
from rugby.matches.models import Match, stored_turns
from rugby.matches.play import starting
from rugby.matches.refusal import RefusedError, Why
from tests.api.helpers import Program, new_bot, refusal
from tests.lobby.helpers import RATED, post_challenge
from tests.matches.helpers import both_call, call, make_match, read


@pytest.fixture
def match(robo, ann):
    return make_match(robo.manager, ann, until=both_call)


def test_a_bot_starts_a_match_against_the_computer(robo):
    reply = robo.post("matches", opponent="computer", level="hard", club="ironhill forge", length="short")
    shown = reply.json()
    assert (reply.status, shown["turn"], shown["over"], shown["score"]) == (201, 1, False, [0, 0])
    assert shown["seats"][0] == {
        "club": "Ironhill Forge",
        "manager": "Robo (bot)",
        "bot": True,
        "computer": None,
    }
    assert (shown["seats"][1]["computer"], shown["length"], shown["seed"]) == ("hard", "short", None)
    assert robo.get(f"matches/{shown['id']}").json() == shown
    assert [one["id"] for one in robo.get("me").json()["matches"]] == [shown["id"]]


def test_a_coach_is_shown_the_same_view_online_as_offline(robo, ann):
    for side, managers in enumerate([(robo.manager, ann), (ann, robo.manager)]):
        match = make_match(*managers, until=both_call, seed="same")
        state = read(match).state
        last = last_turn(stored_turns(match.pk)[-1].played.events)
        offline = seat_view(
            state, Side(side), legal_calls(state, Side(side)), button_figures(state), Orders(), last
        )
        assert last.call.startswith("kick-off")
        assert msgspec.convert(robo.read(match), View) == offline


def test_a_call_waits_for_the_rivals_and_can_be_changed_or_sent_again(robo, ann, match):
    path, before = f"matches/{match.pk}/calls", robo.read(match)
    first, second = (offer["code"] for offer in before["calls"][:2])
    made = robo.post(path, turn=match.turn, call=first).json()
    assert (made["calls"], made["pending"], made["turn"]) == ([], first, match.turn)
    assert made["revision"] > before["revision"]
    assert robo.post(path, turn=match.turn, call=first).json() == made
    assert robo.post(path, turn=match.turn, call=second, salt="Pepper1").json()["pending"] == second

    call(match, ann)
    played = stored_turns(match.pk)[-1]
    assert (played.inputs.calls[0].code, played.played.salts[0]) == (second, "Pepper1")
    assert refusal(robo.post(path, turn=match.turn, call=second)) == (409, "stale")


def test_a_wrong_call_is_refused_and_changes_nothing(robo, match):
    path, before = f"matches/{match.pk}/calls", robo.read(match)
    for body, expected, named in [
        ({"turn": match.turn, "call": "fly"}, (422, "illegal"), "on offer"),
        ({"turn": 2**70, "call": "leave"}, (409, "stale"), "another turn"),
        ({"call": "leave"}, (422, "invalid"), "turn: Field required"),
        ({"turn": match.turn, "call": "leave", "salt": "a:b"}, (422, "invalid"), "salt: "),
        ({"turn": match.turn, "call": "leave", "salt": "ab\n"}, (422, "invalid"), "salt: "),
        ({"turn": match.turn, "call": "leave", "slat": "ab"}, (422, "invalid"), "slat: "),
    ]:
        reply = robo.post(path, **body)
        assert (refusal(reply), named in reply.text) == (expected, True), reply.text
    for body, expected in [("{", (400, "malformed")), ("[]", (422, "invalid")), ("", (422, "invalid"))]:
        assert refusal(robo.send("POST", path, body)) == expected
    assert robo.read(match) == before


def test_only_a_bot_in_its_own_seat_can_play(robo, ann, match):
    stranger, person, revoked = new_bot("Tin"), Program(ann), Program(robo.manager)
    robo.manager.tokens.first().delete()
    suspended = new_bot("Rust")
    Manager.objects.filter(username="Rust").update(is_active=False)
    for action, body in {"calls": {"turn": match.turn, "call": "leave"}, "orders": {}, "concede": {}}.items():
        programs = (Program(), revoked, person, suspended, stranger)
        assert [refusal(one.post(f"matches/{match.pk}/{action}", **body)) for one in programs] == [
            (401, "no-token"),
            (401, "bad-token"),
            (403, "not-a-bot"),
            (403, "suspended"),
            (403, "spectator"),
        ]
        assert refusal(robo.post(f"matches/nowhere/{action}", **body)) == (404, "not-found")
    assert refusal(revoked.get(f"matches/{match.pk}")) == (401, "bad-token")
    assert refusal(person.post("matches")) == refusal(person.post("challenges")) == (403, "not-a-bot")
    assert person.read(match) == stranger.read(match) == Program().read(match)
    assert (person.read(match)["calls"], person.read(match)["side"]) == ([], None)


def test_orders_are_carried_out_whole_or_not_at_all(robo, match):
    path = f"matches/{match.pk}/orders"
    given = {"contact": "offload", "replacements": [{"off": 0, "on": 7}, {"off": 1, "on": 8}]}
    assert robo.post(path, **given).json()["orders"] == robo.post(path, **given).json()["orders"] == given
    for changes in ([{"off": 2, "on": 9}, {"off": 3, "on": 19}], [{"off": 2, "on": 9}, {"off": 3, "on": 9}]):
        assert refusal(robo.post(path, contact="go-to-ground", replacements=changes)) == (422, "illegal")
    assert robo.read(match)["orders"] == given
    robo.post(path, replacements=[{"off": 2, "on": 7}])
    assert read(match).orders(Side.HOME) == Orders("offload", (Replacement(2, 7),))


def test_a_bot_concedes_or_claims(robo, ann, match):
    assert refusal(robo.post(f"matches/{match.pk}/claim")) == (409, "not-allowed")
    shown = robo.post(f"matches/{match.pk}/concede").json()
    assert [shown[name] for name in ("over", "ending", "winner", "calls")] == [True, "conceded", 1, []]
    assert refusal(robo.call(match)) == (409, "over")

    left = make_match(robo.manager, ann)
    left.seats.filter(manager=ann).update(misses=3)
    assert robo.read(left)["may_claim"]
    assert robo.post(f"matches/{left.pk}/claim").json()["winner"] == 0


def test_a_bot_that_comes_back_takes_its_side_from_the_stand_in(robo, match):
    match.seats.filter(side=0).update(misses=3, stand_in=True, call="leave")
    Program().read(match)
    assert read(match).seats[0].stand_in
    assert robo.read(match)["calls"]
    assert not read(match).seats[0].stand_in


def test_challenges_are_posted_listed_accepted_and_cancelled(robo, ann):
    tin = new_bot("Tin")
    posted = robo.post("challenges", rated=True, pace=15).json()
    unlisted = robo.send("POST", "challenges", '{"public": false}').json()
    assert Program().get("challenges").json() == {"items": [posted], "next_page": None}
    assert robo.get("me").json()["challenges"] == [unlisted, posted]
    assert refusal(robo.post(f"challenges/{posted['id']}/accept")) == (409, "not-allowed")

    accepted = tin.send("POST", f"challenges/{posted['id']}/accept")
    assert (accepted.status, accepted.json()["side"], accepted.json()["rated"]) == (201, 1, True)
    assert tin.post(f"challenges/{posted['id']}/accept").json()["id"] == accepted.json()["id"]
    assert robo.get(f"challenges/{posted['id']}").json()["match"] == accepted.json()["id"]
    assert refusal(new_bot("Late").post(f"challenges/{posted['id']}/accept")) == (409, "not-allowed")

    assert refusal(tin.send("DELETE", f"challenges/{unlisted['id']}")) == (409, "not-allowed")
    assert robo.send("DELETE", f"challenges/{unlisted['id']}").json()["open"] is False
    assert refusal(tin.post(f"challenges/{post_challenge(ann, RATED).pk}/accept")) == (409, "not-allowed")
    assert Match.objects.count() == 1


def test_a_bot_plays_only_with_a_club_that_is_open_to_it(robo, ann):
    private, hidden = Club.objects.starters()[:2]
    Club.objects.filter(pk=private.pk).update(owner=ann)
    Club.objects.filter(pk=hidden.pk).update(is_hidden=True)
    for club in (private.pk, hidden.pk, "Nobody", "a\0", 2**63):
        for reply in (robo.post("matches", club=club), robo.post("matches", rival_club=club)):
            assert (refusal(reply), hidden.name in reply.text) == ((422, "invalid"), False)


def test_too_many_new_matches_and_a_full_server_say_when_to_come_back(robo, monkeypatch):
    def full(*_):
        raise RefusedError("The server is full.", Why.FULL)

    monkeypatch.setattr(starting, "start", full)
    reply = robo.post("matches")
    assert (refusal(reply), reply.headers["Retry-After"]) == ((503, "full"), "30")

    monkeypatch.setattr(auth, "NEW_GAMES", RateLimit(auth.NEW_GAMES.name, 1, auth.NEW_GAMES.period))
    reply = robo.post("challenges")
    assert refusal(reply) == (429, "too-fast")
    assert 3000 < int(reply.headers["Retry-After"]) <= 3600
