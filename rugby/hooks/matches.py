"""What follows the start and the end of a live match. Each function runs in the transaction of the change."""

from django.db import transaction

from rugby.clubhouses.matches import file_under_clubhouses
from rugby.competitions.running import background_job
from rugby.lobby import listings_socket
from rugby.lobby.tasks import add_to_careers, move_ratings
from rugby.matches.live import bus
from rugby.matches.models import Challenge, Match, Occasion
from rugby.matches.play import plan_matches, waiting_start
from rugby.matches.reviews.tasks import request_review
from rugby.matches.tasks import archive
from rugby.practice import exercises
from rugby.rivals import direct_challenges
from rugby.worker.inline import run_now_or_enqueue


def challenge_changed(challenge: Challenge) -> None:
    """It has been made, accepted, declined or cancelled."""
    if not challenge.is_open:
        _publish_on_commit("challenge", challenge=challenge.pk, match=challenge.match_id)
    if challenge.invited_id and not challenge.is_open:
        direct_challenges.closed(challenge)
    if challenge.public:
        _publish_on_commit("lobby", listings_socket.GROUP)


def started(match: Match, manager_ids: list[int]) -> None:
    file_under_clubhouses(match)
    if match.pace and not match.waiting_to_start:
        waiting_start.tell_begun(match, manager_ids)
    _publish_on_commit("started", managers=manager_ids)
    _publish_on_commit("lobby", listings_socket.GROUP)


def started_after_wait() -> None:
    """Both managers have come, so lists no longer show the match as waiting."""
    _publish_on_commit("lobby", listings_socket.GROUP)


def score_changed() -> None:
    _publish_on_commit("lobby", listings_socket.GROUP)


def finished(match: Match) -> None:
    """This runs once for each match, however it ends. The result and its tasks are committed together."""
    if match.has_result and not match.first_turn and Occasion(match.occasion).counts_in_careers:
        add_to_careers.enqueue(match.pk)
        if match.rated:
            run_now_or_enqueue(move_ratings, match.pk)  # The report shows the change at full time.
    if match.waiting_to_start:
        waiting_start.end_wait(match)
    if match.has_result and match.occasion == Occasion.GAME_PLAN:
        plan_matches.tell_result(match)
    archive.enqueue(match.pk)
    if match.exercise:
        exercises.note_result(match)
    elif match.has_result:
        request_review(match.pk)
    if Occasion(match.occasion).is_competition:
        transaction.on_commit(lambda: bus.on_loop(background_job.JOB.wake))  # to count the result
    _publish_on_commit("lobby", listings_socket.GROUP)


def _publish_on_commit(topic: str, group: str = bus.EVERYONE, **news: object) -> None:
    transaction.on_commit(lambda: bus.publish(topic, group, **news), robust=True)
