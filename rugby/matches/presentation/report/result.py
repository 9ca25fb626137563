"""How a match ended, and who scored."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from rugby.engine.team import SIDES
from rugby.matches import limits
from rugby.matches.models import Ending, Occasion
from rugby.matches.play.match_view import MatchView, SeatView
from rugby.matches.presentation.words.club_names import club_names
from rugby.matches.presentation.words.short_names import full_name


@dataclass(frozen=True, slots=True)
class Outcome:
    headline: str
    reason: str  # empty when the match was simply played out


def outcome(view: MatchView) -> Outcome:
    ended = _how_it_ended(view)
    if view.counted_score == view.state.score:
        return ended
    walkover = "It counts as a walkover, {}–{}. The score on the pitch was {}–{}."
    return Outcome(
        ended.headline, f"{ended.reason} {walkover.format(*view.counted_score, *view.state.score)}"
    )


def _how_it_ended(view: MatchView) -> Outcome:
    if view.ending is Ending.ABANDONED and view.occasion is Occasion.EXHIBITION:
        return Outcome("No result", "The exhibition ended: nobody was watching.")
    if view.ending is Ending.ABANDONED:
        why = "both managers left" if view.pace else "no call was made for a day"
        return Outcome("No result", f"The match was abandoned: {why}.")
    if view.ending is Ending.CALLED_OFF and view.waiting_to_start:
        return Outcome("No result", "The match was called off before it started.")
    if view.ending is Ending.CALLED_OFF:
        absent = [seat.manager_name for seat in view.seats if seat.no_show]
        why = f"{absent[0]} never made a call" if len(absent) == 1 else "neither manager made a call"
        return Outcome("No result", f"The match doesn't count: {why}.")
    if view.ending is Ending.STOPPED:
        why = (
            "Its competition was cancelled."
            if view.occasion.is_competition
            else "An admin stopped the match."
        )
        return Outcome("No result", why)
    if view.ending is Ending.LESSON:
        return Outcome("No result", "The lesson ended there.")
    if view.winner is None:
        return Outcome("Match drawn", "")
    winner, loser = view.seats[view.winner], view.seats[view.winner.other]
    clubs = club_names(view)
    headline = "You win!" if view.side is view.winner else f"{clubs[view.winner]} win"
    if loser.was_removed:
        return Outcome(headline, f"The organiser removed {loser.manager_name} from the competition.")
    if view.ending is Ending.CONCEDED:
        return Outcome(headline, f"{loser.manager_name} conceded.")
    if view.ending is Ending.CLAIMED:
        why = why_claimed(loser)
        return Outcome(headline, f"{winner.manager_name} claimed the match: {loser.manager_name} {why}.")
    if view.state.forfeited_by is not None:
        return Outcome(headline, f"{clubs[loser.side]} had too few players to go on.")
    return Outcome(headline, "Settled in sudden death." if view.state.sudden_death else "")


def why_claimed(loser: SeatView) -> str:
    """Missed calls use up the reserve too, so only a manager who was still calling ran out of time."""
    still_calling = not loser.stand_in and loser.misses < limits.MISSES_TO_CLAIM
    return "ran out of time" if loser.reserve == 0 and still_calling else "stopped calling"


def how_it_was_lost(view: MatchView) -> str:
    """What the loser of a match that ended early did, such as "conceded". It is empty for any other match."""
    if view.winner is None or view.ending is Ending.FULL_TIME:
        return ""
    loser = view.seats[view.winner.other]
    if loser.was_removed:
        return "lost their place in the competition"
    return "conceded" if view.ending is Ending.CONCEDED else why_claimed(loser)


def scorers(view: MatchView) -> list[tuple[str, list[tuple[str, str]]]]:
    """For each club, its scorers in order: a name, and such as "2 tries, 1 conversion"."""
    clubs = []
    for side in SIDES:
        scored: defaultdict[int, Counter[str]] = defaultdict(Counter)
        for score in view.tally.scores:
            if score.side is side:
                scored[score.player][score.kind] += 1
        players = [(full_name(view.state, player), _listed(kinds)) for player, kinds in scored.items()]
        clubs.append((club_names(view)[side], players))
    return clubs


def _listed(kinds: Counter[str]) -> str:
    return ", ".join(
        f"{count} {kind}{'s' * (count > 1)}".replace("trys", "tries") for kind, count in kinds.items()
    )
