"""The page that asks for a manager's data, and the file, which is sent a part at a time."""

import zlib
from collections.abc import AsyncIterator

import msgspec
from asgiref.sync import sync_to_async
from django.db import connection
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from rugby.accounts.guests import current_manager
from rugby.accounts.models import Manager
from rugby.accounts.views import manager_required
from rugby.guards.spreadsheets import attachment
from rugby.matches.refusal import RefusedError
from rugby.matches.views import redirect_refused
from rugby.personal_data import writing
from rugby.personal_data.models import DataExport, ExportPart


@require_http_methods(["GET", "HEAD", "POST"])
@manager_required
def page(request: HttpRequest, manager: Manager) -> HttpResponse:
    if request.method == "POST":
        try:
            writing.request_export(manager)
        except RefusedError as refusal:
            return redirect_refused(request, refusal, request.path)
        return redirect(request.path)
    export = writing.current_export(manager).first()
    if export and not export.ready_at:
        writing.ensure_writing(export)
    return render(request, "personal_data/page.html", {"export": export})


@require_safe
@never_cache
def file(request: HttpRequest) -> HttpResponseBase:
    manager = current_manager(request)
    export = writing.current_export(manager).exclude(ready_at=None).first() if manager else None
    if export is None:
        return redirect("personal_data")
    return StreamingHttpResponse(
        _content(export, list(export.parts.values_list("pk", "section"))),
        content_type="application/json",
        headers=attachment(f"{manager} data", "json", "data"),
    )


async def _content(export: DataExport, parts: list[tuple[int, str]]) -> AsyncIterator[bytes]:
    """One object, with a list for each section. Under ASGI, Django streams only an asynchronous iterator."""
    yield b'{"asked_at": ' + msgspec.json.encode(export.asked_at)
    open_section = ""
    for pk, section in parts:
        rows = await sync_to_async(_read)(pk)
        if section != open_section:
            yield (b"]" if open_section else b"") + f',\n\n"{section}": [\n'.encode() + rows
            open_section = section
        elif rows:
            yield b",\n" + rows
    yield b"]}\n"


def _read(part_id: int) -> bytes:
    """If the export has been replaced meanwhile this raises, so the download fails rather than lack rows."""
    try:
        return zlib.decompress(ExportPart.objects.get(pk=part_id).packed_rows)
    finally:
        if not connection.in_atomic_block:
            connection.close()  # or a slow reader would keep it for as long as the file takes
