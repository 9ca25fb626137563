import re
from html import unescape
from io import BytesIO

from django_tasks_db.models import DBTaskResult
from PIL import Image

from rugby.sharing.tasks import draw_picture
from tests.support.tasks import run_tasks


def has_a_try(state):
    return max(state.score) >= 5


def preview_of(page):
    [address] = re.findall(r'<meta property="og:image" content="([^"]+)"', page.text)
    return unescape(address)


def drawings():
    return DBTaskResult.objects.filter(task_path=draw_picture.module_path)


def fetch(client, address):
    """No worker is running, so the first request only asks for the picture."""
    client.get(address)
    DBTaskResult.objects.exclude(pk__in=drawings()).delete()
    run_tasks()
    response = client.get(address)
    assert response.status_code == 200
    return response


def assert_is_a_preview(content):
    image = Image.open(BytesIO(content))
    assert (image.format, image.size) == ("PNG", (1200, 630))
    assert len(content) < 300_000  # or WhatsApp leaves it out
    assert len(image.getcolors(1200 * 630)) > 100
