"""Something of every kind, in each state that shows a different page, for the tests that walk the site."""

from datetime import timedelta
from types import SimpleNamespace

from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.api.models import Token
from rugby.clubhouses import membership, owners
from rugby.clubs.models import Club
from rugby.clubs.ready_made_squads import sign_squad
from rugby.competitions import entries
from rugby.engine.rules.edition import Length
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.matches.play import plan_matches
from rugby.matches.reviews.tasks import make_review
from rugby.practice.models import PassedLesson
from rugby.rivals import block_and_unblock, reports
from tests.clubhouses.helpers import hosted
from tests.competitions import evenings, seasons
from tests.guards.site_map import Keys
from tests.lobby.helpers import RATED, end, post_challenge
from tests.matches.helpers import both_call, finish, make_match
from tests.matches.reviews.called import call_badly
from tests.practice.helpers import win
from tests.rivals.helpers import send_challenge
from tests.series import campaigns


def populate():
    """Ann, a superuser, has a part in all of it."""
    ann, bo = Manager.objects.create_superuser("Ann"), Manager.objects.create_user("Bo")
    matches = [
        finish(call_badly(make_match(ann, bo, RATED), 6)),
        make_match(ann, bo),
        make_match(ann, until=both_call),
    ]
    make_review.call(matches[0].pk)
    starter = Club.objects.starters()[0]
    anns_plan = plan_matches.own_plan(ann, starter, Length.SHORT)
    matches.append(end(plan_matches.play(anns_plan, bo, starter)))
    club = Club.objects.create(name="Ann's Own", owner=ann)
    sign_squad(club, STARTER_CLUBS[0].squad)
    others = evenings.accounts("Cy", "Di", "Ed")
    tournaments = [
        evenings.gathered(ann, [bo]),
        evenings.started([ann, bo]),
        evenings.won_by(ann, *others),
    ]
    leagues = [
        seasons.started_league([ann, bo, others[0]]),
        seasons.settle_until(seasons.started_league([ann, bo, others[0]])),
    ]
    for competition in (tournaments[1], leagues[0]):
        entries.ask_for_a_place(competition.pk, others[1])
    in_a_tournament = evenings.kick_off(evenings.started([ann, *others]), ann).match
    series = [campaigns.begun(ann), campaigns.in_the_close_season(campaigns.begun(ann))]
    campaigns.change_players(series[1], campaigns.club_of(series[1]).players, experience=500)
    clubhouse = membership.create("The Tuesday Lot", ann)
    for member in bo, *others[:2]:
        membership.join(clubhouse, member)
    owners.add_owner(clubhouse.pk, ann, others[0].pk)
    end(make_match(ann, others[0]))
    tournaments.append(hosted(clubhouse, ann))
    block_and_unblock.block(ann, Manager.objects.create_user("Pest"))
    reports.report(ann, bo, "offensive")
    today = timezone.now().date()
    win(ann, today - timedelta(days=1))
    PassedLesson.objects.create(manager=ann, lesson="carry")
    things = [post_challenge(bo), club, club.players.first(), bo, Token.objects.issue(ann)[0]]
    return Keys(
        each={
            "/matches/": [*matches, in_a_tournament],
            "/learn/": [SimpleNamespace(pk="switch")],
            "/daily/": [SimpleNamespace(pk=today - timedelta(days=ago)) for ago in (1, 2)],
            "/admin/matches/match/": matches,
            "/game-plans/": [SimpleNamespace(pk=bo.saved_plan.link)],
            "/clubhouses/": [SimpleNamespace(pk=clubhouse.link)],
            "/challenges/": [things[0], send_challenge(others[0], ann)],
            "/tv/matches/": matches[1:2],
            "/competitions/": tournaments + leagues,
            "/tournaments/": tournaments[1:2],
            "/leagues/": leagues,
            "/series/[^/]+/$": [*series, campaigns.after_a_tournament(campaigns.begun(ann))],
            "/series/": series,
        },
        others=[thing.pk for thing in things] + ["Bo", "live", "csv", "clubs"],
    )
