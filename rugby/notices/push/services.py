"""Posting one encrypted message to a browser maker's push service.

A browser names the address, so a visitor could name any. Only those of the known services are ever called.
"""

import re
from dataclasses import dataclass

from rugby.notices.models import Device
from rugby.notices.push import keys

# The whole address is matched, so that nothing rests on how a parser would split an odd one.
KNOWN_ENDPOINT = re.compile(
    r"""https://(
        fcm\.googleapis\.com | android\.googleapis\.com | jmt17\.google\.com
        | updates\.push\.services\.mozilla\.com
        | ([a-z0-9-]{1,63}\.)+(notify\.windows\.com | push\.apple\.com)
    )(:443)?/[!-~]*""",
    re.VERBOSE,
)
TIMEOUT_SECONDS = 5  # to connect, and again for the answer


@dataclass(frozen=True)
class Answer:
    status: int | None  # None if there was no answer
    retry_after: int = 0  # in seconds


def is_known(endpoint: str) -> bool:
    return bool(KNOWN_ENDPOINT.fullmatch(endpoint))


def post(device: Device, content: dict[str, str], keep_seconds: int) -> Answer:
    """The service keeps the message for that long if the device is off."""
    # These are slow to import, and only the worker sends.
    import requests
    from webpush import WebPush, WebPushSubscription

    if not is_known(device.endpoint):
        raise ValueError(f"{device} is at no known push service.")
    subscription = WebPushSubscription.model_validate(
        {"endpoint": device.endpoint, "keys": {"p256dh": device.p256dh, "auth": device.auth}}
    )
    message = WebPush(*keys.pem_pair(), keys.contact(), ttl=keep_seconds).get(content, subscription)
    headers = {name: str(value) for name, value in message.headers.items()}
    try:
        # With `stream` the body is never read, however long or slow it is.
        with requests.post(
            device.endpoint,
            message.encrypted,
            headers=headers | {"content-type": "application/octet-stream", "urgency": "high"},
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
            stream=True,
        ) as response:
            wait = response.headers.get("Retry-After", "")
            return Answer(response.status_code, int(wait) if re.fullmatch("[0-9]{1,6}", wait) else 0)
    except requests.RequestException:  # Its message holds the endpoint, which no log may.
        return Answer(None)
