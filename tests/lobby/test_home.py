"""The home page puts first what suits the visitor."""

import re

from tests.accounts.helpers import browser_of
from tests.lobby.helpers import result
from tests.matches.helpers import make_match


def in_order(page, *parts):
    places = [page.text.index(part) for part in parts]
    return places == sorted(places)


def test_length_and_level_come_before_the_two_buttons_and_a_short_match_is_chosen(client, ann):
    for page in client.get("/"), browser_of(ann).get("/"):
        assert in_order(page, 'value="short" checked', 'value="full"', 'name="level"', ">Play a friend<")
        assert page.text.count("Play a friend") == page.text.count("Play the computer") == 1


def test_a_newcomer_is_offered_a_match_and_then_the_lessons(client, ann):
    assert in_order(client.get("/"), "Read the play", 'id="play"', 'href="/learn/', 'href="/daily/')


def test_someone_returning_sees_what_is_waiting_and_then_todays_challenge(ann):
    make_match(ann)
    page = browser_of(ann).get("/")
    assert in_order(page, "Resume", 'href="/daily/', 'id="play"')
    assert "Read the play" not in page.text


def test_a_list_is_there_only_when_it_has_something_in_it(client, ann, bo):
    def lists():
        return re.findall(r"<h2>(Live now|Recent results)", client.get("/").text)

    assert lists() == []
    result(ann, bo)
    assert lists() == ["Recent results"]
    make_match(ann, bo)
    assert lists() == ["Live now", "Recent results"]


def test_the_menu_has_competitions_and_the_world_series(client, ann):
    menu = client.get("/rules/").text.partition('class="site-nav"')[2].partition("</nav>")[0]
    links = re.findall(r'href="(.*?)"', menu)
    assert links == ["/lobby/", "/competitions/", "/series/", "/clubs/", "/rules/"]
