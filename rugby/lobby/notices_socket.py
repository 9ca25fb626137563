"""The socket that every page of a signed-in manager opens, for the notices at the top of it.

While it is open, the lobby also shows the maker of a challenge as present.
"""

from collections import defaultdict
from datetime import timedelta

from django.db.models import OuterRef, Subquery
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from rugby import hooks
from rugby.lobby import offers
from rugby.matches.live import protocol, threads
from rugby.matches.live.feed import Feed, FeedConsumer
from rugby.matches.live.sign_ins import SignIn
from rugby.matches.models import Attendance, Challenge, Match, Seat
from rugby.matches.models.challenge import OFFERS_ROOM
from rugby.notices.catalogue import PUSH_ONLY
from rugby.notices.models import Notice

KEEP_LISTED_EVERY = timedelta(minutes=1)


def stored(manager_ids: set[int]) -> list[Notice]:
    shown = Notice.objects.filter(manager__in=manager_ids).exclude(code__in=PUSH_ONLY)
    return list(shown.select_related("about"))


def in_view(manager_id: int) -> bool:
    """Whether the manager has a page open that isn't in a background tab or on a locked phone."""
    return Attendance.objects.filter(room=f"{OFFERS_ROOM}{manager_id}", hidden=False).exists()


def matches_begun(manager_ids: set[int]) -> list[Notice]:
    """An unsaved notice for each live match with a countdown in which a manager has yet to make a call."""
    rival = Seat.objects.filter(match=OuterRef("match")).exclude(pk=OuterRef("pk")).values("manager_name")
    # The managers are picked out here, so that the query starts from the few live matches.
    timed = Match.objects.live().exclude(pace=None).filter(waiting_to_start=False)
    silent = Seat.objects.filter(match__in=timed, has_called=False)
    return [
        Notice(manager_id=pk, code="match-begun", values={"rival": name}, url=reverse("match", args=[match]))
        for pk, match, name in silent.order_by("pk").values_list("manager", "match", Subquery(rival))
        if pk in manager_ids
    ]


def read(manager_ids: set[int]) -> dict[int, list[Notice]]:
    """Each manager's notices, the most urgent first. It takes the same few queries for any number."""
    due = Challenge.objects.open().filter(public=True, seen_at__lt=timezone.now() - KEEP_LISTED_EVERY)
    for manager_id in manager_ids.intersection(due.values_list("challenger", flat=True)):
        offers.keep_listed(manager_id)
    found = defaultdict(list)
    for notice in (*matches_begun(manager_ids), *hooks.competitions.prompts(), *stored(manager_ids)):
        found[notice.manager_id].append(notice)
    return {pk: found[pk] for pk in manager_ids}


# Polling is what delivers a notice from the worker, a command or another process.
FEED = Feed(read, every=2, pause=0.5)


class NoticeConsumer(FeedConsumer):
    feed = FEED
    _shown: list[tuple[int | None, str, str]] | None = None

    def room_name(self) -> str:
        return f"{OFFERS_ROOM}{self.viewer}"

    async def admit(self) -> bool:
        self.viewer = getattr(self.scope["user"], "pk", None)
        self.sign_in = SignIn.of(self.scope) if self.viewer else None
        return self.sign_in is not None

    async def heard(self, message: protocol.Message) -> None:
        if isinstance(message, protocol.Ping) and message.hidden != self.attendance.hidden:
            row = Attendance.objects.filter(pk=self.attendance.pk)
            await threads.SOCKETS.run(lambda: row.update(hidden=message.hidden))
            self.attendance.hidden = message.hidden
        await super().heard(message)

    async def show(self, notices: list[Notice]) -> None:
        content = [(notice.pk, notice.url, str(notice)) for notice in notices]
        if content != self._shown:
            self._shown = content
            html = render_to_string("notices/list.html", {"notices": notices})
            await self.push(protocol.frame("notices", html))
