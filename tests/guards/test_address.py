import pytest
from hypothesis import given
from hypothesis import strategies as st

from rugby.guards.address import client_address

# All from the ranges kept for documentation. Nothing is sent to them.
VISITOR, FORGED, PROXY = "192.0.2.7", "198.51.100.1", "203.0.113.9"


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "expected"),
    [
        (0, VISITOR, FORGED, VISITOR),
        (1, PROXY, VISITOR, VISITOR),
        (1, PROXY, f"{FORGED}, {VISITOR}", VISITOR),
        (2, PROXY, f"{FORGED}, {VISITOR}, {PROXY}", VISITOR),
        (1, VISITOR, "", VISITOR),
        (1, PROXY, "not an address", PROXY),
        (0, f"::ffff:{VISITOR}", "", VISITOR),
        (0, "2001:db8:1:2:3:4:5:6", "", "2001:db8:1:2::"),
    ],
)
def test_only_what_the_proxies_added_is_believed(proxies, peer, forwarded, expected, rf, settings):
    settings.PROXY_COUNT = proxies
    request = rf.get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})
    scope = {"client": (peer, 1234), "headers": [(b"x-forwarded-for", forwarded.encode())]}
    assert client_address(request) == client_address(scope) == expected


@given(forged=st.binary())
def test_nothing_that_a_visitor_sends_changes_their_address(forged, settings):
    settings.PROXY_COUNT = 1
    headers = [(b"x-forwarded-for", forged), (b"x-forwarded-for", VISITOR.encode())]
    assert client_address({"client": (PROXY, 1234), "headers": headers}) == VISITOR
