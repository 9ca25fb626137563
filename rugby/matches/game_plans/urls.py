from django.urls import path

from rugby.matches.game_plans import views

app_name = "game_plans"
urlpatterns = [
    path("play/game-plan/", views.make, name="make"),
    path("game-plan/", views.own, name="own"),
    path("game-plan/new-link/", views.change_link, name="change_link"),
    path("game-plan/delete/", views.delete, name="delete"),
    path("game-plans/<slug:link>/", views.link, name="link"),
    path("matches/<slug:match_id>/answer/", views.answer, name="answer"),
]
