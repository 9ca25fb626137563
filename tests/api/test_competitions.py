from rugby.competitions import organiser
from rugby.competitions.models import Competition, Kind
from tests.api.helpers import Program, refusal
from tests.competitions.evenings import gathered, kick_off, play_out, started


def test_a_bot_joins_says_that_it_is_ready_plays_and_finds_its_place(robo, ann):
    tournament = gathered(ann, allows_bots=True, is_public=True)
    path = f"competitions/{tournament.pk}"
    joined = robo.post(f"{path}/join", club="Ironhill Forge").json()
    assert joined["entrants"] == [
        {"id": joined["you"], "club": "Ironhill Forge", "manager": "Robo (bot)", "place": None}
    ]
    assert robo.post(f"{path}/join").json()["entrants"] == joined["entrants"]
    assert refusal(robo.post(f"{path}/ready")) == (409, "not-allowed")

    organiser.start(tournament.pk, ann)
    assert robo.get(path).json()["ready_by"]
    shown = robo.post(f"{path}/ready").json()
    assert (shown["ready_by"], robo.get(f"matches/{shown['your_match']}").json()["turn"]) == (None, 1)
    assert [match["id"] for match in Program().get("matches").json()["items"]] == [shown["your_match"]]

    play_out(tournament, champion=robo.manager)
    shown = Program().get(f"{path}?after=1000000").json()
    (table,) = shown["tables"]
    assert (shown["status"], shown["you"]) == ("finished", None)
    assert [table["rows"][0][name] for name in ("entrant", "played", "won")] == [joined["you"], 3, 3]
    assert sorted(entrant["place"] for entrant in shown["entrants"]) == [1, 2, 3, 4]
    assert all(
        fixture["score"] and fixture["match"] and all(fixture["entrants"]) for fixture in shown["fixtures"]
    )
    simulated = next(one["match"] for one in shown["fixtures"] if joined["you"] not in one["entrants"])
    assert Program().get(f"matches/{simulated}").json()["over"]


def test_a_bot_joins_only_where_it_is_allowed_and_can_leave(robo, ann):
    closed, welcoming = gathered(ann), gathered(ann, allows_bots=True)
    assert "doesn’t allow bots" in robo.post(f"competitions/{closed.pk}/join").json()["message"]
    assert refusal(Program(ann).post(f"competitions/{welcoming.pk}/join")) == (403, "not-a-bot")
    robo.post(f"competitions/{welcoming.pk}/join")
    assert robo.post(f"competitions/{welcoming.pk}/leave").json()["entrants"] == []


def test_link_only_competitions_and_their_matches_are_unlisted_and_a_series_is_private(robo, ann):
    anyone, public, by_link = Program(), gathered(ann, is_public=True), started([ann])
    series = Competition.objects.create(kind=Kind.SERIES, name="Far Away Sevens", is_public=True)
    kick_off(by_link, ann)
    assert [one["id"] for one in anyone.get("competitions").json()["items"]] == [public.pk]
    assert (
        anyone.get("competitions?status=running").json()["items"]
        == anyone.get("matches").json()["items"]
        == []
    )
    assert anyone.get(f"competitions/{by_link.pk}").json()["status"] == "running"
    assert by_link.seed not in anyone.get(f"competitions/{by_link.pk}").text
    for reply in (anyone.get(f"competitions/{series.pk}"), robo.post(f"competitions/{series.pk}/join")):
        assert refusal(reply) == (404, "not-found")
