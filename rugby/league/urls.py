from django.urls import path

from rugby.league import standings

urlpatterns = [
    path("leaderboard/", standings.leaderboard, name="leaderboard"),
    path("managers/<str:username>/", standings.profile, name="profile"),
    path("your-matches/", standings.own_matches, name="own_matches"),
]
