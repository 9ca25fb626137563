"""The page where an owner runs a clubhouse, and its buttons."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rugby.accounts.guests import current_manager
from rugby.clubhouses import limits, owners
from rugby.clubhouses.forms import RenameForm
from rugby.clubhouses.models import Clubhouse
from rugby.clubhouses.views.access import of_a_clubhouse
from rugby.clubhouses.views.members import form_page
from rugby.competitions.views.organising import posted_id


@form_page
@of_a_clubhouse
def manage(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    own = owners.owner(clubhouse, current_manager(request))
    form = RenameForm(initial={"name": clubhouse.name})
    if request.method == "POST":
        with owners.as_owner(clubhouse.pk, own.manager) as own:
            form = RenameForm(request.POST, initial={"name": own.clubhouse.name})
            if form.is_valid():
                Clubhouse.objects.filter(pk=clubhouse.pk).update(name=form.cleaned_data["name"])
                return _done(request, clubhouse, "The name is saved.")
    memberships = clubhouse.memberships.select_related("manager")
    context = {
        "clubhouse": clubhouse,
        "form": form,
        "own": own,
        "members": [(each, own.outranks(each)) for each in memberships],
        "has_other_owners": any(each.owner_since and each != own for each in memberships),
        "most_members": limits.MEMBERS,
    }
    return render(request, "clubhouses/manage.html", context)


@require_POST
@of_a_clubhouse
def change_link(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    owners.change_link(clubhouse.pk, current_manager(request))
    messages.success(request, "The link is changed. The old one now opens only for members.")
    return redirect(clubhouse.members_url)


@require_POST
@of_a_clubhouse
def remove(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    owners.remove(clubhouse.pk, current_manager(request), posted_id(request, "manager"))
    return _done(request, clubhouse, "That member is removed, and the clubhouse has a new link.")


@require_POST
@of_a_clubhouse
def add_owner(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    owners.add_owner(clubhouse.pk, current_manager(request), posted_id(request, "manager"))
    return _done(request, clubhouse, "That member is now an owner too.")


@require_POST
@of_a_clubhouse
def drop_owner(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    owners.drop_owner(clubhouse.pk, current_manager(request), posted_id(request, "manager"))
    if posted_id(request, "manager") != request.user.pk:
        return _done(request, clubhouse, "That member is no longer an owner.")
    messages.success(request, "You are no longer an owner.")
    return redirect(clubhouse.members_url)


@require_POST
@of_a_clubhouse
def close(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    owners.close(clubhouse.pk, current_manager(request))
    messages.success(request, f"{clubhouse} is closed.")
    return redirect("clubhouses:list")


def _done(request: HttpRequest, clubhouse: Clubhouse, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("clubhouses:manage", clubhouse.pk)
