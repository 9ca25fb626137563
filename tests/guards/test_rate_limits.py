from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.utils import timezone

from rugby.guards.models import Usage
from rugby.guards.rate_limits import RateLimit, TokenBucket, forget_expired

THREE = RateLimit("tries", 3, timedelta(hours=1))


def test_a_bucket_allows_a_burst_and_then_its_rate_and_can_go_into_debt():
    now = 100.0
    bucket = TokenBucket(3, seconds=5, clock=lambda: now)
    assert [bucket.spend() for _ in range(4)] == [True, True, True, False]
    now += 7
    assert [bucket.spend(), bucket.spend(), bucket.seconds_to_wait()] == [True, False, 3]
    bucket.charge(2)
    assert bucket.seconds_to_wait() == 13
    bucket.charge(-10)
    assert bucket.used == 0
    now += 1000
    assert [bucket.spend() for _ in range(4)] == [True, True, True, False]


def test_a_limit_is_for_one_visitor_and_one_kind_of_thing(db):
    assert [THREE.allows("ann") for _ in range(5)] == [True, True, True, False, False]
    assert THREE.allows("bo")
    assert RateLimit("drop goals", 3, timedelta(hours=1)).allows("ann")


def test_the_count_starts_again_after_its_period(db):
    for _ in range(4):
        THREE.allows("ann")
    Usage.objects.update(expires_at=timezone.now())
    assert [THREE.allows("ann") for _ in range(4)] == [True, True, True, False]


def test_only_expired_counts_are_forgotten(db):
    THREE.allows("bo")
    Usage.objects.update(expires_at=timezone.now())
    THREE.allows("ann")
    assert (forget_expired(), Usage.objects.count()) == (1, 1)


def test_racing_connections_to_postgres_lose_no_count(postgres_db):
    limit = RateLimit("racing", 100, timedelta(hours=1))
    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(limit.allows, ["ann"] * 200)) == 100
