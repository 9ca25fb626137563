from django.urls import path

from rugby.matches.reviews import views

urlpatterns = [
    path("review.json", views.review_json, name="review_json"),
    path("try-again/", views.try_again, name="try_again"),
    path("parts/review/", views.review_part),
    path("parts/advice/", views.advice, name="advice"),
]
