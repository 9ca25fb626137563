"""A match's tries, as they are listed for sharing."""

from typing import NamedTuple

from django.urls import reverse

from rugby.coaching.tally import ScoreKind
from rugby.engine.team import Side
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.words.club_names import club_names
from rugby.matches.presentation.words.numbers import match_time
from rugby.matches.presentation.words.short_names import full_name


class ListedTry(NamedTuple):
    number: int
    side: Side
    scorer: str
    club: str
    time: str
    url: str


def tries_of(view: MatchView) -> list[ListedTry]:
    scored = [score for score in view.tally.scores if score.kind is ScoreKind.TRY]
    return [
        ListedTry(
            number,
            score.side,
            full_name(view.state, score.player),
            club_names(view)[score.side],
            match_time(view.state.rules, score.period, score.clock),
            reverse("try", args=[view.id, number]),
        )
        for number, score in enumerate(scored, start=1)
    ]
