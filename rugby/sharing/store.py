"""Keeps the pictures that have been drawn. They are in the database so that every process has them."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Sum

from rugby.accounts.models import Manager
from rugby.matches.models.packing import FormatError
from rugby.sharing import limits
from rugby.sharing.models import StoredPicture
from rugby.sharing.subjects import Subject, Version

_ALL = StoredPicture.objects.only("key")


def find(subject: Subject, version: Version) -> bytes | None:
    stored = StoredPicture.objects.filter(pk=subject.key, digest=version.digest).first()
    return bytes(stored.content) if stored else None


def digests_of(keys: Collection[str]) -> dict[str, str]:
    """By key, the digest of each of these subjects that has a stored picture."""
    return dict(StoredPicture.objects.filter(pk__in=keys).values_list("key", "digest"))


@transaction.atomic
def save(subject: Subject, version: Version, content: bytes) -> None:
    """It takes the place of the subject's earlier picture, and of the oldest others if there is no room."""
    fields = {"digest": version.digest, "size": len(content), "content": content}
    _ALL.filter(pk=subject.key).delete()
    stored, _ = StoredPicture.objects.get_or_create(fields, key=subject.key)
    stored.managers.set(version.manager_ids)
    excess = StoredPicture.objects.aggregate(total=Sum("size"))["total"] - limits.STORED_BYTES
    while excess > 0:
        oldest = StoredPicture.objects.only("size").earliest("drawn_at")
        excess -= oldest.size
        oldest.delete()


def forget_manager(manager: Manager) -> None:
    _ALL.filter(managers=manager).delete()


def forget_all() -> None:
    _ALL.all().delete()


def forget_outdated(after: str, count: int) -> str | None:
    """Delete the pictures of whatever has since changed or gone, such as a club that has been renamed.

    It looks at the `count` that follow a key, and returns the last one's key if there may be more.
    """
    batch = list(
        StoredPicture.objects.filter(pk__gt=after).order_by("pk").values_list("key", "digest")[:count]
    )
    for key, digest in batch:
        try:
            version = Subject.from_key(key).version()
        except FormatError:
            version = None
        if version is None or version.digest != digest:
            _ALL.filter(pk=key, digest=digest).delete()
    return batch[-1][0] if len(batch) == count else None
