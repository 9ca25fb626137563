"""What the file says of a manager's side in a match, beyond its columns. None of it is the rival's."""

import msgspec

from rugby.matches.models import Advice, Match, MatchReview, Seat, stored_turns


def sides(match: Match) -> list[dict[str, str]]:
    return [{"manager": seat.manager_name, "club": seat.club_name} for seat in match.seats.all()]


def calls(seat: Seat) -> list[dict[str, object]]:
    """The turns that have been played. A simulated match has none, since the computer made every call."""
    if seat.match.simulated:
        return []
    found = []
    for turn in stored_turns(seat.match_id):
        inputs = turn.inputs
        if call := inputs.calls[seat.side]:
            # Two on one device share an account, so until the end even its own orders are somebody's secret.
            orders = {"orders": inputs.orders[seat.side]} if seat.match.over else {}
            found.append(
                {
                    "turn": turn.number,
                    "call": call.code,
                    "by_computer": inputs.by_computer[seat.side],
                    **orders,
                }
            )
    return found


def game_plan(seat: Seat) -> object:
    return msgspec.json.decode(seat.plan) if seat.plan else None


def advised_turns(seat: Seat) -> list[int]:
    return list(Advice.objects.filter(match=seat.match_id, side=seat.side).values_list("turn", flat=True))


def accuracy(seat: Seat) -> float | None:
    both = MatchReview.objects.filter(pk=seat.match_id).values_list("home_accuracy", "away_accuracy").first()
    return both[seat.side] if both else None
