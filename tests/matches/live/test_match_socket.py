"""The protocol, spoken to a real server."""

import json

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from rugby.accounts.models import Block
from rugby.clubs.models import Club
from rugby.engine.team import Side
from rugby.matches.live import attendance
from rugby.matches.models import Ending, Match, Process, Terms
from rugby.matches.play import challenges, queries
from rugby.matches.play.match_view import Presence
from rugby.matches.presentation.frames import render_presence
from tests.matches.helpers import both_call, make_match, play_until, read
from tests.matches.pages import Frame
from tests.support.programs import PATIENCE, wait_until


def test_everyone_sees_who_is_ready_and_then_the_turn(game):
    game.bob.call("blitz")
    assert {page.expect("update", "turn").kind for page in game.pages} == {"update"}
    game.ann.call("run-space")
    assert {page.expect("turn").turn for page in game.pages} == {game.match.turn + 1}
    assert [page.sync().kind for page in game.pages] == ["pong"] * 3


def test_a_double_click_plays_one_turn(game):
    game.bob.call("hold")
    game.bob.call("hold")
    assert game.bob.expect("refused").code == "repeated"
    game.ann.call("run-space")
    game.ann.call("run-space")
    assert game.ann.expect("refused").code == "stale"
    assert game.ann.expect("state").turn == read(game.match).match.turn == game.match.turn + 1


def test_a_second_tab_follows_the_first(game, server, open_socket):
    tab = open_socket(server, game.match, visitor=game.bob.visitor)
    for code in "blitz", "drift":
        game.bob.call(code)
        assert tab.expect("update").html == game.bob.expect("update").html


def test_a_page_that_is_behind_or_ahead_gets_the_match_as_it_stands(game):
    for revision in 0, 10**6:
        game.fan.send("ping", revision=revision)
        assert game.fan.expect("state", "pong").kind == "state"
    assert game.fan.revision == game.match.revision


def test_a_change_that_nobody_announced_is_found(game):
    play_until(game.match, lambda state: state.turn == game.match.turn + 3)
    assert {page.expect("state").turn for page in game.pages} == {game.match.turn}


@pytest.mark.parametrize(
    "message",
    [
        "",
        "not json",
        "[]",
        '{"do": "score a try"}',
        '{"do": "call", "call": "hold"}',
        '{"do": "call", "call": "hold", "turn": "soon", "salt": "s"}',
        '{"do": "call", "call": "hold", "turn": TURN, "salt": "a:b"}',
        '{"do": "call", "call": "hold", "turn": TURN, "salt": "a\\n"}',
        '{"do": "call", "call": "hold", "turn": TURN, "salt": ""}',
        '{"do": "contact", "contact": "<script>"}',
        '{"do": "concede", "padding": "' + "x" * 2100 + '"}',
        '{"a":' + "[" * 2000,
        b'{"do": "concede"}',
    ],
    ids=range(13),
)
def test_a_malformed_message_is_refused_and_the_socket_lives(game, message):
    game.bob.socket.send(
        message.replace("TURN", str(game.match.turn)) if isinstance(message, str) else message
    )
    refusal = game.bob.expect("refused")
    assert (refusal.code, "<script>" in refusal.text) == ("malformed", False)
    assert game.bob.sync().kind == "pong"
    assert read(game.match).revision(1) == game.bob.revision


def test_a_spectator_can_do_nothing(game, server, new_manager, open_socket):
    version = read(game.match).version
    for page in game.fan, open_socket(server, game.match, new_manager("cat")):
        page.call()
        page.send("concede")
        page.send("say", message="ouch")
        assert [page.expect("refused").code for _ in range(3)] == ["spectator"] * 3
    assert read(game.match).version == version


def test_no_message_is_a_server_error(game, server):
    anything = st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
        max_leaves=3,
    )
    likely = {
        "call": st.sampled_from(["leave", "hold", "run-space", "pass:3"]),
        "turn": st.integers(0, 12),
        "salt": st.just("salt"),
        "contact": st.sampled_from(["offload", "go-to-ground"]),
        "off": st.integers(-1, 24),
        "on": st.integers(-1, 24),
        "revision": st.integers(),
        "mark": st.text(),
        "message": st.just("ouch"),
    }
    verbs = [
        "call",
        "contact",
        "replace",
        "withdraw",
        "claim",
        "hand-over",
        "take-back",
        "come-back",
        "rematch",
        "withdraw-rematch",
        "ack",
        "say",
    ]
    well_formed = st.fixed_dictionaries({"do": st.sampled_from(verbs)} | likely)
    spoilt = st.builds(dict.__or__, well_formed, st.dictionaries(st.sampled_from([*likely, "do"]), anything))
    messages = (
        (well_formed | spoilt | anything).map(json.dumps) | st.text(max_size=50) | st.binary(min_size=1)
    )

    @settings(max_examples=25)
    @given(st.lists(st.tuples(st.sampled_from(game.pages), messages), min_size=5, max_size=20))
    def check(sent):
        for page, message in sent:
            page.socket.send(message)
        for page in game.pages:
            # A refusal that only this message can earn shows that all before it have been answered.
            page.send("the end")
            while "the end" not in page.expect("refused").html:
                pass
            assert "unavailable" not in [frame.code for frame in page.frames]
            page.close()
            page.connect(server)

    check()


def test_preset_messages_reach_everyone_and_there_is_no_free_text(game):
    game.ann.send("say", message="Anything I like")
    assert game.ann.expect("refused").code == "illegal"
    for _ in range(4):
        game.ann.send("say", message="well-played")
    assert all("Well played" in page.expect("said").html for page in (game.bob, game.fan))
    assert game.ann.expect("refused").code == "too-fast"


def test_a_block_keeps_a_preset_message_on_its_senders_own_page(game):
    home, away = (seat.manager for seat in game.match.seats.all())
    block = Block.objects.create(manager=home, blocked=away)
    game.bob.send("say", message="ouch")
    assert "Ouch!" in game.bob.expect("said").html
    block.delete()
    game.bob.send("say", message="well-played")
    assert all("Well played" in page.expect("said").html for page in (game.ann, game.fan))


def test_presence_follows_the_sockets(game):
    def presence():
        return attendance.presence(game.match.pk)

    assert presence() == Presence((True, True), 1)
    game.bob.close()
    game.fan.close()
    wait_until(lambda: presence() == Presence((True, False), 0))
    while game.ann.expect("presence").html != render_presence(presence()):
        pass


def test_time_runs_out_with_no_browser_connected(server, new_manager):
    match = make_match(new_manager("ann"), new_manager("bob"), until=both_call)
    Match.objects.update(deadline=timezone.now())
    wait_until(lambda: read(match).match.turn == match.turn + 1)
    assert [seat.misses for seat in read(match).seats] == [1, 1]


def test_the_computer_stands_in_until_the_manager_is_back(game, server):
    game.bob.close()
    game.match.seats.filter(side=1).update(misses=3)
    game.ann.send("hand-over")
    game.ann.call()
    game.ann.expect("turn")
    assert all(queries.played_turns(game.match.pk, since=game.match.turn)[0].salts)
    game.bob.connect(server)
    assert read(game.match).seats[1].stand_in, "a page reconnects with nobody at it"
    game.bob.send("take-back")
    wait_until(lambda: not read(game.match).seats[1].stand_in)


def test_a_manager_whose_page_comes_back_cannot_be_claimed_against_at_once(game, server):
    game.bob.close()
    game.match.seats.filter(side=1).update(misses=3)
    game.bob.connect(server)
    game.ann.send("claim")
    assert "has come back" in game.ann.expect("refused").html


def test_a_quick_manager_plays_the_computer_to_full_time_and_a_rematch(server, new_manager, open_socket):
    ann = new_manager("ann")
    page = open_socket(server, match := make_match(ann), ann)
    while not (now := read(match)).match.over:
        if now.calls[0]:
            page.call(turn=now.match.turn)
        page.reach(now.match.turn + 1)
    assert now.match.ending == Ending.FULL_TIME
    page.send("rematch")
    assert wait_until(lambda: read(match).rematch_id) in page.expect("update").html


def test_a_restart_keeps_the_pending_call_and_the_rivals_time(game, server):
    game.bob.call("blitz")
    game.bob.expect("update")
    server.restart()
    game.bob.connect(server)
    after = read(game.match)
    assert after.view(Side.AWAY).own.pending.code == "blitz"
    assert after.match.deadline >= game.match.deadline
    game.ann.connect(server)
    game.ann.call()
    assert game.bob.expect("turn").turn == game.match.turn + 1


@pytest.mark.parametrize("accepted", [True, False])
def test_an_invitations_page_is_sent_on(server, new_manager, accepted):
    ann = new_manager("ann")
    challenge = challenges.create(ann, Club.objects.first(), Terms())
    with server.visitor().socket(f"/ws/challenges/{challenge.pk}/") as socket:
        socket.send('{"do": "ping"}')
        assert Frame(socket.recv(PATIENCE)).kind == "pong"
        if accepted:
            url = server.visitor().post(challenge.get_absolute_url()).location
        else:
            url = challenge.get_absolute_url()
            server.visitor().sign_in(ann, server).post(f"{url}cancel/")
        assert Frame(socket.recv(PATIENCE)).data == {"kind": "go", "url": url}


def test_a_process_says_how_long_its_turns_take(game):
    game.ann.call()
    game.bob.call()
    game.ann.expect("turn")
    wait_until(lambda: Process.objects.filter(turns_timed__gt=0, turn_p99_ms__gt=0).exists())
