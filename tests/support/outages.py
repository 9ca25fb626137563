"""For browser tests in which a page loses its server."""


def forgive_the_outage(page):
    """Chromium reports each failed handshake and request on its console, which would fail the test."""
    page.errors[:] = [error for error in page.errors if "WebSocket" not in error and "net::ERR_" not in error]
