from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rugby.rulebook.figures import rule_figures
from rugby.rulebook.play_chart import chart


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "rulebook/rules.html", rule_figures() | {"chart": chart()})
