from django.urls import path

from rugby.notices import views

urlpatterns = [path("notices/<int:pk>/dismiss/", views.dismiss, name="dismiss_notice")]
