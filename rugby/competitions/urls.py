from django.urls import URLPattern, URLResolver, include, path

from rugby.competitions.views import downloads, joining, organising, pages

_of_one = [
    path("", pages.competition, name="page"),
    path("results.csv", downloads.results, name="results_file"),
    path("table.csv", downloads.table, name="table_file"),
    path("join/", joining.join, name="join"),
    path("ask/", joining.ask, name="ask"),
    path("leave/", joining.leave, name="leave"),
    path("start/", organising.start, name="start"),
    path("start-at/", organising.set_start, name="set_start"),
    path("remove/", organising.remove, name="remove"),
    path("give-place/", organising.give_place, name="give_place"),
    path("hand-over/", organising.hand_over, name="hand_over"),
    path("cancel/", organising.cancel, name="cancel"),
]
_shared: list[URLPattern | URLResolver] = [
    path("", pages.listing, name="list"),
    path("<slug:competition_id>/", include(_of_one)),
]

urlpatterns = [
    path("competitions/", include((_shared, "competitions"))),
    path("tournaments/", include("rugby.competitions.tournaments.urls")),
    path("leagues/", include("rugby.competitions.leagues.urls")),
]
