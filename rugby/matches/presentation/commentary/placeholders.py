"""Filling in a phrase.

A phrase may name any field of its event, and those of `_Fields` below. Sides come out as clubs, and players
by name. For a player there are also `{runner.they}`, `{runner.them}` and `{runner.their}`, and
`{runner:is|are}` for a verb that follows the pronoun.
"""

from msgspec import Struct

from rugby.engine import events as e
from rugby.engine.outcomes import GoalAttempt, PassStyle
from rugby.engine.squad import Pronoun
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.match_so_far import leads
from rugby.matches.presentation.words.numbers import counted, in_words, ordinal, scoreline
from rugby.matches.presentation.words.short_names import ShortNames

_FORMS = {
    Pronoun.SHE: ("she", "her", "her"),
    Pronoun.HE: ("he", "him", "his"),
    Pronoun.THEY: ("they", "them", "their"),
}
_STYLES = {
    PassStyle.PASS: "pass",
    PassStyle.MISS_PASS: "miss-pass",
    PassStyle.POP: "pop pass",
    PassStyle.SWITCH: "switch",
    PassStyle.DRAW_AND_PASS: "pass",
    PassStyle.OFFLOAD: "offload",
    PassStyle.DUMP_OFF: "quick pass",
    PassStyle.HAIL_MARY: "Hail Mary",
}
_ATTEMPTS = {
    GoalAttempt.CONVERSION: "conversion",
    GoalAttempt.PENALTY_GOAL: "penalty",
    GoalAttempt.DROP_GOAL: "drop goal",
}


class Mention:
    """A player, as a phrase speaks of them."""

    def __init__(self, name: str, pronoun: Pronoun) -> None:
        self._name, self._plural = name, pronoun is Pronoun.THEY
        self.they, self.them, self.their = _FORMS[pronoun]

    def __format__(self, verb: str) -> str:
        return verb.split("|")[self._plural] if verb else self._name


def fill_in(phrase: str, context: EventContext, state: State, names: ShortNames) -> str:
    """`state` may be any of the match's: only its team sheets are read."""
    return phrase.format_map(_Fields(context, state, names))


class _Fields(Struct, frozen=True):
    context: EventContext
    state: State
    names: ShortNames

    def __getitem__(self, field: str) -> object:
        context, so_far = self.context, self.context.so_far
        match field, context.event:
            case "metres", e.Kicked(metres=metres) | e.KickedAtGoal(metres=metres):
                return metres
            case "metres", _:
                return context.metres_run
            case "length", e.KickedOff(long=long):
                return "long" if long else "short"
            case "restart", e.KickedOff(drop_out=drop_out):
                return "drop-out" if drop_out else "kick-off"
            case "style", e.Passed(style=style):
                return _STYLES[style]
            case "attempt", e.KickedAtGoal(attempt=attempt):
                return _ATTEMPTS[attempt]
            case "rivals", _:
                return self.names.clubs[self._side.other]
            case "nth_try", e.TryScored(player=player):
                return ordinal(so_far.player(player).tries + 1)
            case "nth_penalty", e.Penalised(side=side):
                return ordinal(so_far.teams[side].penalties_conceded + 1)
            case "kicks_taken", e.KickedAtGoal(side=side):
                return in_words(so_far.teams[side].conversions_taken + 1)
            case "worst_deficit", _:
                return -min(leads(so_far.scores, self._side))
            case "score" | "margin" | "leaders" | "trailers" | "standing", _:
                return self._scoreboard()[field]
        value = getattr(context.event, field)
        if isinstance(value, Side):
            return self.names.clubs[value]
        return Mention(self.names.players[value], self.state.athlete(value).player.pronoun)

    @property
    def _side(self) -> Side:
        side: Side = getattr(self.context.event, "side")  # noqa: B009 - the whistle for time has none
        return side

    def _scoreboard(self) -> dict[str, object]:
        """The fields about the score, as it stands after the event."""
        points = [team.points for team in self.context.so_far.teams]
        if isinstance(event := self.context.event, e.TryScored | e.KickedAtGoal):
            points[event.side] += event.points
        ahead = Side.HOME if points[Side.HOME] >= points[Side.AWAY] else Side.AWAY
        leaders, margin = self.names.clubs[ahead], max(points) - min(points)
        score = scoreline(points)
        return {
            "score": score,
            "margin": counted(margin, "point"),
            "leaders": leaders,
            "trailers": self.names.clubs[ahead.other],
            "standing": f"{leaders} lead {score}" if margin else f"It's {score}",
        }
