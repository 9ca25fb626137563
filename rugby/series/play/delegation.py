"""Combines the manager's own decisions with the assistant's, which cover the duties that were left to it."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from rugby.matches.refusal import RefusedError
from rugby.series.models import Duty, Series
from rugby.series.world import assistant, saved_team, seasons, training
from rugby.series.world.changes import Cause, Change, ChangeKind
from rugby.series.world.club import Club, ClubUpdate, World
from rugby.series.world.contracts import Deal
from rugby.series.world.dilemmas import answering, drawing
from rugby.series.world.dilemmas.kinds import ANSWERS, Answer
from rugby.series.world.player import SeriesPlayer


def answer(club: Club, given: Answer | None) -> ClubUpdate:
    """Settles the dilemma, if one is waiting. Without an answer from the manager, the assistant gives it."""
    if (dilemma := drawing.pending(club)) is None:
        return replace(club, dilemma=None), []
    if given not in (None, *ANSWERS[dilemma.topic]):
        raise RefusedError("That isn’t one of the answers. Choose again.")
    chosen, cause = (given, Cause.DILEMMA) if given else (assistant.advice(club, dilemma), Cause.ADVICE)
    name = "" if dilemma.player is None else club.player(dilemma.player).name
    club, changes = answering.answer(club, chosen)
    return club, [Change(dilemma.player or 0, name, ChangeKind.ANSWER, cause, subject=chosen.value), *changes]


def prepare(club: Club, duties: Collection[str], rng: Random) -> ClubUpdate:
    """Spend experience, train and pick the twelve, as a club does before each tournament."""
    club, learnt = assistant.spend(club) if Duty.SKILLS in duties else (club, [])
    club, trained = training.train(planned(club, duties), rng)
    return assistant.pick(club) if Duty.TEAM in duties else saved_team.pick(club), learnt + trained


def planned(club: Club, duties: Collection[str]) -> Club:
    """The club with the focus of its next training set, and everyone who will rest."""
    tired = assistant.too_tired(club) if Duty.REST in duties else []
    return assistant.plan(club, [*club.resting, *tired])


def line_up(club: Club, duties: Collection[str]) -> Club:
    return assistant.line_up(club) if Duty.TEAM in duties else saved_team.line_up(club)


def assistants_deals(series: Series, club: Club, free: Sequence[SeriesPlayer]) -> Deal:
    """The assistant's renewals and signings. It brings back nobody whom the manager has let go."""
    if Duty.CONTRACTS not in series.duties:
        return club, tuple(free), []
    tournaments = series.tournaments.filter(season=series.season, is_own=True)
    decisions = (change for tournament in tournaments for change in tournament.decisions)
    let_go = {change.player for change in decisions if change.what is ChangeKind.LEFT}
    club, others, changes = assistant.sign(club, [player for player in free if player.id not in let_go])
    return club, (*others, *(player for player in free if player.id in let_go)), changes


def begin_season(series: Series, world: World, rng: Random) -> tuple[World, list[Change]]:
    club, free, signed = assistants_deals(series, world.clubs[series.club_id], world.free)
    world = replace(world.with_club(club), free=free)
    world, news = seasons.start_season(world, rng, managed={series.club_id})
    return world, signed + news[series.club_id]
