"""The game's ASGI application, with static files answered from memory.

Every test's browser starts with an empty cache, and a match page has about ninety files. Sending them through
Django cost more than the rest of most browser tests. The tests of packaging and of the deployment's topology
use the real settings, and so cover the game's own way of serving them.
"""

import gzip
import mimetypes
import posixpath
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

from rugby.asgi import application as game

_PATHS = {
    posixpath.join(settings.STATIC_URL, getattr(storage, "prefix", None) or "", name): Path(
        storage.path(name)
    )
    for finder in reversed(list(finders.get_finders()))  # Of two files with one name, the first is served.
    for name, storage in finder.list([])
}


@cache
def _response(url, compressed):
    body, kind = _PATHS[url].read_bytes(), mimetypes.guess_type(url)[0] or "application/octet-stream"
    body = gzip.compress(body) if compressed else body
    headers = {
        "content-encoding": "gzip" if compressed else "identity",
        "content-type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
        "content-length": str(len(body)),
        "cache-control": "max-age=60",
    }
    return [(name.encode(), value.encode()) for name, value in headers.items()], body


async def application(scope, receive, send):
    if scope["type"] != "http" or scope["method"] != "GET" or scope["path"] not in _PATHS:
        await game(scope, receive, send)
        return
    # Compressed, as the game sends them, so that a test can weigh a page.
    headers, body = _response(scope["path"], b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b""))
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": body})
