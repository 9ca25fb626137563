from django.urls import include, path

from rugby.matches.presentation import views

# The match page's own scripts fetch these, by their paths from the page. They are no public interface.
_parts = [
    path("odds/", views.odds),
    path("players/<int:athlete_id>/", views.player),
    path("dice/<int:turn>/<int:event>/", views.dice),
    path("story/<int:since>/", views.story),
    path("highlights/", views.highlights),
    path("report/", views.match_report),
]

urlpatterns = [
    path("matches/<slug:match_id>/replay/", views.replay, name="replay"),
    path("matches/<slug:match_id>/parts/", include(_parts)),
]
