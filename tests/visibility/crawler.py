"""Reads all that a stranger can reach. The routes come from the URL configuration, new ones too."""

import re
from collections import Counter, deque
from html import unescape
from urllib.parse import urljoin, urlsplit

from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.urls import Resolver404, get_resolver, resolve

from rugby.competitions.models import Competition
from rugby.matches.models import Challenge, Match
from rugby.series.models import Series

_BLANK = re.compile(r"<[^>]+>")
_LINK = re.compile(r"""(?:href|hx-get|action)="([^"#]+)""")
_WORD = re.compile(r"[a-z0-9]{10,}")
# What has an id that can't be guessed, and the part of a route that comes before that id.
_ROUTES_OF = {
    Match: "matches",
    Competition: "competitions|leagues|tournaments",
    Series: "series",
    Challenge: "challenges",
}
# Queries that no page links to.
_API_QUERIES = ("status=finished", "status=running", "bots=true")
# How many links to one route are followed, where the route has no such id.
_MOST_OF_A_KIND = 3


def routes():
    found = extract_views_from_urlpatterns(get_resolver().url_patterns)
    return sorted({simplify_regex(pattern) for _, pattern, _, _ in found if not pattern.startswith("admin/")})


def entry_points(numbers, words):
    """Every route, with what a stranger could count to or guess in its blank."""
    addresses = []
    for route in routes():
        if not (blank := _BLANK.search(route)):
            addresses += [route, *(f"{route}?{query}" for query in _API_QUERIES if "/api/v1/" in route)]
        elif not re.search(f"/({'|'.join(_ROUTES_OF.values())})/<", route):
            guesses = numbers if re.search("int:|pk|id", blank[0]) else words
            addresses += [_filled(route, guess) for guess in guesses]
    return addresses


def crawl(client, start, within="/"):
    """{address: headers and body}. An id that any answer gives away is tried in every route of its kind."""
    ids = {
        pk: kind for model, kind in _ROUTES_OF.items() for pk in model.objects.values_list("pk", flat=True)
    }
    every_route, queue, read, visits, found = routes(), deque(start), {}, Counter(), set()
    while queue:
        address = queue.popleft()
        if address in read or not address.startswith(within):
            continue
        if not _is_worth_reading(address, address in start, ids, visits):
            continue
        response = client.get(address)
        assert response.status_code < 500, address
        body = b"" if response.streaming else response.content
        read[address] = text = unescape(f"{response.headers}{body.decode(errors='replace')}")
        queue += [urljoin(address, link) for link in [*_LINK.findall(text), response.get("Location", "")]]
        for pk in sorted((ids.keys() - found) & set(_WORD.findall(text))):
            found.add(pk)
            queue += [_filled(route, pk) for route in every_route if re.search(f"/({ids[pk]})/<", route)]
    return read


def _filled(route, key):
    return _BLANK.sub("1", _BLANK.sub(str(key), route, count=1))


def _is_worth_reading(address, is_wanted, ids, visits):
    """Links to the starter clubs, their players and the turns of a replay are many, and all alike."""
    parts = urlsplit(address)
    try:
        route = resolve(parts.path).route
    except Resolver404:
        return False
    kind = route, next((part for part in parts.path.split("/") if part in ids), None)
    visits[kind] += bool(kind[1]) or not is_wanted
    return is_wanted or visits[kind] <= (1 if kind[1] else _MOST_OF_A_KIND)
