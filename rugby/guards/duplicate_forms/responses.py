"""The responses to recently submitted forms. They are in the database, so every process finds them.

Each step commits at once: nothing is locked while a view runs or a request waits.
"""

import zlib
from datetime import datetime, timedelta
from enum import Enum, auto

import msgspec
from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from rugby.guards.duplicate_forms.submission import RECEIPT_COOKIE, Submission, browser_with
from rugby.guards.models import SentForm

# A browser that has had the response may still show the form while the next page loads. A submission that
# comes later than this is deliberate: the user has gone Back and sent it again.
DOUBLE_TAP = timedelta(seconds=3)
# For this long, a browser that never got the response is given it when it tries again.
KEPT_FOR = timedelta(minutes=1)
# If a form has no response after this long, the process that was handling it must have died.
GIVEN_UP_AFTER = timedelta(minutes=5)


class Claim(Enum):
    FIRST = auto()
    UNDER_WAY = auto()
    OTHER_BROWSER = auto()


class _StoredResponse(msgspec.Struct):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    content: bytes


def claim(submission: Submission) -> Claim | HttpResponse:
    """The stored response to this form or, if there is none to give, the reason."""
    now = timezone.now()
    sent = SentForm.objects.filter(pk=submission.form, expires_at__gt=now).first()
    if sent is None:
        return _insert(submission, now)
    if submission.browser not in (sent.browser, sent.browser_afterwards):
        return Claim.OTHER_BROWSER
    if sent.answered_at is None:
        if not connection.in_atomic_block:
            connection.close()  # Don't hold one of the pool's few connections while waiting.
        return Claim.UNDER_WAY
    if submission.receipt >= _receipt(sent.answered_at) and now - sent.answered_at > DOUBLE_TAP:
        SentForm.objects.filter(pk=sent.pk, answered_at=sent.answered_at).delete()
        return _insert(submission, now)
    return _unpack(sent.answer)


def keep(submission: Submission, request: HttpRequest, response: HttpResponse) -> None:
    now = timezone.now()
    response.set_cookie(
        RECEIPT_COOKIE,
        _receipt(now),
        max_age=KEPT_FOR * 2,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    cookies = request.COOKIES | {name: cookie.value for name, cookie in response.cookies.items()}
    SentForm.objects.filter(pk=submission.form).update(
        answer=_pack(response),
        answered_at=now,
        browser_afterwards=browser_with(cookies),
        expires_at=now + KEPT_FOR,
    )


def release(submission: Submission) -> None:
    """Let the next submission of this form be the first."""
    SentForm.objects.filter(pk=submission.form).delete()


def forget_expired() -> None:
    SentForm.objects.filter(expires_at__lte=timezone.now()).delete()


def _insert(submission: Submission, now: datetime) -> Claim:
    try:
        with transaction.atomic():
            forget_expired()
            SentForm.objects.create(
                pk=submission.form, browser=submission.browser, expires_at=now + GIVEN_UP_AFTER
            )
    except IntegrityError:
        return Claim.UNDER_WAY
    return Claim.FIRST


def _receipt(time: datetime) -> str:
    """The time as text that sorts in order."""
    return f"{time:%Y%m%d%H%M%S%f}"


def _pack(response: HttpResponse) -> bytes:
    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    answer = _StoredResponse(response.status_code, dict(response.items()), cookies, response.content)
    return zlib.compress(msgspec.msgpack.encode(answer))


def _unpack(packed: bytes | memoryview) -> HttpResponse:
    answer = msgspec.msgpack.decode(zlib.decompress(packed), type=_StoredResponse)
    response = HttpResponse(answer.content, status=answer.status, headers=answer.headers)
    for cookie in answer.cookies:
        response.cookies.load(cookie)
    return response
