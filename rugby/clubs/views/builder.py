"""The squad builder. Each change is saved at once, and answered with the new budget and its effect."""

from collections import Counter
from random import Random
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from rugby.clubs import access, prices, squad_generator, squad_stats
from rugby.clubs.forms import BuilderForm
from rugby.clubs.models import Club, Player
from rugby.clubs.views import autosave
from rugby.engine.squad import LINE_UP, Pronoun


@never_cache
@autosave.atomic_if_posting
def edit_player(request: HttpRequest, pk: int) -> HttpResponse:
    if answer := _answer_if_player_left(request, pk):
        return answer
    player = access.player_to_change(request, pk)
    autosave.locked_if_posting(request, player.club)
    autosave.locked_if_posting(request, player)
    form = BuilderForm(request.POST if request.method == "POST" else None, instance=player)
    saving = autosave.is_autosave(request)
    if form.is_valid():
        form.save()
        if not saving:
            return _redirect_to(request.POST.get("go", ""), player)
        form = BuilderForm(instance=player)
    overview = squad_stats.Overview(player.club)
    stored = overview.member(player)
    context = {
        "club": player.club,
        **autosave.context(form),
        "overview": overview,
        "member": stored,
        "next_player": overview.members[(overview.members.index(stored) + 1) % len(overview.members)].player,
        "attributes": _attributes(form, overview, stored),
        "skills": prices.SKILL_PRICES.items(),
        "passes": squad_stats.pass_table(stored.player),
    }
    return render(request, "clubs/builder_saved.html" if saving else "clubs/builder.html", context)


@require_POST
def add_player(request: HttpRequest, pk: int) -> HttpResponse:
    club = access.club_to_change(request, pk)
    try:
        club.check_room_for(1)
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect(club)
    have = Counter(club.players.values_list("position", flat=True))
    scarcest = min(LINE_UP, key=lambda position: have[position] / LINE_UP.count(position))
    recruit = squad_generator.recruit(club.free_number(), scarcest, Pronoun(club.pronoun), Random())
    player = Player.from_engine(club, recruit)
    player.save()
    return redirect("clubs:edit_player", player.pk)


@require_POST
def release_player(request: HttpRequest, pk: int) -> HttpResponse:
    if answer := _answer_if_player_left(request, pk):
        return answer
    player = access.player_to_change(request, pk)
    player.delete()
    messages.success(request, f"{player} has left the club.")
    return _open_builder(player.club)


def _answer_if_player_left(request: HttpRequest, pk: int) -> HttpResponse | None:
    """The answer to a page that was left open on a player who has since been released or moved."""
    club = request.POST.get("club", "")
    if not (club.isascii() and club.isdigit() and len(club) < 10):
        return None
    if Player.objects.filter(pk=pk, club=int(club)).exists():
        return None
    why = "This player has left the club since you opened the page, so nothing more can be saved."
    return autosave.no_longer_editable(request, access.club_to_change(request, int(club)), why)


def _attributes(
    form: BuilderForm, overview: squad_stats.Overview, member: squad_stats.Member
) -> list[dict[str, Any]]:
    effects = squad_stats.effects_of_attributes(overview, member.player)
    return [
        {
            "field": form[name],
            "price": prices.attribute_price(name, value),
            "surcharge": overview.surcharge(member, name),
            "effect": effects.get(name, ""),
            "grade": squad_stats.grade_note(value) if name in squad_stats.GRADED else "",
        }
        for name, value in member.player.attributes.items()
    ]


def _redirect_to(target: str, player: Player) -> HttpResponse:
    """The builder's links are buttons of its form, so that leaving a player always saves them."""
    if target == "club":
        return redirect(player.club)
    return redirect("clubs:edit_player", target if target.isascii() and target.isdigit() else player.pk)


def _open_builder(club: Club) -> HttpResponse:
    first = club.players.first()
    return redirect("clubs:edit_player", first.pk) if first else redirect(club)
