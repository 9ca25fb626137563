"""What two Masters call, and how much their guessing decides. No call should be safe, and none useless."""

from collections.abc import Collection
from statistics import pstdev

from rugby.coaching.calibration.realism import Figure
from rugby.engine.calls import DEFENCES, Kind
from rugby.engine.matchups import MAIN_DEFENCES, MOVE_OF, RUNNING_MOVES

_PENALTIES = (Kind.PENALTY_TAP, Kind.PENALTY_TOUCH, Kind.PENALTY_SCRUM, Kind.PENALTY_GOAL)


def _share(
    name: str,
    kinds: Collection[Kind],
    among: Collection[Kind],
    band: tuple[int, int],
    real: int | None = None,
) -> Figure:
    return Figure(name, lambda summary: summary.percent_of_calls(kinds, among), real, band, "%")


MASTERS_FIGURES = (
    Figure(
        "standard deviation of the guessing",
        lambda summary: pstdev(summary.guesses or [0]),
        None,
        (0.13, 100),
    ),
    *(
        _share(
            f"moves that are {move}", [kind for kind in MOVE_OF if MOVE_OF[kind] is move], MOVE_OF, (20, 50)
        )
        for move in RUNNING_MOVES
    ),
    *(_share(f"defences that are {kind}", [kind], DEFENCES, (20, 50)) for kind in MAIN_DEFENCES),
    _share("defences that are drop-back", [Kind.DROP_BACK], DEFENCES, (3, 100)),
    Figure("kick-offs that go short", lambda s: s.percent("short_kick_offs", "kick_offs"), 73, (55, 85), "%"),
    _share("penalties that are tapped", [Kind.PENALTY_TAP], _PENALTIES, (45, 75), 73),
    _share("penalties that are kicked to touch", [Kind.PENALTY_TOUCH], _PENALTIES, (15, 35), 24),
    _share("penalties that are scrums", [Kind.PENALTY_SCRUM], _PENALTIES, (3, 100)),
)
