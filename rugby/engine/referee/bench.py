"""Players coming on and going off: replacements, the injured, and the end of a spell in the sin bin."""

from rugby.engine.athlete import Athlete, Status
from rugby.engine.events import Replaced, Returned
from rugby.engine.pitch.geometry import nearer_touchline, place
from rugby.engine.referee.passage import Passage
from rugby.engine.rules import laws
from rugby.engine.team import SIDES, Side

_SIN_BIN = Status.SIN_BIN


def return_from_sin_bin(passage: Passage) -> None:
    state = passage.state
    for side in SIDES:
        for athlete in state.teams[side].athletes:
            if athlete.status is _SIN_BIN and athlete.back_at <= state.elapsed:
                athlete.status = Status.PLAYING
                place(athlete, state.x, laws.WIDTH - nearer_touchline(state.y))
                passage.record(Returned(side, athlete.id), moved=False)


def make_replacements(passage: Passage) -> None:
    """A manager's own changes come first, so that he can choose who replaces an injured man."""
    for side in SIDES:
        team = passage.state.teams[side]
        for change in passage.orders[side].replacements:
            if team.allows(change) and team.athlete(change.off).status is Status.PLAYING:
                _replace(passage, side, team.athlete(change.off), team.athlete(change.on))
        for athlete in team.playing():
            if athlete.must_go_off:
                _replace(passage, side, athlete, team.cover_for(athlete))


def _replace(passage: Passage, side: Side, off: Athlete, on: Athlete | None) -> None:
    team = passage.state.teams[side]
    off.status = Status.INJURED if off.must_go_off else Status.REPLACED
    if on is not None:
        team.send_on(on, off)
    passage.record(Replaced(side, off.id, None if on is None else on.id, off.must_go_off), moved=False)
