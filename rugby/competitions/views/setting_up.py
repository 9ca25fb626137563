from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager
from rugby.competitions import limits
from rugby.competitions.forms import SetUpForm
from rugby.matches.refusal import RefusedError


def set_up(request: HttpRequest, form_class: type[SetUpForm], template: str) -> HttpResponse:
    """The template extends `competitions/set_up.html`."""
    form = form_class(request.POST if request.method == "POST" else None)
    if form.is_valid():
        throttle.count(limits.NEW_COMPETITIONS, request)
        try:
            return redirect(form.create(acting_manager(request)))
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    return render(request, template, {"form": form})
