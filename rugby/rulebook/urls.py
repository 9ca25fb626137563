from django.urls import path

from rugby.rulebook import views

urlpatterns = [path("rules/", views.rules, name="rules")]
