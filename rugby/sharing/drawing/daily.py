"""The picture of a day's challenge. It shows only what a player is told before they start."""

from datetime import date

from rugby.engine.pitch.picture import picture_of
from rugby.engine.team import SIDES
from rugby.matches.presentation.pitch.kits import Kit, kits
from rugby.practice.daily import words
from rugby.practice.daily.situations import Situation
from rugby.sharing.drawing import lettering, moves, overlays
from rugby.sharing.drawing.canvas import NIGHT, RED, slanted
from rugby.sharing.drawing.figures import looks_in
from rugby.sharing.drawing.lettering import PLAIN, text
from rugby.sharing.drawing.moves import Positions
from rugby.sharing.drawing.pitch import Camera, pitch


def challenge(day: date, situation: Situation) -> str:
    state, side = situation.state, situation.side
    worn = kits(*(Kit(club.colour, club.trim) for club in situation.clubs))
    home, away = (
        overlays.Club(situation.clubs[each].squad.name, worn[each], "You" if each is side else "")
        for each in SIDES
    )
    positions = Positions.of(picture_of(state), side)
    camera = Camera.showing([x for x, _ in positions.players.values()])
    possession = words.possession(situation)
    return (
        overlays.backdrop()
        + pitch(camera)
        + moves.both_sides(positions, side, camera, looks_in(state, worn))
        + overlays.scoreboard(home, away, "{}–{}".format(*state.score), words.short_date(day).upper(), RED)
        + slanted(overlays.MARGIN + 5, 518, lettering.width_of(possession, 27, PLAIN) + 38, 46, NIGHT)
        + text(possession, overlays.MARGIN + 23, 551, 27, font=PLAIN)
        + overlays.strip("DAILY CHALLENGE", [words.score_and_time(situation)])
    )
