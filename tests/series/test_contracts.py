"""The Contracts page between tournaments and between seasons, and what the digests say of it."""

from msgspec.structs import replace

from rugby.series.play.stored_world import free_players, own_row
from rugby.series.world import contracts
from tests.series.campaigns import (
    after_a_tournament,
    at_the_last_tournament,
    change_players,
    club_of,
    concede_rounds,
    fresh,
    in_the_close_season,
    step_key,
)


def deal(press, series, path, player, **fields):
    return press(f"contracts/{path}", player=player.id, step_key=step_key(series), **fields).text


def with_twelve_signed(series):
    """In the close season, with money to spare. The academy's youngster is the last of the club's players."""
    in_the_close_season(series)
    row = own_row(series)
    row.save_club(replace(row.club, budget=9999))
    change_players(series, club_of(series).players[:12], seasons_left=2)
    change_players(series, club_of(series).players[12:], seasons_left=0)
    return club_of(series)


def test_players_out_of_contract_take_no_place_and_can_be_let_go(series, press, look):
    club = with_twelve_signed(series)
    for player in free_players(fresh(series))[:3]:
        assert f"{player.name} signed for one season" in deal(press, series, "sign", player, seasons=1)
    assert "Let go" in look("contracts/").text
    deal(press, series, "release", club.players[12], cost=0)
    assert club.players[12].id not in [player.id for player in club_of(series).players]


def test_the_assistant_does_not_sign_a_player_whom_the_manager_let_go(series, press, look):
    club = with_twelve_signed(series)
    star = club.players[0]
    for name in ("pace", "footwork", "strength", "passing", "handling"):
        star = star.moved(name, 20)
    change_players(series, [star], seasons_left=0)
    assert star.id in [player.id for player in look().context["dashboard"].market.outcome.renewed]

    deal(press, series, "release", star)
    press("continue", step_key=step_key(series))
    assert star.id not in [player.id for player in club_of(series).players]


def test_nobody_is_signed_or_released_after_the_seasons_last_tournament(series, press, look):
    after_a_tournament(at_the_last_tournament(series))
    before, page = club_of(series), look("contracts/").text
    assert "once this season has ended" in page
    assert not any(button in page for button in ("Sign for", "Release for"))
    cheapest = min(free_players(fresh(series)), key=contracts.asking_wage)
    deal(press, series, "sign", cheapest, seasons=1)
    deal(press, series, "release", before.players[0])
    assert club_of(series) == before


def test_the_academys_youngster_is_on_offer_and_neither_arrives_nor_leaves(series, press, look):
    youngster = with_twelve_signed(series).players[-1]
    press("assistant", duty="contracts")
    page = look()
    outcome = page.context["dashboard"].market.outcome
    assert (outcome.passed_over, youngster in outcome.leaving) == ([youngster], False)
    assert f"<b>{youngster.name}</b> is on offer" in page.text
    assert "arrives" not in page.text

    assert f"<b>{youngster.name}</b> wasn’t signed" in press("continue", step_key=step_key(series)).text


def test_digests_show_the_managers_own_decisions(series, press, look):
    def decisions():
        return [(line.name, line.what) for line in look().context["dashboard"].decisions]

    learner = next(player for player in club_of(series).players if len(player.profile.skills) == 2)
    change_players(series, club_of(series).players, wage=20, seasons_left=1)
    change_players(series, [learner], experience=500)
    press("skills/learn", player=learner.id, skill="accurate")
    learnt = (learner.name, "learnt Accurate")
    assert decisions() == [learnt]

    after_a_tournament(series)
    signing = min(free_players(fresh(series)), key=contracts.asking_wage)
    deal(press, series, "sign", signing, seasons=2)
    signed = (signing.name, "signed for two seasons")
    assert decisions() == [signed, learnt]

    change_players(series, [learner], tiredness=25)
    press("training/plan", focus="pace", resting=[learner.id])
    page = press("continue", step_key=step_key(series)).text
    assert all(words in page for words in ("Your decisions", "tiredness 25 → 0"))
    assert decisions() == [signed]
    concede_rounds(series, [1])
    assert decisions() == []


def test_a_renewal_is_in_the_seasons_digest_and_is_the_players_latest_news(series, press, look):
    player = club_of(series).players[0]
    change_players(series, [player], seasons_left=1, age=25)
    with_twelve_signed(series)
    change_players(series, [club_of(series).player(player.id)], seasons_left=0)
    deal(press, series, "sign", player, seasons=3)
    assert f"<b>{player.name}</b> signed for three seasons" in look().text
    assert look(f"players/{player.id}/").context["page"].changes[0].what == "signed for three seasons"


def test_a_cost_that_has_changed_since_the_page_showed_it_is_not_charged(series, press):
    player = with_twelve_signed(series).players[0]
    change_players(series, [player], experience=500)
    before = club_of(series)
    assert "The cost has changed" in deal(press, series, "release", player, cost=0)
    assert (
        "The cost has changed"
        in press("skills/learn", player=player.id, skill="strong-arm", **{"cost_strong-arm": 1}).text
    )
    assert club_of(series) == before
