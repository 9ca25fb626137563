from datetime import date

from django.urls import path, register_converter

from rugby.practice.daily import views as daily
from rugby.practice.lessons import views as lessons


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date | str) -> str:
        return str(day)


register_converter(DayConverter, "day")

urlpatterns = [
    path("learn/", lessons.lessons, name="lessons"),
    path("learn/<slug:slug>/", lessons.lesson, name="lesson"),
    path("daily/", daily.daily, name="daily"),
    path("daily/<day:day>/", daily.daily_of, name="daily_of"),
]
