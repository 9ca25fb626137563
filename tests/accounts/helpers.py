from django.contrib.auth import SESSION_KEY
from django.test import Client

PASSWORD = "up-and-under-77"


def browser_of(manager):
    client = Client()
    if manager:
        client.force_login(manager, "django.contrib.auth.backends.ModelBackend")
    return client


def signed_in_as(client):
    """The manager whom the next page is served to, or None."""
    user = client.get("/accounts/sign-in/").wsgi_request.user
    assert user.is_authenticated == (SESSION_KEY in client.session)
    return user if user.is_authenticated else None


def sign_in(client, username, password=PASSWORD, **extra):
    return client.post("/accounts/sign-in/", {"username": username, "password": password}, **extra)


def sign_up(client, username, password=PASSWORD, **fields):
    fields = {"username": username, "password1": password, "password2": password, **fields}
    return client.post("/accounts/sign-up/", fields)
