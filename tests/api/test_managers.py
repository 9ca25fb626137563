"""Challenging a named manager, and paging through an account's matches."""

from rugby.accounts.models import Manager
from rugby.api import limits
from rugby.api.bot.client import RefusedError
from rugby.api.bot.match_sources import Lobby
from rugby.clubs.models import Club
from rugby.matches.models import Challenge
from rugby.rivals import block_and_unblock
from tests.accounts.helpers import browser_of
from tests.api.helpers import Program, new_bot, refusal
from tests.clubhouses.helpers import clubhouse_of
from tests.lobby.helpers import post_challenge, result
from tests.matches.helpers import make_match
from tests.notices.helpers import told
from tests.rivals.helpers import send_challenge


def test_a_bot_challenges_only_a_manager_who_allows_it(robo, ann):
    not_allowed = robo.post("managers/Ann/challenges")
    assert refusal(not_allowed) == (409, "not-allowed")
    assert refusal(robo.post("managers/Nobody/challenges")) == (404, "not-found")
    Manager.objects.filter(pk=ann.pk).update(allows_bot_challenges=True)
    assert refusal(Program(Manager.objects.create_user("Bo")).post("managers/Ann/challenges")) == (
        403,
        "not-a-bot",
    )

    sent = robo.post("managers/ann/challenges", rated=True, length="short")
    challenge = sent.json()
    assert (sent.status, challenge["opponent"], challenge["public"]) == (201, "Ann", False)
    assert told(ann) == ["Robo (bot) challenges you to a match."]
    address = f"challenges/{challenge['id']}"
    tin = new_bot("Tin")
    for reply in Program().get(address), tin.get(address), tin.post(f"{address}/accept"):
        assert refusal(reply) == (404, "not-found")
    browser_of(ann).post(f"/{address}/")
    assert [match["id"] for match in robo.get("me").json()["matches"]] == [robo.get(address).json()["match"]]

    offer = post_challenge(ann)
    block_and_unblock.block(ann, robo.manager)
    assert robo.post("managers/Ann/challenges").json() == not_allowed.json()
    assert (robo.get("challenges").json()["items"], len(tin.get("challenges").json()["items"])) == ([], 1)
    assert refusal(robo.post(f"challenges/{offer.pk}/accept")) == (409, "not-allowed")


class DirectClient:
    """What `rugby bot` asks through, sent straight to the views."""

    def __init__(self, program):
        self.program = program

    def ask_once(self, path, body):
        reply = self.program.post(path, **body)
        if reply.status >= 400:
            raise RefusedError(**reply.json())


def test_a_bot_in_the_lobby_accepts_what_it_is_sent_and_declines_what_cant_be_played(robo, ann):
    lobby, bo = Lobby(DirectClient(robo), print, {}), Manager.objects.create_user("Bo")
    send_challenge(ann, robo.manager)
    assert lobby.find(robo.get("me").json())
    assert Challenge.objects.get().match.away.manager == robo.manager

    unplayable = send_challenge(bo, robo.manager)
    Club.objects.filter(pk=unplayable.club_id).update(is_hidden=True)
    assert lobby.find(robo.get("me").json())
    assert told(bo) == ["Robo (bot) has declined your challenge."]
    assert robo.get("me").json()["invitations"] == []


def test_an_accounts_public_matches_come_a_page_at_a_time(robo, ann, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_SIZE", 2)
    bo = Manager.objects.create_user("Bo")
    public = [result(ann, bo), result(robo.manager, ann), make_match(ann, bo)]
    result(bo, robo.manager)
    clubhouse_of(ann, bo)
    result(ann, bo)

    first, second = (Program().get(f"managers/ANN/matches?page={page}").json() for page in (1, 2))
    assert [match["id"] for match in first["items"] + second["items"]] == [match.pk for match in public[::-1]]
    assert (first["next_page"], second["next_page"]) == (2, None)
    Manager.objects.filter(pk=bo.pk).update(is_active=False)
    for username in "Bo", "Nobody", Manager.objects.create_guest().username:
        assert refusal(Program().get(f"managers/{username}/matches")) == (404, "not-found")
