"""Everything here is the same for every visitor, so none of it is rendered with a request."""

import hashlib
import json

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rugby.installing import icons

_keep_for_a_day = cache_control(max_age=24 * 60 * 60)


@require_safe
@_keep_for_a_day
def manifest(request: HttpRequest) -> HttpResponse:
    description = {
        "id": "/",
        "name": "Rugby Sevens",
        "short_name": "Rugby Sevens",
        "description": "Call the plays in a game of rugby sevens against a friend or the computer.",
        "lang": "en-GB",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": icons.BACKGROUND,
        "theme_color": icons.BACKGROUND,
        "icons": [
            {
                "src": reverse("app_icon", args=[name]),
                "type": "image/png",
                "sizes": f"{icon.pixels}x{icon.pixels}",
                "purpose": "maskable" if icon.maskable else "any",
            }
            for name, icon in icons.ICONS.items()
        ],
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
@_keep_for_a_day
def icon(request: HttpRequest, name: str) -> HttpResponse:
    if name not in icons.ICONS:
        raise Http404("There is no such icon.")
    return HttpResponse(icons.png(icons.ICONS[name]), "image/png")


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It isn't a static file, because its address must stay the same and be at the root of the site."""
    settings = {
        # The page names its style sheet by a hash. So a change to either makes browsers replace the worker.
        "version": hashlib.sha256(_offline_page().encode()).hexdigest()[:16],
        "page": reverse("offline"),
        "styles": static("site/offline.css"),
        "icon": reverse("app_icon", args=["small"]),
    }
    script = render_to_string("installing/service_worker.js", {"settings": json.dumps(settings)})
    return HttpResponse(script, "text/javascript; charset=utf-8")


def _offline_page() -> str:
    return render_to_string("installing/offline.html")
