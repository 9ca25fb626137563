"""A form whose CSRF token has expired, as every open page's does when its browser signs in."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from rugby.guards.duplicate_forms.form_id import FIELD


@never_cache
def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Nothing is done, but what was typed can be sent again with a new token, in one press."""
    context = {}
    if _may_be_sent_again(request):
        fields = [(name, value) for name, values in request.POST.lists() for value in values]
        context["fields"] = [pair for pair in fields if pair[0] not in ("csrfmiddlewaretoken", FIELD)]
    template = "guards/send_again.html" if context else "403_csrf.html"
    return render(request, template, context, status=403)


def _may_be_sent_again(request: HttpRequest) -> bool:
    # Another site's form gets no such button, and a password is never written into a page.
    own_origin = settings.PUBLIC_ORIGIN or f"{request.scheme}://{request.get_host()}"
    return (
        request.headers.get("Origin") == own_origin
        and settings.CSRF_COOKIE_NAME in request.COOKIES
        and FIELD in request.POST
        and not request.FILES
        and not any("password" in name for name in request.POST)
    )
