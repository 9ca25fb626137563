"""The page for a form that failed the CSRF check, which says what to do about the likely cause."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from rugby.guards.duplicate_forms.form_id import FIELD
from rugby.guards.origin import log_refusal, suggested_settings


@never_cache
def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    own_origin = settings.PUBLIC_ORIGIN or f"{request.scheme}://{request.get_host()}"
    if origin != own_origin and _is_from_own_page(request, origin) and (advice := suggested_settings(origin)):
        log_refusal("form", origin, own_origin)
        context = {"advice": advice, "address_settings": ""}  # The banner would only say the same.
        return render(request, "guards/wrong_address.html", context, status=403)
    if origin == own_origin and _may_be_sent_again(request):
        # Its token has expired, as every open page's does when the browser signs in. Nothing is done, but
        # what was typed can be sent again in one press.
        fields = [(name, value) for name, values in request.POST.lists() for value in values]
        kept = [pair for pair in fields if pair[0] not in ("csrfmiddlewaretoken", FIELD)]
        return render(request, "guards/send_again.html", {"fields": kept}, status=403)
    return render(request, "403_csrf.html", status=403)


def _is_from_own_page(request: HttpRequest, origin: str) -> bool:
    """A host must never be advised to trust another site's address."""
    same_name = split_domain_port(origin.partition("://")[2])[0] == split_domain_port(request.get_host())[0]
    return request.headers.get("Sec-Fetch-Site", "same-origin" if same_name else "") == "same-origin"


def _may_be_sent_again(request: HttpRequest) -> bool:
    # A password is never written into a page.
    return (
        settings.CSRF_COOKIE_NAME in request.COOKIES
        and FIELD in request.POST
        and not request.FILES
        and not any("password" in name for name in request.POST)
    )
