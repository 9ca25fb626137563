from django.urls import path

from rugby.personal_data import views

urlpatterns = [
    path("accounts/data/", views.page, name="personal_data"),
    path("accounts/data.json", views.file, name="personal_data_file"),
]
