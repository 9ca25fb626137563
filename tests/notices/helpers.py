from rugby.lobby import notices_socket
from tests.accounts.helpers import browser_of
from tests.support.tasks import run_tasks


def told(manager):
    """What the manager's pages show, apart from prompts."""
    return [str(notice) for notice in notices_socket.stored({manager.pk})]


def prompted(manager):
    return [str(notice) for notice in notices_socket.read({manager.pk})[manager.pk] if not notice.pk]


def subscribed(service, manager, name=None):
    """A browser of the manager's that has turned notifications on."""
    browser = browser_of(manager)
    subscription = service.subscription(name or manager.username)
    assert browser.post("/this-device/subscribe/", subscription).status_code == 204
    return browser


def pushed(service):
    run_tasks()
    return service.take()
