"""What a match is part of. Competitions are built on matches, so they are asked by a signal."""

from dataclasses import dataclass, field

from django.dispatch import Signal

from rugby.matches.play.match_view import MatchView

# Arguments: `match_id`, and the viewer's `manager_id` or None. A receiver returns a `CompetitionLink`, or None.
asked = Signal()


@dataclass(frozen=True)
class CompetitionLink:
    name: str  # "Friday Sevens"
    stage: str  # "Cup semi-final"
    url: str
    # A template to show above the way back, to a spectator or at full time. It is given `extra`.
    template: str = ""
    extra: dict[str, object] = field(default_factory=dict)


def competition_link(view: MatchView, manager_id: int | None) -> CompetitionLink | None:
    answers: list[object] = [
        answer for _, answer in asked.send(None, match_id=view.id, manager_id=manager_id)
    ]
    return next((answer for answer in answers if isinstance(answer, CompetitionLink)), None)
