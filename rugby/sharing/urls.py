from django.urls import path

from rugby.sharing import views

# `serving.is_for_a_picture` knows a picture's address by its ending.
urlpatterns = [
    path("matches/<slug:match_id>/picture.png", views.match_picture, name="match_picture"),
    path("matches/<slug:match_id>/tries/<int:number>/", views.one_try, name="try"),
    path("matches/<slug:match_id>/tries/<int:number>/picture.png", views.try_picture, name="try_picture"),
    path("matches/<slug:match_id>/tries/<int:number>/clip.gif", views.clip, name="try_clip"),
    path("challenges/<slug:challenge_id>/picture.png", views.invitation_picture, name="invitation_picture"),
    path("game-plans/<slug:link>/picture.png", views.game_plan_picture, name="game_plan_picture"),
    path(
        "competitions/<slug:competition_id>/picture.png",
        views.competition_picture,
        name="competition_picture",
    ),
    path("daily/<day:day>/picture.png", views.daily_picture, name="daily_picture"),
]
