"""Starting a match: who may play with what, and the copies that the match keeps of them."""

import logging
import secrets
from dataclasses import dataclass

import msgspec
from django.db import transaction
from django.db.models import Count, QuerySet

from rugby import hooks
from rugby.accounts import blocks
from rugby.accounts.models import Manager
from rugby.clubs.line_up import CannotFieldError, TeamSheet, team_sheet
from rugby.clubs.models import Club
from rugby.coaching.computer import Level
from rugby.coaching.game_plan import GamePlan
from rugby.coaching.tally import Tally
from rugby.engine.dice import CheckableDice
from rugby.engine.rules.edition import Length
from rugby.engine.squad import STARTERS, Pronoun, Squad
from rugby.engine.team import Side
from rugby.engine.turn import start_match
from rugby.matches import limits
from rugby.matches.models import Assistance, Match, Occasion, Seat, Terms
from rugby.matches.models.packing import SQUAD, Inputs, pack
from rugby.matches.models.terms import FRIENDLIES
from rugby.matches.play import capacity
from rugby.matches.play.locked_match import LockedMatch
from rugby.matches.refusal import RefusedError

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ScratchSide:
    """A side that belongs to no stored club. It goes by its squad's name."""

    squad: Squad
    colour: str  # like a club's: "#rrggbb"
    trim: str

    @property
    def name(self) -> str:
        return self.squad.name


@dataclass(frozen=True)
class FixedSide(ScratchSide):
    """A competition's copy of a side. The match counts in the careers of the club and players named."""

    club_id: int | None = None
    player_ids: tuple[int, ...] = ()  # in the squad's order


@dataclass(frozen=True)
class Entrant:
    manager: Manager | None  # None for the computer
    club: Club | ScratchSide
    level: Level = Level.MEDIUM  # the computer's
    plan: GamePlan | None = None  # steers the computer, a stand-in or an assistant
    plan_of: Manager | None = None  # whose plan the computer follows, and whose name it bears
    player_name: str = ""  # for two on one device, where the second has no manager and is no computer
    absent: bool = False  # a stand-in has the manager's side from the kick-off
    assistant: Assistance | None = None  # has the manager's calls from the kick-off

    @property
    def shown_name(self) -> str:
        return self.player_name or str(self.manager or self.plan_of or Seat.name_of_computer(self.level))


@transaction.atomic
def start(
    home: Entrant, away: Entrant, terms: Terms, rematch_of: Match | None = None, *, waits: bool = False
) -> Match:
    """With the computer in both seats, a running server plays the match out at a pace that can be watched.

    A match that `waits` for its managers must be given to `waiting_start.begin_wait`.
    """
    if home.manager is not None and home.manager == away.manager:
        raise RefusedError("You can't play against yourself. Send the link to a friend.")
    if not terms.occasion.is_competition:
        check_not_blocked(home.manager, away.manager)
        capacity.check_for_room()
    sheets = check_entrant(home, terms), check_entrant(away, terms)
    seed = new_seed()
    state, toss = start_match(
        sheets[0].squad, sheets[1].squad, CheckableDice(seed, 0), terms.knock_out, length=terms.length
    )
    match = Match.objects.create(
        pace=terms.pace,
        rated=terms.rated,
        knock_out=terms.knock_out,
        length=terms.length,
        occasion=terms.occasion,
        from_lobby=terms.from_lobby,
        rematch_of=rematch_of,
        waiting_to_start=waits,
        device_with=Side.HOME if terms.occasion is Occasion.ONE_DEVICE else None,
        seed=seed,
        rules_version=state.edition,
        packed_state=pack(state),
        packed_tally=pack(Tally()),
    )
    game = LockedMatch(
        match, (_seat(match, Side.HOME, home, sheets[0]), _seat(match, Side.AWAY, away, sheets[1]))
    )
    game.write_turn(state, toss, Inputs(), ("", ""), odds=None)
    game.save()
    hooks.matches.started(match, [seat.manager_id for seat in game.seats if seat.manager_id])
    logger.info("Match %s, turn 0: started", match.pk)
    return match


def new_seed() -> str:
    return secrets.token_hex(32)


def against_computer(
    manager: Manager,
    club: Club,
    level: Level = Level.MEDIUM,
    rival_club: Club | None = None,
    knock_out: bool = False,
    length: Length = Length.FULL,
) -> Match:
    computer = Entrant(None, rival_club or any_other_club(club), level)
    return start(Entrant(manager, club), computer, Terms(pace=None, knock_out=knock_out, length=length))


def check_not_blocked(one: Manager | None, other: Manager | None) -> None:
    if one and other and blocks.between(one.pk, other.pk):
        raise RefusedError("This match isn’t available.")


def check_entrant(entrant: Entrant, terms: Terms) -> TeamSheet:
    """The side that would take the field, if this entrant may play on these terms."""
    manager, club = entrant.manager, entrant.club
    if isinstance(club, FixedSide):  # Its competition has let it in, and a fixture must be able to start.
        return TeamSheet(club.squad, club.player_ids)
    if terms.rated and (manager is None or manager.is_guest):
        raise RefusedError("A rated match is between two accounts. Sign up, or play a friendly.")
    if isinstance(club, Club) and (club.is_hidden or (manager and not club.is_open_to(manager.pk))):
        raise RefusedError(f"{club.name} can't be picked for this match.")
    if manager and not manager.is_active:
        raise RefusedError(f"{manager} is suspended.")
    friendlies = Match.objects.live().filter(occasion__in=FRIENDLIES)
    if manager and friendlies.filter(seats__manager=manager).count() >= limits.LIVE_MATCHES:
        raise RefusedError(f"{manager} has {limits.LIVE_MATCHES} matches going. Finish or concede one first.")
    if manager:
        capacity.check_share(manager)
    try:
        sheet = team_sheet(club) if isinstance(club, Club) else TeamSheet(club.squad, player_ids=())
    except CannotFieldError as error:
        raise RefusedError(str(error)) from None
    if terms.rated and not sheet.within_cap:
        raise RefusedError(f"{club.name} is over the points cap, so it can play only friendlies.")
    return sheet


def rematch_entrants(seats: tuple[Seat, Seat], terms: Terms) -> tuple[Entrant, Entrant]:
    """The same managers and clubs as they are today, if both can still play."""
    entrants = []
    for seat in seats:
        club = ScratchSide(seat.squad, seat.colour, seat.trim) if seat.is_scratch else seat.club
        if club is None or not (seat.computer or seat.manager):
            gone = seat.manager_name if club else seat.club_name
            raise RefusedError(f"There can be no rematch: {gone} has left the league.")
        entrants.append(Entrant(seat.manager, club, Level(seat.computer or Level.MEDIUM)))
        check_entrant(entrants[-1], terms)
    check_not_blocked(entrants[0].manager, entrants[1].manager)
    return entrants[0], entrants[1]


def default_club(manager: Manager | None, rival: Club | None = None) -> Club:
    """The manager's first club that can field a side, or else an open one that is a match for the rival's."""
    clubs = _able_to_field(Club.objects.playable_by(manager))
    if not clubs:
        raise RefusedError("No club can field a side. Create one, or ask the host to load the starter clubs.")
    return min(clubs, key=lambda club: (club == rival, club.owner_id is None and not _suits(club, rival)))


def any_other_club(club: Club) -> Club:
    others = _able_to_field(Club.objects.starters().exclude(pk=club.pk))
    return secrets.choice([other for other in others if _suits(other, club)] or others or [club])


def _suits(club: Club, rival: Club | None) -> bool:
    """Unless a manager chooses otherwise, women play women and men play men."""
    return rival is None or rival.pronoun in (club.pronoun, Pronoun.THEY)


def _able_to_field(clubs: QuerySet[Club]) -> list[Club]:
    return list(clubs.alias(size=Count("players")).filter(size__gte=STARTERS))


def _seat(match: Match, side: Side, entrant: Entrant, sheet: TeamSheet) -> Seat:
    manager, club = entrant.manager, entrant.club
    return Seat.objects.create(
        match=match,
        side=side,
        manager=manager,
        computer="" if manager or entrant.player_name else entrant.level.value,
        club_id=club.pk if isinstance(club, Club) else club.club_id if isinstance(club, FixedSide) else None,
        simulated_for=entrant.plan_of,
        manager_name=entrant.shown_name,
        club_name=club.name,
        colour=club.colour,
        trim=club.trim,
        packed_squad=SQUAD.pack(sheet.squad),
        player_ids=list(sheet.player_ids) or [None] * len(sheet.squad.players),
        plan=msgspec.json.encode(entrant.plan).decode() if entrant.plan else "",
        stand_in=entrant.absent and manager is not None,
        assistant=entrant.assistant or "",
    )
