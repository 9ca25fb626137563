from django.apps import AppConfig


class PersonalDataConfig(AppConfig):
    name = "rugby.personal_data"
    verbose_name = "Personal data"
