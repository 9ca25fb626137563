from django.contrib import admin
from django.urls import include, path, register_converter

from rugby.practice.daily.days import DayConverter

register_converter(DayConverter, "day")

urlpatterns = [
    path("", include("rugby.api.urls")),
    path("", include("rugby.lobby.urls")),
    path("", include("rugby.matches.urls")),
    path("", include("rugby.clubs.urls")),
    path("", include("rugby.accounts.urls")),
    path("", include("rugby.notices.urls")),
    path("", include("rugby.installing.urls")),
    path("", include("rugby.practice.urls")),
    path("", include("rugby.rulebook.urls")),
    path("", include("rugby.competitions.urls")),
    path("", include("rugby.tv.urls")),
    path("", include("rugby.rivals.urls")),
    path("", include("rugby.personal_data.urls")),
    path("clubhouses/", include("rugby.clubhouses.urls")),
    path("", include("rugby.sharing.urls")),
    path("series/", include("rugby.series.urls")),
    path("admin/", admin.site.urls),
]
