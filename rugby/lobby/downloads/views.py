"""The page that waits for a download, and the file, which is sent a few matches at a time."""

import zlib
from collections.abc import AsyncIterator

from asgiref.sync import sync_to_async
from django.db import connection
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rugby.accounts.guests import current_manager
from rugby.accounts.models import Manager
from rugby.guards import spreadsheets
from rugby.lobby.downloads import writing
from rugby.lobby.downloads.rows import Row
from rugby.lobby.models import DownloadPart

_MATCHES_AT_ONCE = 16  # about half a megabyte


@require_safe
@never_cache
def download_page(request: HttpRequest) -> HttpResponse:
    if (manager := current_manager(request)) is None:
        return redirect("own_matches")
    return _progress(request, manager, writing.request_download(manager))


@require_safe
@never_cache
def calls_file(request: HttpRequest) -> HttpResponseBase:
    if (manager := current_manager(request)) is None:
        return redirect("own_matches")
    if unwritten := writing.request_download(manager):
        waiting = _progress(request, manager, unwritten)
        waiting.status_code, waiting["Retry-After"] = 202, "2"
        return waiting
    parts = DownloadPart.objects.filter(download=manager.pk).order_by("seat__match__finished_at")
    return StreamingHttpResponse(
        _content(list(parts.values_list("pk", flat=True))),
        content_type=spreadsheets.CSV,
        headers=spreadsheets.attachment(f"{manager} calls", "csv", "calls"),
    )


def _progress(request: HttpRequest, manager: Manager, unwritten: int) -> HttpResponse:
    matches = writing.finished_seats(manager.pk).count()
    context = {"matches": matches, "written": matches - unwritten, "ready": not unwritten}
    return render(request, "lobby/download.html", context)


async def _content(part_ids: list[int]) -> AsyncIterator[bytes]:
    # Asynchronous, because under ASGI Django reads any other iterator to its end before it sends a byte.
    yield spreadsheets.UTF_8_MARK + spreadsheets.csv_text([Row._fields]).encode()
    for first in range(0, len(part_ids), _MATCHES_AT_ONCE):
        yield await sync_to_async(_read)(part_ids[first : first + _MATCHES_AT_ONCE])


def _read(part_ids: list[int]) -> bytes:
    parts = DownloadPart.objects.in_bulk(part_ids)
    if not connection.in_atomic_block:
        connection.close()  # or a slow reader would keep it for as long as the file takes
    return b"".join(zlib.decompress(parts[pk].packed_rows) for pk in part_ids if pk in parts)
