from django.urls import path

from rugby.tv import views

urlpatterns = [
    path("exhibition/", views.watch_exhibition, name="exhibition"),
    path("tv/", views.screen, name="tv"),
    path("competitions/<slug:competition_id>/tv/", views.screen, name="tv-competition"),
    path("clubhouses/<slug:link>/tv/", views.screen, name="tv-clubhouse"),
    # The screen's own scripts fetch these. They are no public interface.
    path("tv/listing/", views.listing),
    path("competitions/<slug:competition_id>/tv/listing/", views.listing),
    path("clubhouses/<slug:link>/tv/listing/", views.listing),
    path("tv/matches/<slug:match_id>/", views.featured_match),
]
