"""The pictures of a match and of one of its tries. They are drawn from a spectator's view."""

from base64 import b64encode

from rugby.clubs.artwork import faces
from rugby.engine.rules import laws
from rugby.engine.team import Side
from rugby.matches.models import Ending
from rugby.matches.models.match import RESULTS
from rugby.matches.play import queries
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.presentation.pitch.highlights import highlights
from rugby.matches.presentation.pitch.kits import Kit, kits
from rugby.matches.presentation.words.calls import group_name, group_of, kind_name
from rugby.matches.presentation.words.numbers import match_time, period_name
from rugby.sharing.drawing import moves, overlays
from rugby.sharing.drawing.canvas import RAISED, RED, VOLT
from rugby.sharing.drawing.figures import looks_in
from rugby.sharing.drawing.lettering import drawable_name
from rugby.sharing.drawing.moves import Positions, TryMove
from rugby.sharing.drawing.pitch import Camera, pitch

_WORTH_TELLING_METRES = 10


class MatchDrawing:
    """Tries are numbered from 1, in the order that they were scored."""

    def __init__(self, match_id: str) -> None:
        self.view = view = Snapshot.read(match_id).view(None)
        self._turns = queries.played_turns(match_id, 0, view.state.turn)
        self._highlights = highlights(self._turns)
        self._worn = kits(*(Kit(seat.colour, seat.trim) for seat in view.seats))
        self.looks = looks_in(view.state, self._worn)

    def of_match(self) -> str:
        """The score over a try: the latest of a live match, or else the winners' longest."""
        view = self.view
        board = self.scoreboard(view.counted_score, self._stage(), RAISED if view.over else RED)
        if not self._highlights:
            return self._kick_off() + board + overlays.strip("REPLAY" if view.over else "WATCH LIVE")
        number = self._best_try() if view.over else len(self._highlights)
        return self._diagram(number) + board + self.try_strip(number)

    def of_try(self, number: int) -> str:
        move = self.move(number)
        board = self.scoreboard(move.score, self.time_of(move))
        return self._diagram(number) + board + self.try_strip(number, with_face=True)

    def move(self, number: int) -> TryMove:
        return TryMove.of(self._turns, self._highlights[number - 1])

    def score_before(self, number: int) -> tuple[int, int]:
        return self._turns[self._highlights[number - 1].turns[0] - 1].score

    def time_of(self, move: TryMove) -> str:
        return match_time(self.view.state.rules, move.scored.period, move.scored.clock)

    def scoreboard(self, score: tuple[int, int], label: str, label_fill: str = RAISED) -> str:
        home, away = (
            overlays.Club(seat.club_name, kit, seat.manager_name)
            for seat, kit in zip(self.view.seats, self._worn, strict=True)
        )
        return overlays.scoreboard(home, away, "{}–{}".format(*score), label, label_fill)

    def try_strip(self, number: int, *, with_face: bool = False) -> str:
        move = self.move(number)
        player = self.view.state.athlete(move.scored.player).player
        parts = [
            drawable_name(player.name, f"Number {player.number}"),
            f"From {move.metres} m" if move.metres >= _WORTH_TELLING_METRES else "",
            calls_of(move),
        ]
        if not with_face:
            return overlays.strip("TRY!", parts)
        face = faces.draw_face(faces.seed_of(player), player.pronoun, self._worn[move.scored.side].shirt)
        return overlays.strip("TRY!", parts, left=176) + _portrait(face)

    def _best_try(self) -> int:
        tries = {number: self.move(number) for number in range(1, len(self._highlights) + 1)}
        return max(tries, key=lambda n: (tries[n].scored.side is self.view.winner, tries[n].metres))

    def _diagram(self, number: int) -> str:
        move = self.move(number)
        return overlays.backdrop() + pitch(move.camera) + moves.diagram(move, self.looks)

    def _kick_off(self) -> str:
        first = next(event.frame for event in self._turns[0].events if event.frame)
        positions = Positions.of(first, Side.HOME)
        camera = Camera.showing([laws.HALFWAY, *(x for x, _ in positions.players.values())])
        players = moves.both_sides(positions, Side.HOME, camera, self.looks)
        return overlays.backdrop() + pitch(camera) + players

    def _stage(self) -> str:
        if not self.view.over:
            return f"LIVE · {period_name(self.view.state.period).upper()}"
        if self.view.ending not in RESULTS:
            return "NO RESULT"
        if self.view.ending is Ending.FULL_TIME:
            return "FULL TIME"
        # The score alone would name the wrong winner if the side that was ahead gave up.
        return "HOME WIN · ENDED EARLY" if self.view.winner is Side.HOME else "AWAY WIN · ENDED EARLY"


def calls_of(move: TryMove) -> str:
    """Such as "Switch v Drift". It is empty where only one side had a call."""
    if move.calls is None or move.calls.reply is None:
        return ""
    attack = group_name(group_of(move.calls.call.kind, line_break=False))
    return f"{attack} v {kind_name(move.calls.reply.kind)}"


def _portrait(face: str) -> str:
    circle, encoded = '<circle cx="98" cy="556" r="62"', b64encode(face.encode()).decode()
    return (
        f'<clipPath id="portrait">{circle}/></clipPath>{circle} fill="#dbe4f0"/>'
        '<image x="36" y="494" width="124" height="124" clip-path="url(#portrait)" '
        f'href="data:image/svg+xml;base64,{encoded}"/>{circle} fill="none" stroke="{VOLT}" stroke-width="5"/>'
    )
