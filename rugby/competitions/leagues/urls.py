from django.urls import include, path

from rugby.competitions.leagues import views

app_name = "leagues"
_of_one = [
    path("fixtures/", views.fixtures, name="fixtures"),
    path("calendar/<int:number>.ics", views.calendar, name="calendar"),
    path("plan/", views.plan, name="plan"),
    path("play-live/", views.play_live, name="play_live"),
    path("stop-waiting/", views.stop_waiting, name="stop_waiting"),
    path("play-alone/", views.play_alone, name="play_alone"),
    path("deadline/", views.move_deadline, name="move_deadline"),
    path("end-round/", views.end_round, name="end_round"),
    path("replace/", views.replace_manager, name="replace"),
    path("next-season/", views.next_season, name="next_season"),
]
urlpatterns = [path("new/", views.new, name="new"), path("<slug:competition_id>/", include(_of_one))]
