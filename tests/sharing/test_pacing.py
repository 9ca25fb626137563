import asyncio

from rugby.sharing import limits
from rugby.sharing.pacing import PacePictures


async def test_pictures_wait_their_turn_and_a_page_does_not():
    started = []

    async def application(scope, receive, send):
        started.append(scope["path"])

    paced = PacePictures(application)
    pictures = ["/matches/a/picture.png", "/matches/b/picture.png", "/matches/a/tries/1/clip.gif"]
    await asyncio.gather(*(paced({"type": "http", "path": path}, None, None) for path in [*pictures, "/"]))
    assert started == ["/", *pictures]


async def test_an_address_past_its_limit_is_refused_without_joining_the_queue(monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_BURST", 2)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0.001)
    answers = []

    async def application(scope, receive, send):
        answers.append((scope["client"][0], scope["path"]))

    async def send(message):
        if message["type"] == "http.response.start":
            answers.append((message["status"], b"Retry-After" in dict(message["headers"])))

    paced, picture = PacePictures(application), "/matches/a/picture.png"
    greedy, other = ("127.0.0.2", picture), ("127.0.0.3", picture)
    requests = [greedy, greedy, greedy, ("127.0.0.2", "/"), other]
    await asyncio.gather(
        *(
            paced({"type": "http", "client": (address, 1), "path": path}, None, send)
            for address, path in requests
        )
    )
    assert answers == [(429, True), ("127.0.0.2", "/"), greedy, greedy, other]
