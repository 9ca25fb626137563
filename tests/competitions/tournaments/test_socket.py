"""What a tournament's page is sent."""

import json
import re
from contextlib import contextmanager

from rugby.competitions import organiser, tidying
from rugby.competitions.models import Competition
from rugby.competitions.tournaments import actions
from rugby.engine.team import Side
from rugby.lobby import notices_socket
from rugby.matches.models import Match
from tests.competitions.evenings import accounts, decide, kick_off, started
from tests.support.programs import PATIENCE, wait_until


@contextmanager
def following(server, tournament, manager, revision):
    with server.visitor().sign_in(manager, server).socket(f"/ws{tournament.get_absolute_url()}") as socket:
        socket.send(json.dumps({"do": "ping", "revision": revision}))
        yield socket


def frame_with(socket, text):
    while text not in (frame := socket.recv(PATIENCE)):
        pass
    return frame


def next_sections(socket):
    return set(re.findall(r'data-section="([\w-]+)"', frame_with(socket, 'data-kind="sections"')))


def test_a_page_gets_only_what_changed_and_one_that_is_behind_gets_everything(server):
    managers = boss, ann, *_ = accounts(*(f"Manager{number}" for number in range(8)))
    tournament = started(managers)
    with following(server, tournament, ann, tournament.revision) as socket:
        frame_with(socket, f'data-here="{tournament.entrants.get(manager=ann).pk}"')
        actions.say_ready(tournament.pk, ann)
        assert next_sections(socket) == {"next"}
        fixture = kick_off(tournament, ann)
        frame_with(socket, "data-play")
        Match.objects.update(home_score=7)
        assert len(frame_with(socket, f"{fixture.match_id}:7:0")) < 200
        decide(fixture, Side.HOME)
        assert len(next_sections(socket) & {"pool-0", "pool-1"}) == 1

    with following(server, tournament, ann, tournament.revision) as socket:
        assert next_sections(socket) == {
            "next",
            "live",
            "scorers",
            "pool-0",
            "pool-1",
            "bracket-0",
            "bracket-1",
        }
        organiser.cancel(tournament.pk, boss)
        frame_with(socket, 'data-layout="cancelled')
        tidying.delete(Competition.objects.all())
        wait_until(lambda: socket.close_code == 4404, "the socket to be closed")


def test_any_other_page_hears_of_the_kick_off_until_the_tournament_is_over(ann):
    tournament = started([ann])
    fixture = kick_off(tournament, ann)
    assert [each.url for each in notices_socket.matches_begun({ann.pk})] == [fixture.match.get_absolute_url()]
    organiser.cancel(tournament.pk, ann)
    assert notices_socket.read({ann.pk}) == {ann.pk: []}
