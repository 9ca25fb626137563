import asyncio

from rugby.sharing.pacing import PacePictures


async def test_pictures_wait_their_turn_and_a_page_does_not():
    started = []

    async def application(scope, receive, send):
        started.append(scope["path"])

    paced = PacePictures(application)
    pictures = ["/matches/a/picture.png", "/matches/b/picture.png", "/matches/a/tries/1/clip.gif"]
    await asyncio.gather(*(paced({"type": "http", "path": path}, None, None) for path in [*pictures, "/"]))
    assert started == ["/", *pictures]
