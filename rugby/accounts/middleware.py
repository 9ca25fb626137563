"""What every request owes its manager, whichever view serves it."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from rugby.accounts import sessions, time_zones
from rugby.accounts.guests import current_manager
from rugby.accounts.throttle import ThrottledError, too_many


class ManagerMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        # A private link is for playing on. One that reaches the wrong person must not open the admin.
        in_admin = request.resolver_match is not None and request.resolver_match.app_name == "admin"
        if in_admin and request.session.get(sessions.CAME_BY_LINK):
            return redirect_to_login(request.get_full_path())
        if in_admin:
            timezone.activate(time_zones.of_reader(request))
        if request.method == "POST":
            sessions.note_arrival(request)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return too_many(request, str(exception)) if isinstance(exception, ThrottledError) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        timezone.deactivate()
        if request.session.accessed and response.status_code < 500 and (manager := current_manager(request)):
            sessions.renew(request, manager)
        return response
