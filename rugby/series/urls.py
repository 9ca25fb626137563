from django.urls import include, path

from rugby.series.views import clubs_and_players, history, playing, squad, start_and_delete

app_name = "series"

_one_series = [
    path("", playing.next_step, name="next"),
    path("progress/", playing.progress, name="progress"),
    path("continue/", playing.continue_series, name="continue"),
    path("simulate/", playing.simulate, name="simulate"),
    path("stop/", playing.stop, name="stop"),
    path("delete/", start_and_delete.delete, name="delete"),
    path("team/", squad.team, name="team"),
    path("team/pick/", squad.pick, name="pick"),
    path("training/", squad.training, name="training"),
    path("training/plan/", squad.plan_training, name="plan"),
    path("skills/", squad.skills, name="skills"),
    path("skills/learn/", squad.learn, name="learn"),
    path("contracts/", squad.contracts, name="contracts"),
    path("contracts/sign/", squad.sign, name="sign"),
    path("contracts/release/", squad.release, name="release"),
    path("contracts/prefer/", squad.prefer, name="prefer"),
    path("assistant/", squad.delegate, name="delegate"),
    path("table/", history.table, name="table"),
    path("history/", history.history, name="history"),
    path("leaders/", clubs_and_players.leaders, name="leaders"),
    path("clubs/<int:club_id>/", clubs_and_players.club, name="club"),
    path("players/", clubs_and_players.players, name="players"),
    path("players/<int:player_id>/", clubs_and_players.player, name="player"),
    path("seasons/<int:number>/", history.season, name="season"),
    path("seasons/<int:season>/<int:number>/<int:division>/", history.tournament, name="tournament"),
]

urlpatterns = [
    path("", start_and_delete.listing, name="list"),
    path("new/", start_and_delete.start, name="start"),
    path("<slug:series_id>/", include(_one_series)),
]
