"""Renews sessions, keeps device links out of the admin, and turns `ThrottledError` into a 429 page."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from rugby.accounts import sessions, time_zones
from rugby.accounts.guests import current_manager
from rugby.accounts.throttle import ThrottledError, too_many
from rugby.notices.push import devices


class ManagerMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        # A device link that reaches the wrong person must not open the admin, so that needs a password.
        in_admin = request.resolver_match is not None and request.resolver_match.app_name == "admin"
        if in_admin and request.session.get(sessions.SIGNED_IN_BY_LINK):
            return redirect_to_login(request.get_full_path())
        if in_admin:
            timezone.activate(time_zones.from_cookie(request))
        if request.method == "POST":
            sessions.remember_sender(request)
            devices.note_before_sign_in(request)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return too_many(request, str(exception)) if isinstance(exception, ThrottledError) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        timezone.deactivate()
        if request.session.accessed and response.status_code < 500 and (manager := current_manager(request)):
            sessions.renew(request, manager)
        return response
