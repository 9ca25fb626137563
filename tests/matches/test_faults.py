"""Races and failures, with two server processes, PostgreSQL and Redis. Every match must verify afterwards."""

import secrets
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from operator import methodcaller
from threading import Event

import pytest
from django.db import connection, transaction
from django.urls import reverse
from django.utils import timezone
from redis import Redis

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.engine.rules.edition import Length
from rugby.matches.live import attendance
from rugby.matches.live.protocol import Close
from rugby.matches.models import Match, Terms, Tick
from rugby.matches.play import challenges, deadlines, queries
from rugby.matches.play.locked_match import locked
from rugby.matches.play.match_view import Presence
from rugby.matches.play.timekeeper_election import DOWNTIME
from rugby.matches.records import verification
from rugby.matches.records.record import record_of
from tests.matches.helpers import both_call, finish, make_match, read
from tests.matches.pages import Page
from tests.matches.presentation.browser.playing import (
    enter,
    leave_it,
    turn_on,
    wait_past,
)
from tests.support.freezing import blocked_backend, frozen_holding
from tests.support.programs import PATIENCE, wait_until

RACES = 200


@dataclass
class Game:
    """The home manager is on the first process, and the away manager on the second."""

    match: Match
    pages: list[Page]

    def call(self, side):
        """Make a call, and return its salt once the server has acknowledged it."""
        page, salt = self.pages[side], secrets.token_hex(8)
        page.sync()
        page.call(turn=read(self.match).match.turn, salt=salt)
        wait_until(lambda: salt in self.salts())
        return salt

    def call_together(self, turn):
        for side, page in enumerate(self.pages):
            page.call(turn=turn, salt=f"side{side}")

    def play(self, turns=1):
        for _ in range(turns):
            now = read(self.match)
            for side, page in enumerate(self.pages):
                if now.owes_call(side):
                    page.call(turn=now.match.turn)
            for page in self.pages:
                page.reach(now.match.turn + 1)

    def salts(self):
        pending = [seat.salt for seat in read(self.match).seats]
        return pending + [salt for turn in queries.played_turns(self.match.pk) for salt in turn.salts]

    def hurry(self, seconds):
        Match.objects.filter(pk=self.match.pk).update(deadline=timezone.now() + timedelta(seconds=seconds))

    def presence(self):
        return attendance.presence(self.match.pk)

    def misses(self):
        return [seat.misses for seat in read(self.match).seats]


@pytest.fixture
def new_game(cluster, open_socket):
    matches = []

    def new_game():
        managers = Manager.objects.create_guest(), Manager.objects.create_guest()
        matches.append(match := make_match(*managers, Terms(pace=120), until=both_call))
        return Game(match, [open_socket(s, match, m) for s, m in zip(cluster.servers, managers, strict=True)])

    yield new_game
    for match in matches:
        verification.verify(record_of(finish(match)))


def turns_with_two_calls(new_game):
    """Game after game, stopping wherever both sides have a call to make."""
    while True:
        game = new_game()
        while not (now := read(game.match)).match.over:
            if all(now.calls):
                yield game, now.match.turn
            else:
                game.play()


def test_both_calls_at_the_same_instant_play_the_turn_once(new_game, cluster):
    with cluster.servers[0].logging_no_errors(), cluster.servers[1].logging_no_errors():
        for _, (game, turn) in zip(range(RACES), turns_with_two_calls(new_game), strict=False):
            game.call_together(turn)
            assert [page.expect("turn", "refused").turn for page in game.pages] == [turn + 1] * 2
            [played] = queries.played_turns(game.match.pk, since=turn)
            assert played.salts == ("side0", "side1")


def test_a_match_that_waits_for_its_row_holds_up_no_other(new_game):
    held, other = new_game(), new_game()
    with locked(held.match.pk):
        held.call_together(held.match.turn)
        other.play(turns=2)
    assert read(other.match).match.turn == other.match.turn + 2
    assert [page.expect("turn", "refused").turn for page in held.pages] == [held.match.turn + 1] * 2


def test_rows_that_are_held_stop_no_deadline_socket_or_other_match(new_game, cluster, open_socket):
    """As by a process that has frozen, except that nothing ends this session."""
    held, late, other = [new_game() for _ in range(4)], new_game(), new_game()
    lost_before = Tick.objects.get().downtime
    for game in held:
        game.hurry(3)
    holding, let_go = Event(), Event()

    def hold():
        with transaction.atomic():
            list(Tick.objects.select_for_update())
            list(Match.objects.filter(pk__in=[game.match.pk for game in held]).select_for_update())
            holding.set()
            let_go.wait(PATIENCE)
        connection.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(hold)
        holding.wait(PATIENCE)
        for game in held:
            game.call_together(game.match.turn)
        late.hurry(DOWNTIME.seconds + 1)
        other.play(turns=2)
        open_socket(cluster.servers[0], other.match)
        late.pages[0].reach(late.match.turn + 1)
        assert read(held[0].match).match.turn == held[0].match.turn
        let_go.set()
    for game in held:
        game.pages[0].reach(game.match.turn + 1)
    wait_until(lambda: timezone.now() - Tick.objects.get().at < timedelta(seconds=1))
    assert Tick.objects.get().downtime == lost_before


def test_a_match_that_a_frozen_process_holds_goes_on_at_the_other(new_game, cluster):
    game, frozen = new_game(), cluster.servers[0]
    with frozen_holding(frozen, game.match.pk, lambda: game.pages[0].send("contact", contact="offload")):
        game.pages[1].call()
        wait_until(lambda: read(game.match).seats[1].call)
    game.play(2)
    assert game.misses() == [0, 0]


def test_whichever_process_is_frozen_the_other_keeps_time(new_game, cluster):
    game, keepers = new_game(), set()
    for frozen in cluster.servers:
        frozen.process.send_signal(signal.SIGSTOP)
        try:
            turn = read(game.match).match.turn
            game.hurry(0)
            wait_until(lambda turn=turn: read(game.match).match.turn > turn, "the deadline to be enforced")
            keepers.add(Tick.objects.get().timekeeper)
        finally:
            frozen.process.send_signal(signal.SIGCONT)
    assert len(keepers) == 2


def test_a_process_subscribes_only_to_the_matches_that_it_serves(new_game, cluster):
    def subscribers():
        with Redis.from_url(cluster.redis.url) as client:
            return client.pubsub_numsub(f"asgi__group__{game.match.pk}")[0][1]

    game = new_game()
    wait_until(lambda: subscribers() == 2)
    game.pages[1].close()
    wait_until(lambda: subscribers() == 1)


@pytest.mark.parametrize("in_time", [(), (0,), (1,), (0, 1)])
def test_calls_against_the_deadline_are_either_played_or_refused(new_game, in_time):
    """This process expires the turn as a third server would, while the late calls wait for the row."""
    game = new_game()
    turn, late = game.match.turn, [side for side in (0, 1) if side not in in_time]
    game.hurry(PATIENCE)
    deadline, salts = read(game.match).match.deadline, ["", ""]
    for side in in_time:
        salts[side] = game.call(side)
    with transaction.atomic():
        list(Match.objects.filter(pk=game.match.pk).select_for_update())
        for side in late:
            game.pages[side].call(turn=turn, salt="late")
        if late:
            assert blocked_backend(PATIENCE)
        deadlines.expire(game.match.pk, deadline)

    [played] = queries.played_turns(game.match.pk, since=turn)
    assert list(played.salts) == salts
    for side, page in enumerate(game.pages):
        page.reach(turn + 1)
        if side in late:
            refusal = next((f for f in page.frames if f.kind == "refused"), None) or page.expect("refused")
            assert refusal.code == "stale"


def test_a_browser_catches_up_by_itself_after_its_process_is_killed(new_game, cluster, open_page):
    game = new_game()
    page = enter(open_page(cluster.servers[0], game.match.home.manager), game.match)
    leave_it(page)
    salt = wait_until(lambda: read(game.match).seats[0].salt)
    cluster.servers[0].kill()
    game.call(1)
    cluster.servers[0].start()
    wait_past(page, game.match.turn)
    assert (turn_on(page), salt in game.salts()) == (game.match.turn + 1, True)
    page.errors.clear()  # Chromium reports each connection that was refused.


def test_a_process_killed_as_it_plays_a_turn_plays_all_of_it_or_none(new_game, cluster):
    games = [new_game() for _ in range(4)]
    salts = [game.call(1) for game in games]
    for game in games:
        game.pages[0].call()
    games[1].pages[0].expect("turn")
    cluster.servers[0].kill()
    wait_until(lambda: games[0].presence() == Presence((False, True)), "its sockets to be forgotten")
    for game, salt in zip(games, salts, strict=True):
        game.pages[0].connect(cluster.servers[1])
        assert read(game.match).match.turn in (game.match.turn, game.match.turn + 1)
        game.play()
        assert queries.played_turns(game.match.pk, since=game.match.turn)[0].salts[1] == salt
        assert (game.presence(), game.misses()) == (Presence((True, True)), [0, 0])


def test_nobody_misses_a_call_while_every_process_is_down(new_game, cluster):
    game, ann = new_game(), Manager.objects.create_guest()
    for server in cluster.servers:
        server.kill()
    game.hurry(DOWNTIME.seconds)
    against_computer = make_match(ann, until=both_call)
    wait_until(lambda: read(game.match).match.deadline < timezone.now(), "the deadline to pass")
    cluster.servers[1].start()
    wait_until(lambda: read(game.match).match.deadline > timezone.now(), "the time to be given back")
    assert (read(game.match).match.turn, game.misses()) == (game.match.turn, [0, 0])
    wait_until(lambda: read(against_computer).seats[1].call, "the computer's call")


def test_the_match_goes_on_without_redis_and_news_flows_again_after(new_game, cluster):
    game = new_game()
    cluster.redis.kill()
    salt = game.call(0)
    game.play(2)
    cluster.redis.start()
    game.play(2)
    assert (salt in game.salts(), game.misses()) == (True, [0, 0])

    def heard_across_processes():
        game.pages[0].send("say", message="ouch")
        with suppress(TimeoutError):
            while game.pages[1].read(seconds=1).kind != "said":
                pass
            return True

    wait_until(heard_across_processes)


def test_a_crash_of_postgresql_loses_no_call_and_no_time(new_game, cluster):
    game = new_game()
    salt = game.call(0)
    game.hurry(DOWNTIME.seconds + 1)
    cluster.postgres.kill()
    game.pages[1].call()
    assert game.pages[1].expect("refused").code == "unavailable"
    time.sleep(DOWNTIME.seconds)  # the length of the outage, which the deadline falls within
    cluster.postgres.start()
    connection.close()
    game.play(3)
    assert (salt in game.salts(), game.misses()) == (True, [0, 0])
    assert all(queries.played_turns(game.match.pk, since=game.match.turn)[0].salts)


def test_signing_out_at_one_process_closes_the_socket_at_the_other(new_game, cluster):
    page = new_game().pages[0]
    page.visitor.url = cluster.servers[1].url
    page.visitor.post(reverse("accounts:sign_out"))
    assert page.close_code() == Close.SIGNED_OUT


def test_of_several_who_accept_at_once_one_plays_and_the_rest_watch(cluster):
    for _ in range(5):
        challenge = challenges.create(Manager.objects.create_guest(), Club.objects.first(), Terms())
        visitors = [server.visitor() for server in cluster.servers * 2]
        before = Match.objects.count()
        with ThreadPoolExecutor(len(visitors)) as crowd:
            replies = list(crowd.map(methodcaller("post", challenge.get_absolute_url()), visitors))
        challenge.refresh_from_db()
        assert {reply.location for reply in replies} == {challenge.match.get_absolute_url()}
        assert Match.objects.count() == before + 1


def test_a_simulated_match_is_finished_by_another_process_if_its_own_is_killed(cluster, open_socket):
    ann = Manager.objects.create_guest()
    match = make_match(ann, terms=Terms(pace=None, length=Length.SHORT), called=False)
    page = open_socket(cluster.servers[0], match, ann)
    page.send("simulate")
    page.send("simulate")
    assert page.expect("refused").code == "repeated"
    page.reach(match.turn + 3)
    cluster.servers[0].kill()
    wait_until(lambda: read(match).match.over, "the final whistle")
    assert read(match).match.has_result
    verification.verify(record_of(read(match).match))
