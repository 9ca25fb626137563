"""Installing the game, its offline page, and turning notifications on."""

import io
import json

from PIL import Image
from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.lobby import notices_socket
from rugby.notices.models import Device
from tests.accounts.helpers import browser_of
from tests.support.browsers import LAN_HOST, PHONE
from tests.support.programs import wait_until
from tests.test_accessibility import faults

STORED = """async () => {
    const names = await caches.keys();
    const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return stored.flat().map(({ url }) => new URL(url).pathname).sort();
}"""
# A real subscription would call the browser maker's push service.
SUBSCRIBE = """
    window.asked = 0;
    Object.defineProperty(Notification, "permission", { value: "default" });
    Notification.requestPermission = async () => (window.asked++, "granted");
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
"""
# A headless browser has nowhere to show a notification.
RECORD_NOTIFICATIONS = """() => {
    Object.assign(self, { shown: [], opened: [] });
    self.registration.showNotification = async (title, options) => self.shown.push(options);
    self.clients.openWindow = async (url) => self.opened.push(url);
}"""
HIDE = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_the_manifest_names_icons_of_the_sizes_that_it_says(client, db):
    assert '<link rel="manifest" href="/manifest.webmanifest">' in client.get("/").text
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"] if icon["purpose"] == "any"}
    for icon in manifest["icons"]:
        picture = Image.open(io.BytesIO(client.get(icon["src"]).content)).convert("RGBA")
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert (picture.getpixel((0, 0))[3] == 255) == (icon["purpose"] == "maskable")


def test_what_is_stored_is_the_same_for_everyone_and_changes_with_an_upgrade(client, admin_user, settings):
    for path in "/offline/", "/service-worker.js":
        answer = browser_of(admin_user).get(path)
        assert (answer.content, answer["Cache-Control"]) == (client.get(path).content, "no-cache")
    settings.STATIC_URL = "/upgraded/"
    versions = [text.split('"version": ')[1][:18] for text in (answer.text, client.get(path).text)]
    assert versions[0] != versions[1]


def test_offline_there_is_a_plain_page_and_nothing_else_is_stored(
    migrated_server, use_database_of, open_page
):
    use_database_of(server := migrated_server().start())
    page = open_page(server, Manager.objects.create_user("Ann"), service_workers="allow")
    page.goto("/offline/")
    page.evaluate("caches.open('an older version').then((cache) => cache.add('/static/site/site.js'))")
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert page.goto("/accounts/").from_service_worker
    assert page.evaluate(STORED) == ["/offline/", "/static/site/offline.css"]

    page.goto("/offline/")  # It has no socket that would complain in the console.
    server.stop()
    page.goto("/accounts/")
    expect(page.get_by_role("heading")).to_have_text("The game can’t be reached")
    expect(page.locator("body")).to_have_css("background-color", "rgb(11, 21, 38)")
    assert ("Ann" in page.content(), faults(page)) == (False, [])
    server.start()
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("heading", name="Ann")).to_be_visible()


def test_the_service_worker_shows_a_push_message_and_opens_its_page(new_page, server):
    page = new_page(service_workers="allow")
    with page.context.expect_event("serviceworker") as started:
        page.goto("/rules/")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    worker, browser, registrations = started.value, page.context.new_cdp_session(page), []
    worker.evaluate(RECORD_NOTIFICATIONS)
    browser.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    browser.send("ServiceWorker.enable")
    wait_until(lambda: page.title() and registrations)
    content = json.dumps({"body": "<b>Bo</b> challenges you.", "url": "/lobby/", "tag": "notice-1"})
    to = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
    browser.send("ServiceWorker.deliverPushMessage", to | {"data": content})
    [shown] = wait_until(lambda: worker.evaluate("self.shown"))
    assert (shown["body"], shown["tag"]) == ("<b>Bo</b> challenges you.", "notice-1")
    assert worker.evaluate("(path) => openPage(path).then(() => self.opened)", shown["data"]) == [
        f"{server.url}/lobby/"
    ]


def test_notifications_are_offered_to_a_manager_who_is_about_to_wait(
    migrated_server, use_database_of, open_page, push_service
):
    # With no worker, so nothing is ever sent to the address that is stored.
    use_database_of(server := migrated_server(worker=False).start())
    subscription = push_service.subscription("phone")
    endpoint = "https://fcm.googleapis.com/fcm/send/invented"
    page = open_page(server, service_workers="allow", **PHONE)
    page.add_init_script(
        SUBSCRIBE % json.dumps({"endpoint": endpoint, "keys": subscription | {"endpoint": endpoint}})
    )
    page.goto("/")
    page.get_by_role("button", name="Play a friend").click()
    offer = page.get_by_role("button", name="Notify me")
    expect(offer).to_be_visible()
    assert page.evaluate("window.asked") == 0
    offer.click()
    page.get_by_role("link", name="Choose which you get").click()
    page.get_by_label("Someone has played your game plan").uncheck()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Your choices are saved")).to_be_visible()
    device = Device.objects.get()
    assert (device.endpoint, device.auth, device.switched_off) == (endpoint, subscription["auth"], ["plan"])
    assert not faults(page)

    for hidden in False, True, False:
        page.evaluate(HIDE, hidden)
        wait_until(lambda: notices_socket.in_view(device.manager_id) != hidden)  # noqa: B023


def test_where_push_cannot_work_the_page_says_why(new_page, server):
    ann = Manager.objects.create_user("Ann")
    iphone = new_page(ann, **PHONE)
    iphone.add_init_script(
        "delete window.PushManager; delete window.Notification; navigator.standalone = false;"
    )
    iphone.goto("/this-device/")
    expect(iphone.get_by_text("For notifications on an iPhone")).to_be_visible()
    expect(iphone.get_by_role("button", name="Turn notifications on")).to_be_hidden()

    on_the_network = new_page(base_url=server.url.replace("127.0.0.1", LAN_HOST))
    on_the_network.goto("/")
    on_the_network.get_by_role("button", name="Play my game plan").click()
    expect(on_the_network.get_by_text("Notifications need HTTPS")).to_be_visible()
    assert not faults(on_the_network)
