"""The dilemma that Continue will answer, and the promise that is outstanding."""

from dataclasses import dataclass

from rugby.engine.rules.editions import LATEST
from rugby.matches.presentation.words.numbers import counted
from rugby.series.models import Series
from rugby.series.play.stored_world import read_club
from rugby.series.presentation.squad import PlayerRow
from rugby.series.words import dilemmas as words
from rugby.series.words import player_descriptions
from rugby.series.world import assistant, numbers
from rugby.series.world.club import Club
from rugby.series.world.dilemmas import drawing, promises
from rugby.series.world.dilemmas.kinds import ANSWERS, Answer, Dilemma


@dataclass(frozen=True)
class Choice:
    answer: Answer
    label: str
    outcome: str
    advised: bool


@dataclass(frozen=True)
class ShownDilemma:
    title: str
    situation: str
    member: PlayerRow | None
    choices: list[Choice]


def shown(series: Series, club: Club) -> ShownDilemma | None:
    if (dilemma := drawing.pending(club)) is None:
        return None
    gaps, advised = _gaps(series, club, dilemma), assistant.advice(club, dilemma)
    title, situation = (sentence.format(**gaps) for sentence in words.TOPICS[dilemma.topic])
    choices = [
        Choice(answer, offered.label.format(**gaps), offered.outcome.format(**gaps), answer is advised)
        for answer in ANSWERS[dilemma.topic]
        for offered in [words.ANSWERS[answer]]
    ]
    member = None if dilemma.player is None else PlayerRow(club.player(dilemma.player))
    return ShownDilemma(title, situation, member, choices)


def _gaps(series: Series, club: Club, dilemma: Dilemma) -> dict[str, object]:
    tired_from = numbers.RECOVERY_IN_TRAINING + LATEST.fatigue_per_point
    gaps: dict[str, object] = {
        **words.RULES,
        "asked": dilemma.wage,
        "place": dilemma.place,
        "pupils": len(drawing.pupils(club)),
        "tired": sum(player.tiredness >= tired_from and not player.injured_for for player in club.players),
    }
    if dilemma.suitor is not None:
        gaps["suitor"] = read_club(series, dilemma.suitor).name
    if dilemma.player is not None:
        player = club.player(dilemma.player)
        gaps["first"], gaps["second"] = promises.key_abilities(player)
        gaps |= {"name": player.name, "position": player.profile.position, "age": player.age}
        gaps |= {"wage": player.wage, "out": player.injured_for}
        gaps["opinion"] = player_descriptions.opinion(player)
    return gaps


def reminder(club: Club) -> str:
    if club.promise and club.promise.place:
        return words.PROMISED_A_PLACE.format(place=club.promise.place)
    if club.promise and (player_id := promises.owed_a_start(club)) is not None:
        starts = counted(club.promise.starts, "start")
        return words.PROMISED_STARTS.format(name=club.player(player_id).name, starts=starts)
    return ""
