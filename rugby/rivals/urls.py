from django.urls import path

from rugby.rivals import views

urlpatterns = [
    path("rivals/", views.rivals, name="rivals"),
    path("accounts/challenges/", views.challenge_settings, name="challenge_settings"),
    path("managers/<str:username>/challenge/", views.challenge, name="challenge_manager"),
    path("managers/<str:username>/report/", views.block_or_report, name="block_or_report"),
    path("managers/<str:username>/block/", views.block, name="block"),
    path("managers/<str:username>/unblock/", views.unblock, name="unblock"),
    path(
        "matches/<slug:match_id>/sides/<int:side>/challenge/",
        views.manager_of_a_side,
        {"page": "challenge_manager"},
        name="challenge_side",
    ),
    path(
        "matches/<slug:match_id>/sides/<int:side>/report/",
        views.manager_of_a_side,
        {"page": "block_or_report"},
        name="block_or_report_side",
    ),
]
