import re

from rugby.api import errors, limits
from rugby.api.v1.api import description
from rugby.clubs.models import Club
from rugby.matches.models import Match, Occasion
from rugby.matches.reviews.tasks import make_review
from tests.api.helpers import Program, refusal
from tests.lobby.helpers import end, result
from tests.matches.helpers import finish, make_match


def ids(reply):
    return [item["id"] for item in reply.json()["items"]]


def test_matches_are_listed_in_pages(robo, ann, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(limits, "PAGE_SIZE", 2)
    anyone, live = Program(), [make_match(ann).pk, make_match(robo.manager).pk, make_match(ann).pk]
    over = end(make_match(ann, robo.manager))
    Match.objects.filter(pk=make_match(ann).pk).update(occasion=Occasion.SERIES)

    with django_assert_num_queries(2):
        first = anyone.get("matches")
    second = anyone.get("matches?page=2")
    assert ids(first) + ids(second) == live[::-1]
    assert (first.json()["next_page"], second.json()["next_page"], ids(anyone.get("matches?page=3"))) == (
        2,
        None,
        [],
    )
    assert ids(anyone.get("matches?manager=ROBO")) == [live[1]]
    assert ids(anyone.get("matches?status=finished")) == [over.pk]
    for query in ("page=0", "page=x", f"page={10**30}", "status=old"):
        assert refusal(anyone.get(f"matches?{query}")) == (422, "invalid")


def test_a_record_and_a_review_are_the_pages_own_and_wait_for_the_end(client, ann):
    anyone, match = Program(), make_match(ann)
    for part in ("record", "review"):
        assert refusal(anyone.get(f"matches/{match.pk}/{part}")) == (404, "not-found")
        assert refusal(anyone.get(f"matches/nowhere/{part}")) == (404, "not-found")
    finish(match)
    assert anyone.get(f"matches/{match.pk}/review").status == 202
    make_review.call(match.pk)
    for part in ("record", "review"):
        assert (
            anyone.get(f"matches/{match.pk}/{part}").json()
            == client.get(f"/matches/{match.pk}/{part}.json").json()
        )
    assert anyone.get(f"matches/{match.pk}?after=1000000").json()["seed"] == match.seed


def test_clubs_are_read_as_they_would_line_up_and_hidden_ones_are_not(robo, ann):
    anyone, (first, hidden) = Program(), Club.objects.starters()[:2]
    Club.objects.filter(pk=hidden.pk).update(is_hidden=True)
    empty = Club.objects.create(name="Nobody Yet", owner=ann, is_published=True)
    assert ids(anyone.get("clubs")) == [club.pk for club in (*Club.objects.starters(), empty)]
    shown = anyone.get(f"clubs/{first.pk}").json()
    assert (len(shown["players"]), shown["within_cap"], shown["open_to_all"]) == (12, True, True)
    shown = anyone.get(f"clubs/{empty.pk}").json()
    assert (shown["players"], shown["owner"], shown["open_to_all"]) == ([], "Ann", True)
    assert refusal(anyone.get(f"clubs/{hidden.pk}")) == (404, "not-found")


def test_there_are_two_leaderboards(robo, ann):
    result(robo.manager, ann)
    (person,), (bot,) = (Program().get(f"leaderboard?bots={bots}").json()["items"] for bots in (False, True))
    assert (person["rank"], person["name"], person["lost"]) == (1, "Ann", 1)
    assert (bot["rank"], bot["name"], bot["won"]) == (1, "Robo (bot)", 1)


def test_the_reference_has_every_endpoint_and_error_and_nothing_from_elsewhere(client, db):
    page = client.get("/api/", follow=True)
    for path, operations in description()["paths"].items():
        assert path in page.text
        assert all(f'id="{operation["operationId"]}"' in page.text for operation in operations.values())
    assert all(f"<code>{code}</code>" in page.text for code in errors.CODES)
    assert all(words in page.text for words in ("that the call comes off", "The side with the ball."))
    targets = re.findall(r'(?:href|src)="([^"]*)"', page.text)
    assert all(f'id="{target[1:]}"' in page.text or re.match("/(?!/)", target) for target in targets)
