"""Looking at clubs and players; making, renaming and deleting a club."""

from collections.abc import Callable
from random import Random

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from rugby.accounts.guests import acting_manager, current_manager
from rugby.clubs import access, cap_fitting, prices, squad_generator, squad_stats
from rugby.clubs.forms import ClubForm, NewClubForm
from rugby.clubs.line_up import CannotFieldError
from rugby.clubs.models import MOST_CLUBS, NAME_TAKEN, Club
from rugby.clubs.ready_made_squads import copy_players, sign_squad
from rugby.engine.squad import Pronoun
from rugby.guards.shareable_urls import shareable_url

CLUBS_A_PAGE = 24


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    manager = current_manager(request)
    own = manager.clubs.all() if manager else Club.objects.none()
    others = Club.objects.listed().filter(is_starter=False).exclude(pk__in=own).select_related("owner")
    page = Paginator(others, CLUBS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "clubs/list.html", {"own": own, "starters": Club.objects.starters(), "page": page})


@require_safe
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    club = access.club_to_see(request, pk)
    key, may_change = access.key_presented(request, club), access.may_change(request, club)
    is_listed = Club.objects.listed().filter(pk=pk).exists()
    context = {
        "club": club,
        "overview": squad_stats.Overview(club),
        "may_change": may_change,
        "may_play": not club.is_hidden and (is_listed or key or club.owner_id == request.user.pk),
        "may_copy": not club.is_hidden and (is_listed or key),
        "club_choice": key or club.pk,
        "key_query": _key_query(key),
    }
    if may_change:
        query = "" if is_listed else _key_query(club.share_key)
        context["link"] = shareable_url(request, club.get_absolute_url() + query)
    return render(request, "clubs/detail.html", context)


@require_safe
def player_detail(request: HttpRequest, pk: int) -> HttpResponse:
    player = access.player_to_see(request, pk)
    context = {
        "player": player,
        "club": player.club,
        "member": squad_stats.Overview(player.club).member(player),
        "attributes": squad_stats.attribute_bars(player),
        "passes": squad_stats.pass_table(player),
        "may_change": access.may_change(request, player.club),
        "key_query": _key_query(access.key_presented(request, player.club)),
    }
    return render(request, "clubs/player.html", context)


def create(request: HttpRequest) -> HttpResponse:
    rng = Random()
    colour, trim = squad_generator.kit(rng)
    initial = {"name": _unused_name(rng), "colour": colour, "trim": trim, "basis": request.GET.get("basis")}
    form = NewClubForm(request.POST if request.method == "POST" else None, initial=initial)
    if (manager := current_manager(request)) and manager.clubs.count() >= MOST_CLUBS:
        messages.error(request, f"A manager can have {MOST_CLUBS} clubs. Delete one to make another.")
        return redirect("clubs:list")

    def sign_players(club: Club) -> None:
        if basis := form.cleaned_data["basis"]:
            copy_players(basis, club)
        else:
            sign_squad(club, squad_generator.squad(club.name, rng, Pronoun(club.pronoun)))

    if form.is_valid():
        form.instance.owner = acting_manager(request)
        if _try_to_save(form, then=sign_players):
            messages.success(request, f"{form.instance} is ready to play. Change whatever you like.")
            return redirect(form.instance)
    # A double click sends the form twice, and the second finds its name taken by the club just made.
    if manager and form.is_bound and (made := manager.clubs.named(form.data.get("name", "")).first()):
        messages.info(request, f"You have a club called {made} already. Here it is.")
        return redirect(made)
    context = {"form": form, "starters": Club.objects.starters(), "shared": form.shared_basis()}
    return render(request, "clubs/create.html", context)


def edit(request: HttpRequest, pk: int) -> HttpResponse:
    club = access.club_to_change(request, pk)
    # The form gets its own instance, so that a refused name doesn't become the page's heading.
    form = ClubForm(request.POST if request.method == "POST" else None, instance=Club.objects.get(pk=pk))
    if form.is_valid() and _try_to_save(form):
        messages.success(request, "Saved.")
        return redirect(club)
    return render(request, "clubs/edit.html", {"club": club, "form": form})


@require_POST
def fit_to_cap(request: HttpRequest, pk: int) -> HttpResponse:
    club = access.club_to_change(request, pk)
    try:
        fit = cap_fitting.fit_to_cap(club)
    except CannotFieldError as error:
        messages.error(request, str(error))
        return redirect(club)
    done = f"{club} fits the cap: {fit.cost} of {prices.CAP}."
    if fit.share_taken:
        done += (
            f" It was {fit.cost_before}, and its attributes are about {max(fit.share_taken, 0.01):.0%} lower."
        )
    messages.success(request, done)
    return redirect(club)


@require_POST
def share(request: HttpRequest, pk: int) -> HttpResponse:
    club = access.club_to_change(request, pk)
    audience = request.POST.get("audience")
    club.share(by_link=audience == "link", published=audience == "everyone")
    if audience in ("link", "everyone"):
        return redirect(f"{club.get_absolute_url()}#sharing")
    messages.success(request, f"{club} is private. Copies that were made stay with their managers.")
    return redirect(club)


@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    club = access.club_to_change(request, pk)
    club.delete()
    messages.success(request, f"{club} is deleted. Its matches stay as they were.")
    return redirect("clubs:list")


def _key_query(share_key: str) -> str:
    return f"?key={share_key}" if share_key else ""


def _unused_name(rng: Random) -> str:
    names = (squad_generator.club_name(rng) for _ in range(5))
    return next((name for name in names if not Club.objects.named(name).exists()), "")


def _try_to_save(form: ClubForm, then: Callable[[Club], None] = lambda club: None) -> bool:
    """False if someone took the name after the form had checked it."""
    try:
        with transaction.atomic():
            then(form.save())
    except IntegrityError:
        form.add_error("name", NAME_TAKEN)
        return False
    return True
