from django.urls import path, re_path

from rugby.clubs.views import builder, clubs, faces, line_ups, rosters

app_name = "clubs"
urlpatterns = [
    path("clubs/", clubs.index, name="list"),
    path("clubs/new/", clubs.create, name="create"),
    path("clubs/<int:pk>/", clubs.detail, name="detail"),
    path("clubs/<int:pk>/edit/", clubs.edit, name="edit"),
    path("clubs/<int:pk>/delete/", clubs.delete, name="delete"),
    path("clubs/<int:pk>/fit/", clubs.fit_to_cap, name="fit_to_cap"),
    path("clubs/<int:pk>/share/", clubs.share, name="share"),
    path("clubs/<int:pk>/line-up/", line_ups.edit, name="line_up"),
    path("clubs/<int:pk>/line-up/pick/", line_ups.pick_for_me, name="pick_for_me"),
    path("clubs/<int:pk>/players/new/", builder.add_player, name="add_player"),
    path("clubs/<int:pk>/import/", rosters.import_roster, name="import"),
    re_path(r"^clubs/(?P<pk>[0-9]{1,18})/roster\.(?P<kind>csv|xlsx)\Z", rosters.export_roster, name="export"),
    path("players/<int:pk>/", clubs.player_detail, name="player"),
    path("players/<int:pk>/edit/", builder.edit_player, name="edit_player"),
    path("players/<int:pk>/release/", builder.release_player, name="release_player"),
    path("players/<int:pk>/face/", faces.redraw_face, name="redraw_face"),
    re_path(
        r"^faces/(?P<pronoun>she|he|they)-(?P<seed>[0-9]{1,8})-(?P<colour>[0-9a-f]{6})\.svg\Z",
        faces.face,
        name="face",
    ),
]
