"""What each answer does. `words/dilemmas.py` states the same to the manager, from the same numbers."""

from msgspec.structs import replace

from rugby.series.world import numbers
from rugby.series.world.board import Reason
from rugby.series.world.changes import (
    Cause,
    ChangeKind,
    attribute_changes,
    condition_changes,
    field_changes,
    new_contract,
)
from rugby.series.world.club import Club, ClubUpdate
from rugby.series.world.dilemmas import drawing
from rugby.series.world.dilemmas.kinds import ANSWERS, Answer, Dilemma, Promise, Trip
from rugby.series.world.player import Mood, SeriesPlayer
from rugby.series.world.refusals import NoSuchAnswerError


def answer(club: Club, given: Answer) -> ClubUpdate:
    dilemma = drawing.pending(club)
    if dilemma is None or given not in ANSWERS[dilemma.topic]:
        raise NoSuchAnswerError
    club = _club_after(replace(club, dilemma=None), dilemma, given)
    if dilemma.player is None:
        return club, []
    before = club.player(dilemma.player)
    player = _player_after(before, dilemma, given)
    changes = [
        *condition_changes(before, player, Cause.DILEMMA),
        *field_changes(before, player, ChangeKind.MOOD, Cause.DILEMMA, "mood"),
        *attribute_changes(before, player, Cause.DILEMMA, "aggression"),
    ]
    if given in (Answer.EXTEND, Answer.RAISE):
        changes.append(new_contract(player, Cause.RENEWED))
    return club.with_players([player]), changes


def _club_after(club: Club, dilemma: Dilemma, given: Answer) -> Club:
    match given:
        case Answer.SPECIALIST:
            return replace(club, income=club.income - numbers.SPECIALISTS_FEE)
        case Answer.TOUR:
            return replace(club, trip=Trip.TOUR, income=club.income + numbers.TOUR_FEE)
        case Answer.CAMP:
            return replace(club, trip=Trip.CAMP, income=club.income - numbers.CAMP_FEE)
        case Answer.PROMISE_STARTS:
            return replace(club, promise=Promise(dilemma.player, numbers.PROMISED_STARTS))
        case Answer.PROMISE_A_PLACE:
            return replace(club, promise=Promise(place=dilemma.place))
        case Answer.STAY_HOME | Answer.STAND_BY | Answer.ASK_FOR_TIME:
            return replace(club, board=club.board.moved(Reason.DISPLEASED))
        case Answer.COACH:
            return club.with_players(
                replace(pupil, experience=pupil.experience + numbers.MENTORED_EXPERIENCE)
                for pupil in drawing.pupils(club)
            )
    return club


def _player_after(player: SeriesPlayer, dilemma: Dilemma, given: Answer) -> SeriesPlayer:
    match given:
        case Answer.STRAP | Answer.RUSH_BACK:
            return replace(player, knocks=0, injured_for=0, strapped=True)
        case Answer.SIT_OUT:
            return replace(player, knocks=0, left_out_for=1)
        case Answer.SPECIALIST:
            return replace(player, injured_for=0)
        case Answer.NOT_YET | Answer.HOLD_TO_CONTRACT:
            return replace(player, mood=Mood.UNHAPPY)
        case Answer.EXTEND:
            seasons = player.seasons_left + numbers.EXTENSION_SEASONS
            return replace(player, wage=dilemma.wage, seasons_left=seasons)
        case Answer.RAISE:
            return replace(player, wage=dilemma.wage, mood=Mood.LOYAL)
        case Answer.COACH:
            return replace(player, left_out_for=numbers.MENTORS_MATCHES)
        case Answer.DROP:
            return replace(
                player.moved("aggression", -numbers.CALMED_BY), left_out_for=numbers.DROPPED_MATCHES
            )
    return player
