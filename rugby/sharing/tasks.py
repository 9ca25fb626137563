"""The worker's part: drawing a picture, and clearing out those that are out of date."""

from django.db import transaction
from django_tasks import task

from rugby.sharing import store
from rugby.sharing.models import StoredPicture
from rugby.sharing.subjects import Subject

CHECKED_AT_A_TIME = 40


@task(priority=20)  # A request is waiting for it.
def draw_picture(key: str) -> None:
    # The libraries that draw are slow to import, and no process that serves matches needs them.
    from rugby.sharing.drawing.draw_subject import draw

    subject = Subject.from_key(key)
    # A name may be removed, or a try scored, while the picture is being drawn. It is then drawn again.
    while (version := subject.version()) and store.find(subject, version) is None:
        content = draw(subject)
        with transaction.atomic():
            if subject.version() == version:
                return store.save(subject, version, content)
    return None


@task
def forget_outdated_pictures(after: str = "") -> None:
    if last := store.forget_outdated(after, CHECKED_AT_A_TIME):
        forget_outdated_pictures.enqueue(last)


def tidy() -> None:
    if StoredPicture.objects.exists():
        forget_outdated_pictures.enqueue()
