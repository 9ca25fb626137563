from rugby.clubs.models import Club
from rugby.clubs.ready_made_squads import load_starter_clubs, sign_squad
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.matches.models import Match, Terms
from rugby.matches.play import challenges, commands
from rugby.series.models.series import MatchMode
from rugby.series.play import actions
from tests.series.campaigns import step_key


def own_club(owner, name, player="Pat Player"):
    load_starter_clubs()
    club = Club.objects.create(name=name, short_name=name.split()[0], owner=owner)
    sign_squad(club, STARTER_CLUBS[0].squad)
    club.players.filter(pk=club.players.first().pk).update(name=player)
    return club


def challenge_match(home, club, away, *, public):
    challenge = challenges.create(home, club, Terms(), public)
    match = challenges.accept(challenge.pk, away, Club.objects.starters()[1])
    commands.perform(match.pk, home.pk, commands.Arrive())
    return match


def series_match(series):
    return Match.objects.get(pk=actions.continue_series(series, step_key(series), MatchMode.WHOLE))
