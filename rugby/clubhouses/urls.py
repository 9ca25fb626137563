from django.urls import include, path

from rugby.clubhouses.views import members, owners
from rugby.competitions.leagues.forms import LeagueForm
from rugby.competitions.tournaments.forms import TournamentForm

_TOURNAMENT = {"form_class": TournamentForm, "template": "competitions/tournaments/new.html"}
_LEAGUE = {"form_class": LeagueForm, "template": "competitions/leagues/new.html"}

app_name = "clubhouses"
_of_one = [
    path("", members.page, name="page"),
    path("join/", members.join, name="join"),
    path("leave/", members.leave, name="leave"),
    path("honours/", members.honours, name="honours"),
    path("new-tournament/", members.new_competition, _TOURNAMENT, name="new_tournament"),
    path("new-league/", members.new_competition, _LEAGUE, name="new_league"),
    path("manage/", owners.manage, name="manage"),
    path("change-link/", owners.change_link, name="change_link"),
    path("remove/", owners.remove, name="remove"),
    path("add-owner/", owners.add_owner, name="add_owner"),
    path("drop-owner/", owners.drop_owner, name="drop_owner"),
    path("close/", owners.close, name="close"),
]
urlpatterns = [path("", members.own_clubhouses, name="list"), path("<slug:link>/", include(_of_one))]
