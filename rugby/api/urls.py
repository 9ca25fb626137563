from django.urls import path

from rugby.api.pages import reference, tokens
from rugby.api.v1.api import api

urlpatterns = [
    path("accounts/tokens/", tokens.tokens, name="tokens"),
    path("accounts/tokens/<int:pk>/revoke/", tokens.revoke, name="revoke_token"),
    path("accounts/bot/", tokens.become_bot, name="become_bot"),
    path("api/", reference.go_to_reference),
    path("api/v1/", reference.go_to_reference),
    path("api/v1/docs", reference.reference, name="api_reference"),
    path("api/v1/", api.urls),
]
