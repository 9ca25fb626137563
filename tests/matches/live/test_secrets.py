"""Two matches that differ only in one side's secrets look the same from everywhere else."""

import re

import pytest

from rugby.engine.team import Side
from rugby.matches.models import Attendance
from tests.matches.helpers import both_call, make_match
from tests.support.programs import wait_until
from tests.support.servers import copy_database

# What differs between any two visits: the time left, and the mask on a form's token.
_NOISE = re.compile(r'(seconds-left|(?:csrfmiddlewaretoken|form_id)" value)="[^"]*"')

SECRETS = {
    Side.HOME: [
        [{"do": "call", "call": "run-space"}],
        [
            {"do": "contact", "contact": "offload"},
            {"do": "call", "call": "kick-long"},
            {"do": "replace", "off": 0, "on": 7},
            {"do": "call", "call": "run-through"},
        ],
    ],
    Side.AWAY: [
        [{"do": "call", "call": "hold"}],
        [{"do": "call", "call": "blitz"}, {"do": "replace", "off": 12, "on": 19}],
    ],
}


@pytest.mark.parametrize("side", Side)
def test_rival_and_spectator_get_the_same_pages_and_frames(server, new_manager, open_socket, tmp_path, side):
    managers = new_manager("ann"), new_manager("bob")
    match = make_match(*managers, until=lambda state: both_call(state) and state.attacking is Side.HOME)
    visitors = [server.visitor().sign_in(manager, server) for manager in managers]
    copy_database(server.sqlite_file, tmp_path / "before")
    address = match.get_absolute_url()

    def seen_by_others(messages):
        keeper = open_socket(server, match, visitor=visitors[side])
        others = [open_socket(server, match, visitor=visitors[side.other]), open_socket(server, match)]
        for number, message in enumerate(messages):
            keeper.send(**message, turn=match.turn, salt=f"SecretSalt{len(messages)}{number}")
            keeper.expect("update")
        seen = []
        for page in others:
            page.expect("update")
            page.sync()
            page.call(turn=match.turn + 1)
            page.expect("refused")
            page.revision = 0
            page.sync()
            replies = [page.visitor.get(path) for path in (address, "/")]
            assert [reply.status for reply in replies] == [200, 200]
            # Presence frames come by the clock, and are made from nothing but the count of sockets.
            frames = [frame.text for frame in page.frames if frame.kind != "presence"]
            seen += [*dict.fromkeys(frames), *(reply.text for reply in replies)]
        for page in keeper, *others:
            page.close()
        wait_until(lambda: not Attendance.objects.exists())
        return list(dict.fromkeys(_NOISE.sub("", text) for text in seen))

    first = seen_by_others(SECRETS[side][0])
    copy_database(tmp_path / "before", server.sqlite_file)
    second = seen_by_others(SECRETS[side][1])

    assert first == second
    assert not re.search(f"{match.seed}|SecretSalt", "".join([*second, server.log]))


def test_the_seed_is_published_only_at_the_end(game):
    assert game.match.seed not in game.ann.visitor.get(game.match.get_absolute_url()).text
    game.ann.send("concede")
    game.fan.expect("state")
    assert game.match.seed in game.fan.visitor.get(game.match.get_absolute_url()).text
