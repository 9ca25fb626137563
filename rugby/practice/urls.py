from django.urls import path

from rugby.practice.daily import views as daily
from rugby.practice.lessons import views as lessons

urlpatterns = [
    path("learn/", lessons.lessons, name="lessons"),
    path("learn/<slug:slug>/", lessons.lesson, name="lesson"),
    path("daily/", daily.daily, name="daily"),
    path("daily/<day:day>/", daily.daily_of, name="daily_of"),
]
