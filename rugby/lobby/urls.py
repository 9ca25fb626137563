from django.urls import path, re_path

from rugby.lobby import home, leaderboard, profiles, quick_match_views
from rugby.lobby.downloads import views as downloads

urlpatterns = [
    path("", home.home, name="home"),
    path("lobby/", home.lobby, name="lobby"),
    re_path(r"^lobby/(?P<name>challenges|live|results)/\Z", home.full_list, name="full_list"),
    path("quick-match/", quick_match_views.waiting, name="waiting"),
    path("quick-match/join/", quick_match_views.join_quick_match, name="quick_match"),
    path("quick-match/wait/", quick_match_views.keep_waiting, name="keep_waiting"),
    path("quick-match/away/", quick_match_views.pause_waiting, name="pause_waiting"),
    path("quick-match/leave/", quick_match_views.stop_waiting, name="stop_waiting"),
    path("leaderboard/", leaderboard.leaderboard, name="leaderboard"),
    path("leaderboard/bots/", leaderboard.leaderboard, {"bots": True}, name="bots_leaderboard"),
    path("managers/<str:username>/", profiles.profile, name="profile"),
    path("your-matches/", profiles.own_matches, name="own_matches"),
    path("your-matches/download/", downloads.download_page, name="download"),
    path("your-matches/calls.csv", downloads.calls_file, name="calls_file"),
]
