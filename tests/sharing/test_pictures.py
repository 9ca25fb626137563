"""What has a picture, what is in it, and for how long it is kept."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.contrib.staticfiles import finders
from django.test import Client
from django.utils import timezone
from PIL import Image

from rugby.clubs.models import Club
from rugby.coaching.computer import Computer
from rugby.coaching.replayable_match import simulate
from rugby.competitions import entries
from rugby.competitions.models import Shape
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.guards.rate_limits import RateLimit
from rugby.hosting.tidying import tidy
from rugby.matches.models import Challenge, Match, Occasion, SavedPlan, Script
from rugby.matches.play import commands, simulated
from rugby.matches.play.simulated import SideLabel
from rugby.practice.daily import attempts, words
from rugby.practice.daily.challenges import situation_on
from rugby.sharing import limits, store, tasks
from rugby.sharing.drawing import draw_subject
from rugby.sharing.drawing.matches import MatchDrawing
from rugby.sharing.models import StoredPicture
from rugby.sharing.subjects import Kind, Subject
from rugby.sharing.views import SITE_PICTURE
from tests.accounts.helpers import browser_of
from tests.competitions import evenings, seasons
from tests.lobby.helpers import post_challenge
from tests.matches.helpers import both_call, call, finish, make_match, play_until, read
from tests.sharing.helpers import assert_is_a_preview, drawings, fetch, has_a_try, preview_of
from tests.support.tasks import run_tasks
from tests.visibility.helpers import challenge_match, own_club


@pytest.fixture
def as_svg(monkeypatch):
    """A picture's content is its SVG, so that a test can read its words."""
    monkeypatch.setattr(draw_subject, "png", str.encode)


def picture_on(client, page):
    return fetch(client, preview_of(client.get(page)))


def stored():
    return b"".join(bytes(picture.content) for picture in StoredPicture.objects.all()).decode()


def test_each_kind_of_link_has_its_own_picture_at_a_whole_address(client, ann, bo):
    match = make_match(ann, bo, until=has_a_try).get_absolute_url()
    others = post_challenge(ann, public=False), evenings.gathered(ann, [bo])
    pages = [match, f"{match}tries/1/", *(each.get_absolute_url() for each in others)]
    pages += [SavedPlan.objects.create(manager=ann, club=Club.objects.starters()[3]).url, "/daily/"]
    assert all(preview_of(client.get(page)).startswith("http://testserver/") for page in pages)
    pictures = {picture_on(client, page).content for page in pages}
    assert len(pictures) == len(pages)
    for picture in pictures:
        assert_is_a_preview(picture)


def test_any_other_page_has_the_sites_picture_which_also_stands_in_with_no_worker(client, ann):
    response = client.get(preview_of(client.get(make_match(ann).get_absolute_url())))
    assert f"http://testserver{response.url}" == preview_of(client.get("/rules/"))
    assert "no-store" in response["Cache-Control"]
    with open(finders.find(SITE_PICTURE), "rb") as file:
        assert_is_a_preview(file.read())


def test_a_match_shows_its_clubs_its_score_and_a_try(client, ann, bo, as_svg):
    match = make_match(ann, bo)
    page = match.get_absolute_url()
    before = preview_of(client.get(page))
    assert all(each in picture_on(client, page).text for each in ("0–0", "LIVE", "Ironhill", ">Ann<"))
    finish(play_until(match, has_a_try))
    assert preview_of(client.get(page)) != before
    svg = fetch(client, before).text
    assert all(each in svg for each in (f"{match.home_score}–{match.away_score}", "FULL TIME", "TRY!"))
    assert StoredPicture.objects.count() == 1


def test_a_conceded_match_names_its_winner(client, ann, bo, as_svg):
    match = make_match(ann, bo)
    commands.perform(match.pk, ann.pk, commands.Concede())
    assert "AWAY WIN" in picture_on(client, match.get_absolute_url()).text


def test_a_simulated_match_has_its_own_picture_unless_it_no_longer_replays(client, db, as_svg):
    played = simulate(*(club.squad for club in STARTER_CLUBS[:2]), (Computer(), Computer()), "seed")
    labels = SideLabel("#112233", "#ffffff"), SideLabel("#aa0000", "#000000")
    whole, broken = simulated.store_all([(played, labels)] * 2, Occasion.SERIES)
    Script.objects.filter(pk=broken.pk).update(digest="other")
    assert "FULL TIME" in picture_on(client, whole.get_absolute_url()).text
    assert "READ THE PLAY" in fetch(client, f"{broken.get_absolute_url()}picture.png").text


def test_a_live_matchs_picture_is_the_same_whatever_has_been_called(ann, bo, as_svg):
    match = make_match(ann, bo, until=lambda state: has_a_try(state) and both_call(state))
    subject = Subject(Kind.MATCH, match.pk)
    before = subject.version(), draw_subject.draw(subject)
    attacker = (ann, bo)[read(match).state.attacking]
    call(match, attacker, "run-space")
    assert (subject.version(), draw_subject.draw(subject)) == before
    assert match.seed.encode() not in before[1]


def test_every_try_of_a_match_ends_over_the_line_in_view(ann, bo):
    match = finish(make_match(ann, bo, seed="a"))
    drawing, tries = MatchDrawing(match.pk), sum(team.tries for team in match.tally.teams)
    moves = [drawing.move(number + 1) for number in range(tries)]
    assert {move.scored.side for move in moves} == {0, 1}
    for move in moves:
        assert move.steps[-1].after.ball[0] >= 100
        assert all(0 < move.camera.project(step.after.ball)[0] < 1200 for step in move.steps)


def test_a_competition_has_a_picture_at_every_stage(client, ann, bo, as_svg):
    four = [ann, bo, *evenings.accounts("Cy", "Di")]
    stages = {
        "BE THE FIRST": evenings.gathered(ann),
        "STILL IN IT": evenings.started(four, shape=Shape.KNOCK_OUT),
        "TOP OF THE POOLS": evenings.started(four, size=8),
        "THE TABLE": seasons.started_league(four),
        "CHAMPIONS": evenings.won_by(*four),
    }
    for heading, competition in stages.items():
        assert heading in picture_on(client, competition.get_absolute_url()).text


def test_a_days_picture_shows_its_situation_and_nothing_that_anyone_has_played(client, ann, as_svg):
    today = timezone.now().date()
    subject = Subject(Kind.DAILY, today.isoformat())
    before = draw_subject.draw(subject)
    assert words.score_and_time(situation_on(today)).encode() in before
    attempt = finish(attempts.play(ann, today, today))
    assert picture_on(client, f"/daily/{today}/").content == before
    assert client.get(f"/daily/{today + timedelta(days=2)}/picture.png").status_code == 404

    own = browser_of(ann).get(attempt.get_absolute_url())
    assert preview_of(own) == preview_of(client.get("/"))
    assert "Share the match" not in own.text
    assert browser_of(ann).get(f"{attempt.get_absolute_url()}picture.png").status_code == 404


def test_what_opens_only_for_some_has_no_picture(ann, bo):
    sealed, lesson = (make_match(ann, until=has_a_try) for _ in range(2))
    Match.objects.filter(pk=sealed.pk).update(sealed_until=timezone.now() + timedelta(hours=1))
    Match.objects.filter(pk=lesson.pk).update(occasion=Occasion.LESSON)
    direct, cancelled = post_challenge(ann, public=False), post_challenge(ann, public=False)
    Challenge.objects.filter(pk=direct.pk).update(invited=bo)
    Challenge.objects.filter(pk=cancelled.pk).update(cancelled=True)
    hidden = post_challenge(ann)
    Challenge.objects.filter(pk=hidden.pk).update(club=Club.objects.create(name="Hush", is_hidden=True))
    parts = "picture.png", "tries/1/", "tries/1/picture.png", "tries/1/clip.gif"
    addresses = [f"{match.get_absolute_url()}{part}" for match in (sealed, lesson) for part in parts]
    addresses += [f"{challenge.get_absolute_url()}picture.png" for challenge in (direct, cancelled, hidden)]
    for client in Client(), browser_of(ann):
        assert {client.get(address).status_code for address in addresses} == {404}
    assert not drawings().exists()


def test_a_picture_is_drawn_once_and_a_cache_may_ask_whether_it_has_changed(client, ann, as_svg):
    address = preview_of(client.get(make_match(ann).get_absolute_url()))
    client.get(f"{address}&again")
    Client(REMOTE_ADDR="127.0.0.2").get(address)
    tag, drawn_at = fetch(client, address)["ETag"], StoredPicture.objects.get().drawn_at
    assert client.get(address, headers={"If-None-Match": tag}).status_code == 304
    assert (drawings().count(), drawn_at) == (2, StoredPicture.objects.get().drawn_at)


def test_the_oldest_pictures_make_room(db, monkeypatch):
    monkeypatch.setattr(limits, "STORED_BYTES", 250)
    for name in "abcd":
        store.save(Subject(Kind.MATCH, name), store.Version("", set()), bytes(100))
    assert sorted(StoredPicture.objects.values_list("key", flat=True)) == ["match c 0", "match d 0"]


def test_an_address_is_limited_in_what_it_has_drawn(client, ann, monkeypatch):
    monkeypatch.setattr(limits, "NEW_PICTURES", RateLimit("new pictures", 2, timedelta(hours=1)))
    addresses = [f"{post_challenge(ann).get_absolute_url()}picture.png" for _ in range(3)]
    assert [client.get(address).status_code for address in addresses] == [302, 302, 429]
    assert client.get(addresses[0]).status_code == 302
    assert client.get("/").status_code == 200
    assert Client(REMOTE_ADDR="127.0.0.2").get(addresses[2]).status_code == 302


@pytest.mark.parametrize("change", ["deleted", "renamed", "hidden"])
def test_no_stored_picture_keeps_a_name_that_has_gone(
    change, client, ann, bo, as_svg, django_capture_on_commit_callbacks
):
    club = own_club(ann, "Hush")
    match = play_until(challenge_match(ann, club, bo, public=False), has_a_try).get_absolute_url()
    competition = evenings.gathered(bo, [])
    entries.join(competition.pk, ann, club)
    addresses = [f"{page}picture.png" for page in (match, f"{match}tries/1/", competition.get_absolute_url())]
    gone = ">Hush<" if change == "hidden" else ">Ann<"
    assert all(gone in fetch(client, address).text for address in addresses)
    with django_capture_on_commit_callbacks(execute=True):
        if change == "deleted":
            ann.delete()
        elif change == "renamed":
            ann.display_name = "Annie"
            ann.save()
        else:
            club.is_hidden = True
            club.save()
    assert gone not in stored()
    assert not any(gone in fetch(client, address).text for address in addresses)


def test_a_name_that_is_removed_during_the_drawing_is_not_stored(client, ann, bo, as_svg, monkeypatch):
    match, draw = make_match(ann, bo), draw_subject.draw

    def draw_and_delete(subject):
        content = draw(subject)
        if ann.pk:
            ann.delete()
        return content

    monkeypatch.setattr(draw_subject, "draw", draw_and_delete)
    assert "Former manager" in picture_on(client, match.get_absolute_url()).text


def test_tidying_deletes_the_pictures_of_what_has_changed_or_gone(client, ann, as_svg, monkeypatch):
    monkeypatch.setattr(tasks, "CHECKED_AT_A_TIME", 1)
    kept, renamed, gone = (post_challenge(ann) for _ in range(3))
    Challenge.objects.filter(pk=renamed.pk).update(club=own_club(ann, "Hush"))
    for challenge in kept, renamed, gone:
        picture_on(client, challenge.get_absolute_url())
    Club.objects.filter(name="Hush").update(name="Loud")
    gone.delete()
    tidy()
    run_tasks()
    assert [picture.key for picture in StoredPicture.objects.all()] == [f"invitation {kept.pk} 0"]


def test_a_try_is_saved_as_a_short_clip_within_its_limit(client, ann, monkeypatch):
    match = make_match(ann, until=has_a_try)
    address = f"{match.get_absolute_url()}tries/1/clip.gif"
    assert "The clip isn’t ready yet" in client.get(address, follow=True).text
    response = fetch(client, address)
    clip = Image.open(BytesIO(response.content))
    assert (clip.format, response["Content-Disposition"][:10]) == ("GIF", "attachment")
    assert clip.n_frames > 10
    assert len(response.content) <= 1_000_000

    monkeypatch.setattr(limits, "CLIP_BYTES", len(response.content) - 1)
    assert len(draw_subject.draw(Subject(Kind.CLIP, match.pk, 1))) <= limits.CLIP_BYTES


def test_a_report_leads_to_each_try_and_there_are_no_others(client, ann, bo):
    match = finish(make_match(ann, bo, until=has_a_try))
    page, tries = match.get_absolute_url(), sum(team.tries for team in match.tally.teams)
    report = client.get(page).text
    assert all(f'href="{page}tries/{number + 1}/"' in report for number in range(tries))
    assert f'data-label="Try {tries} of {tries}"' in client.get(f"{page}tries/{tries}/").text
    assert {client.get(f"{page}tries/{number}/").status_code for number in (0, tries + 1)} == {404}
