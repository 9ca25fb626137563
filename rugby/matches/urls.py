from django.urls import include, path

from rugby.matches import invitations, one_device, views

urlpatterns = [
    path("play/friend/", views.play_friend, name="play_friend"),
    path("play/computer/", views.play_computer, name="play_computer"),
    path("play/one-device/", one_device.set_up, name="one_device"),
    path("challenges/<slug:challenge_id>/", invitations.invitation, name="challenge"),
    path("challenges/<slug:challenge_id>/cancel/", invitations.cancel, name="cancel_challenge"),
    path("challenges/<slug:challenge_id>/decline/", invitations.decline, name="decline_challenge"),
    path("challenges/<slug:challenge_id>/name/", invitations.save_nickname, name="challenge_nickname"),
    path("matches/<slug:match_id>/", views.match, name="match"),
    path("matches/<slug:match_id>/record.json", views.record, name="match_record"),
    path("matches/<slug:match_id>/", include("rugby.matches.reviews.urls")),
    path("", include("rugby.matches.game_plans.urls")),
    path("", include("rugby.matches.presentation.urls")),
]
