"""The squad's four pages: the team, training, skills and contracts."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from rugby.matches.refusal import RefusedError
from rugby.series import forms as choices
from rugby.series.models import Duty, Series
from rugby.series.play import pressing
from rugby.series.play.decisions import Office, deciding
from rugby.series.presentation import squad
from rugby.series.presentation.market import Market
from rugby.series.views.access import button, own_page, show
from rugby.series.words.changes import digest

_PAGES = {Duty.TEAM: "team", Duty.REST: "training", Duty.SKILLS: "skills", Duty.CONTRACTS: "contracts"}


@own_page
def team(request: HttpRequest, series: Series) -> HttpResponse:
    return _team_page(request, Office(series))


@button("series:team")
def pick(request: HttpRequest, series: Series) -> HttpResponse:
    form = None
    try:
        with deciding(series.pk) as office:
            form = choices.TeamForm(office.club, request.POST) if office.at_a_tournament else None
            if form and not form.is_valid():
                raise RefusedError("The team wasn’t saved. See the players marked below.")
            office.pick(*(form.picked(role) if form else [] for role in (choices.START, choices.BENCH)))
    except RefusedError as refusal:
        if form is None:
            raise
        messages.error(request, str(refusal))
        return _team_page(request, Office(series), form)
    messages.success(request, "Your team is saved. It stands until you change it, or hand the job back.")
    return redirect(series)


@own_page
def training(request: HttpRequest, series: Series) -> HttpResponse:
    office = Office(series)
    return _training_page(request, office, choices.TrainingForm(office.club))


@button("series:training")
def plan_training(request: HttpRequest, series: Series) -> HttpResponse:
    with deciding(series.pk) as office:
        if (form := choices.TrainingForm(office.club, request.POST)).is_valid():
            office.plan_training(**form.cleaned_data)
    if form.errors:
        return _training_page(request, office, form)
    messages.success(request, "Your plan for training is saved.")
    return redirect(series)


@own_page
def skills(request: HttpRequest, series: Series) -> HttpResponse:
    office = Office(series)
    return _page(request, office, Duty.SKILLS, learners=squad.learners(office.club))


@button("series:skills")
def learn(request: HttpRequest, series: Series) -> None:
    chosen = _checked(choices.SkillForm(request.POST))
    with deciding(series.pk) as office:
        office.learn(chosen["player"], chosen["skill"])
    _tell(request, office)


@own_page
def contracts(request: HttpRequest, series: Series) -> HttpResponse:
    office = Office(series)
    point = pressing.point_reached(series, office.outing)
    return _page(request, office, Duty.CONTRACTS, market=Market(series, office.club), point=point)


@button("series:contracts")
def sign(request: HttpRequest, series: Series) -> None:
    chosen = _checked(choices.ContractForm(request.POST))
    with deciding(series.pk) as office:
        pressing.check(office.series, office.outing, request.POST.get("point", ""))  # Wages move with form.
        office.sign(chosen["player"], chosen["seasons"])
    _tell(request, office)


@button("series:contracts")
def release(request: HttpRequest, series: Series) -> None:
    chosen = _checked(choices.PlayerForm(request.POST))
    with deciding(series.pk) as office:
        pressing.check(office.series, office.outing, request.POST.get("point", ""))
        office.release(chosen["player"])
    _tell(request, office)


@button("series:contracts")
def prefer(request: HttpRequest, series: Series) -> None:
    chosen = _checked(choices.SigningForm(request.POST))
    with deciding(series.pk) as office:
        office.prefer(chosen["signing"])


@button("series:team")
def delegate(request: HttpRequest, series: Series) -> HttpResponse:
    chosen = _checked(choices.DutyForm(request.POST))
    with deciding(series.pk) as office:
        office.delegate(**chosen)
    return redirect(f"series:{_PAGES[chosen['duty']]}", series.pk)


def _team_page(request: HttpRequest, office: Office, form: choices.TeamForm | None = None) -> HttpResponse:
    if form is None and office.at_a_tournament and not office.closed:
        form = choices.TeamForm(office.club)
    return _page(request, office, Duty.TEAM, form=form, groups=squad.groups(office, form))


def _training_page(request: HttpRequest, office: Office, form: choices.TrainingForm) -> HttpResponse:
    return _page(request, office, Duty.REST, form=form, training=squad.Training(office))


def _page(request: HttpRequest, office: Office, duty: Duty, **context: object) -> HttpResponse:
    common = {"office": office, "duty": duty, "delegated": duty in office.series.duties}
    return show(request, office.series, f"squad/{_PAGES[duty]}", common | context)


def _checked(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise RefusedError(
            " ".join(f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items())
        )
    return form.cleaned_data


def _tell(request: HttpRequest, office: Office) -> None:
    for line in digest(office.changes):
        messages.success(request, ": ".join(filter(None, (f"{line.name} {line.what}", line.effect))) + ".")
