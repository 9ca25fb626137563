"""One match, played to its end by a coach. All of the match's state is on the server."""

import secrets
from dataclasses import asdict
from typing import Any, Literal

import msgspec

from rugby.api.bot.client import Client, RefusedError
from rugby.coach import View
from rugby.coaching.custom_coaches.loading import CheckedCoach, CoachError
from rugby.coaching.custom_coaches.seat_view import result_for

# The match has moved on since it was read: a countdown ran out, or a request was carried out twice.
_STALE_CODES = ("stale", "over", "illegal", "not-allowed")

Match = dict[str, Any]


def play(client: Client, match_id: str, coach_name: str) -> Match:
    """Returns the match as it ended."""
    path, coach = f"matches/{match_id}", None
    match: Match = client.ask(path)
    while not match["over"]:
        try:
            if match["may_claim"]:
                match = client.ask(f"{path}/claim", {})
            elif match["calls"]:
                coach = coach or CheckedCoach(coach_name)
                match = _call(client, path, coach, msgspec.convert(match, View))
            else:
                match = client.ask(f"{path}?after={match['revision']}")
        except CoachError as error:
            raise CoachError(f"Match {match_id}, turn {match['turn']}: {error}") from None
        except RefusedError as refusal:
            before, match = match["revision"], client.ask(path)
            if refusal.code not in _STALE_CODES or match["revision"] == before:
                raise
    try:
        (coach or CheckedCoach(coach_name)).match_ended(msgspec.convert(match, View), _result(match))
    except CoachError as error:
        raise CoachError(f"Match {match_id}, at its end: {error}") from None
    return match


def outcome(match: Match) -> str:
    side = match["side"]
    ours, theirs, rival = match["score"][side], match["score"][1 - side], match["seats"][1 - side]["manager"]
    if (result := _result(match)) == "no-result":
        return f"No result against {rival}: {match['ending'].replace('-', ' ')}."
    verb = {"won": "Won", "drawn": "Drew", "lost": "Lost"}[result]
    how = "" if match["ending"] == "full-time" else f" ({match['ending']})"
    return f"{verb} {ours}-{theirs} against {rival}{how}."


def _result(match: Match) -> Literal["won", "drawn", "lost", "no-result"]:
    decided = match["ending"] in ("full-time", "conceded", "claimed")
    return result_for(match["side"], match["winner"]) if decided else "no-result"


def _call(client: Client, path: str, coach: CheckedCoach, view: View) -> Match:
    code, orders = coach.decide(view)
    if orders != view.orders:
        client.ask(f"{path}/orders", asdict(orders))
    match: Match = client.ask(
        f"{path}/calls", {"turn": view.turn, "call": code, "salt": secrets.token_hex(8)}
    )
    return match
