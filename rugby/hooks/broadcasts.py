"""Who is told of each broadcast on the bus. They are called on the event loop, so they must not block."""

from rugby.api.serving import long_polling
from rugby.lobby import listings_socket, notices_socket
from rugby.matches.live import bus, challenge_socket, heartbeat, rooms
from rugby.matches.play.snapshot import Snapshot

SUBSCRIBERS: dict[str, list[bus.Subscriber]] = {
    "challenge": [challenge_socket.challenge_closed],
    "lobby": [lambda _: listings_socket.FEED.wake()],
    "match": [
        rooms.changed_elsewhere,
        lambda news: long_polling.topic_changed(news["match"], news["version"]),
    ],
    "said": [rooms.said],
    "signed-out": [heartbeat.signed_out],
    "started": [
        lambda _: notices_socket.FEED.wake(),
        lambda news: list(map(long_polling.topic_changed, news["managers"])),
    ],
}


def match_changed_here(snapshot: Snapshot) -> None:
    """This process has committed a change to a match."""
    long_polling.topic_changed(snapshot.match.pk, snapshot.version)
