from django.urls import path

from rugby.competitions.tournaments import views

app_name = "tournaments"
urlpatterns = [
    path("new/", views.new, name="new"),
    path("<slug:competition_id>/ready/", views.ready, name="ready"),
    path("<slug:competition_id>/pause/", views.pause, name="pause"),
    path("<slug:competition_id>/resume/", views.resume, name="resume"),
]
