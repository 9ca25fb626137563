"""The squad's four pages: the team, training, skills and contracts."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from rugby.matches.refusal import RefusedError
from rugby.matches.views import valid_data
from rugby.series import forms as choices
from rugby.series.models import Duty, Series
from rugby.series.play import actions
from rugby.series.play.decisions import SquadEditor, TwelveFixedError, editing_squad
from rugby.series.presentation import dilemma, squad
from rugby.series.presentation.contracts import ContractsPage
from rugby.series.presentation.squad_comparison import Comparison
from rugby.series.views.access import button, own_page, show
from rugby.series.words.changes import summarise

_PAGES = {Duty.TEAM: "team", Duty.REST: "training", Duty.SKILLS: "skills", Duty.CONTRACTS: "contracts"}


@own_page
def team(request: HttpRequest, series: Series) -> HttpResponse:
    return _team_page(request, SquadEditor(series))


@button("series:team")
def pick(request: HttpRequest, series: Series) -> HttpResponse:
    form = None
    try:
        with editing_squad(series.pk) as editor:
            form = choices.TeamForm(editor.club, request.POST) if editor.at_a_tournament else None
            if form and not form.is_valid():
                raise RefusedError("The team wasn’t saved. See the players marked below.")
            editor.pick(*(form.picked(role) if form else [] for role in (choices.START, choices.BENCH)))
    except RefusedError as refusal:
        if form is None or isinstance(refusal, TwelveFixedError):
            raise  # What was sent can't be shown on today's page.
        messages.error(request, str(refusal))
        return _team_page(request, SquadEditor(series), form)
    messages.success(request, "Your team is saved. It stands until you change it, or hand the job back.")
    return redirect(series)


@own_page
def training(request: HttpRequest, series: Series) -> HttpResponse:
    editor = SquadEditor(series)
    return _training_page(request, editor, choices.TrainingForm(editor.club))


@button("series:training")
def plan_training(request: HttpRequest, series: Series) -> HttpResponse:
    with editing_squad(series.pk) as editor:
        if (form := choices.TrainingForm(editor.club, request.POST)).is_valid():
            editor.plan_training(**form.cleaned_data)
    if form.errors:
        return _training_page(request, editor, form)
    if editor.club.resting and not series.has_tournaments_left:
        messages.success(request, "Your focus is saved. Everyone rests between seasons.")
    else:
        messages.success(request, "Your plan for training is saved.")
    return redirect(series)


@own_page
def skills(request: HttpRequest, series: Series) -> HttpResponse:
    editor = SquadEditor(series)
    return _page(request, editor, Duty.SKILLS, skills_rows=squad.skills_rows(editor.club))


@button("series:skills")
def learn(request: HttpRequest, series: Series) -> None:
    chosen = valid_data(choices.SkillForm(request.POST))
    with editing_squad(series.pk) as editor:
        editor.learn(chosen["player"], chosen["skill"], chosen[f"cost_{chosen['skill']}"])
    _report_changes(request, editor)


@own_page
def contracts(request: HttpRequest, series: Series) -> HttpResponse:
    editor = SquadEditor(series)
    step_key = actions.step_key(series, editor.own_fixtures)
    return _page(
        request, editor, Duty.CONTRACTS, market=ContractsPage(series, editor.club), step_key=step_key
    )


@button("series:contracts")
def sign(request: HttpRequest, series: Series) -> None:
    chosen = valid_data(choices.ContractForm(request.POST))
    with editing_squad(series.pk) as editor:
        actions.check_not_stale(editor.series, editor.own_fixtures, request.POST.get("step_key", ""))
        editor.sign(chosen["player"], chosen["seasons"], chosen[f"wage_{chosen['seasons']}"])
    _report_changes(request, editor)


@button("series:contracts")
def release(request: HttpRequest, series: Series) -> None:
    chosen = valid_data(choices.ReleaseForm(request.POST))
    with editing_squad(series.pk) as editor:
        actions.check_not_stale(editor.series, editor.own_fixtures, request.POST.get("step_key", ""))
        editor.release(chosen["player"], chosen["cost"])
    _report_changes(request, editor)


@button("series:contracts")
def prefer(request: HttpRequest, series: Series) -> None:
    chosen = valid_data(choices.SigningForm(request.POST))
    with editing_squad(series.pk) as editor:
        editor.prefer(chosen["signing"])


@button("series:team")
def delegate(request: HttpRequest, series: Series) -> HttpResponse:
    chosen = valid_data(choices.DutyForm(request.POST))
    with editing_squad(series.pk) as editor:
        editor.delegate(**chosen)
    return redirect(f"series:{_PAGES[chosen['duty']]}", series.pk)


def _team_page(
    request: HttpRequest, editor: SquadEditor, form: choices.TeamForm | None = None
) -> HttpResponse:
    if form is None and editor.at_a_tournament and not editor.why_closed:
        form = choices.TeamForm(editor.club)
    comparison = Comparison(editor.club, request.GET.get("for", ""), request.GET.get("sort", ""))
    groups, promise = squad.groups(editor, form), dilemma.reminder(editor.club)
    return _page(request, editor, Duty.TEAM, form=form, groups=groups, comparison=comparison, promise=promise)


def _training_page(request: HttpRequest, editor: SquadEditor, form: choices.TrainingForm) -> HttpResponse:
    return _page(request, editor, Duty.REST, form=form, training=squad.Training(editor))


def _page(request: HttpRequest, editor: SquadEditor, duty: Duty, **context: object) -> HttpResponse:
    common = {"editor": editor, "duty": duty, "delegated": duty in editor.series.duties}
    return show(request, editor.series, f"squad/{_PAGES[duty]}", common | context)


def _report_changes(request: HttpRequest, editor: SquadEditor) -> None:
    for line in summarise(editor.changes):
        messages.success(request, ": ".join(filter(None, (f"{line.name} {line.what}", line.effect))) + ".")
