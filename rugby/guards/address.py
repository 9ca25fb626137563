"""Where a request or a socket comes from, behind proxies or not."""

import ipaddress
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from rugby.guards.models import ManagerAddress

UNKNOWN = "0.0.0.0"


def client_address(source: HttpRequest | Mapping[str, Any]) -> str:
    """The visitor's IP address, given a request or a websocket's scope.

    Each proxy appends its caller to X-Forwarded-For, so only the last PROXY_COUNT entries can be
    believed. An IPv6 household has a whole /64 to choose from, which counts as one address.
    """
    if isinstance(source, HttpRequest):
        peer, forwarded = source.META.get("REMOTE_ADDR", ""), source.headers.get("X-Forwarded-For", "")
    else:
        peer, forwarded = (source.get("client") or [""])[0], scope_header(source, b"x-forwarded-for")
    hops = [*forwarded.split(","), peer][-1 - settings.PROXY_COUNT :]
    return _normalised(hops[0]) or _normalised(peer) or UNKNOWN


def address_digest(request: HttpRequest) -> str:
    return salted_hmac(__name__, client_address(request), algorithm="sha256").hexdigest()


def note_address(manager_id: int, request: HttpRequest) -> None:
    digest = address_digest(request)
    if not ManagerAddress.objects.filter(pk=manager_id, digest=digest).exists():
        ManagerAddress.objects.update_or_create({"digest": digest}, manager_id=manager_id)


def scope_header(scope: Mapping[str, Any], name: bytes) -> str:
    return ",".join(value.decode("latin-1") for key, value in scope.get("headers", ()) if key == name)


def _normalised(text: str) -> str | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
