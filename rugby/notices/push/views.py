from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from rugby.notices.push import devices
from rugby.notices.push.forms import KindsForm, SubscriptionForm

_TEXT = "text/plain; charset=utf-8"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def this_device(request: HttpRequest) -> HttpResponse:
    device = devices.of(request)
    form = KindsForm(device, request.POST if request.method == "POST" else None) if device else None
    if form and form.is_valid():
        form.save()
        messages.success(request, "Your choices are saved.")
        return redirect("this_device")
    return render(request, "notices/this_device.html", {"form": form})


@require_POST
@sensitive_post_parameters()
def subscribe(request: HttpRequest) -> HttpResponse:
    """For `push.js`, which shows the text of a refusal."""
    form = SubscriptionForm(request.POST)
    if not request.user.is_authenticated:
        return HttpResponse("You have been signed out.", _TEXT, HTTPStatus.FORBIDDEN)
    if not form.is_valid():
        return HttpResponse(next(iter(form.errors.values()))[0], _TEXT, HTTPStatus.BAD_REQUEST)
    devices.add(request, **form.cleaned_data)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    devices.remove(request)
    messages.success(request, "Notifications are off on this device.")
    return redirect("this_device")
