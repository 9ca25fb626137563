from django.urls import path

from rugby.installing import views

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("icons/<slug:name>.png", views.icon, name="app_icon"),
    path("offline/", views.offline, name="offline"),
    path("service-worker.js", views.service_worker),
]
