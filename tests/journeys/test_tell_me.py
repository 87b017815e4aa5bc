"""“Tell me when I'm called”, on the open page and by Web Push."""

import json

import pytest
from playwright.sync_api import expect

from tests.clients import Event, LiveApi
from tests.push.push_service import PushService, make_certificate
from tests.servers import Installation, eventually, free_port

ASK = "Tell me when I’m called"
NARROW = {"viewport": {"width": 320, "height": 640}}
NOTES = 6
# The real sound and buzz go ahead, and are counted.
COUNTING = """
    window.counts = [0, 0];
    for (const [index, [holder, name]] of [
        [OscillatorNode.prototype, "start"], [Navigator.prototype, "vibrate"],
    ].entries()) {
        const real = holder[name];
        holder[name] = function (...given) {
            counts[index] += 1;
            return real.apply(this, given);
        };
    }
"""
HIDE = "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
IPHONE = """
    navigator.standalone = false;
    delete Navigator.prototype.vibrate;
    delete window.PushManager;
"""
# A browser's own push service is on the internet, so the mock's subscription stands in.
SUBSCRIBING = """
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        window.serverKey = applicationServerKey;
        return { toJSON: () => (%s) };
    };
"""
SHOWN = """async () => {
    const shown = await (await navigator.serviceWorker.getRegistration()).getNotifications();
    return shown.map(({ title, body, renotify }) => [title, body, renotify]);
}"""


class SecureSite:
    """Browsers treat 127.0.0.1 as they do HTTPS."""

    def __init__(self, site, token, service):
        self.url, self.api, self.service = site.url, LiveApi(site.url, token), service


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("secure"), free_port()
    certificate = make_certificate(folder / "certificate")
    installation = Installation(
        folder / "data",
        SCOREKEEPER_URL=f"http://127.0.0.1:{port}",
        SCOREKEEPER_PUSH_ALLOW_PRIVATE="1",
        SSL_CERT_FILE=str(certificate),
    )
    _, token = installation.create_club()
    with installation.site(port=port) as site, PushService(certificate) as service:
        yield SecureSite(site, token, service)
        assert "Traceback" not in site.output, site.output


def test_the_open_page_chimes_once_for_each_call(hall, new_phone):
    api = LiveApi(hall.site.url, hall.installation.create_club()[1])
    event, phone = Event(api, 8, "round_robin"), new_phone(**NARROW)
    phone.context.add_init_script(COUNTING)
    phone.go(f"/t/{event.id}/me/")
    usual = phone.page.title()
    phone.tap("T1")
    phone.sees(", now")
    phone.screenshot("tell-me-off", whole=True)
    phone.double_tap(ASK)
    phone.sees("This page will chime and vibrate.", "Keep this page open and the screen on")
    phone.screenshot("tell-me-on", whole=True)

    phone.reload()
    phone.sees("Listening for your call")
    phone.touch(phone.element("h1"))
    phone.sees("This page will chime")
    assert (phone.evaluate("counts"), phone.page.title()) == ([0, 0], usual)

    phone.evaluate(HIDE)
    event.play_sitting()
    phone.sees("won 1, lost 0")
    headline = phone.element(".place.called h2").inner_text()
    expect(phone.page).to_have_title(f"🔔 {headline}")
    # News that is no call.
    event.do("entries/{T1}/", {"name": "Aces"}, "PATCH")
    phone.sees("Aces")
    assert phone.evaluate("counts") == [NOTES, 1]

    phone.evaluate("delete document.hidden, document.dispatchEvent(new Event('visibilitychange'))")
    phone.tap("Switch off")
    event.play_sitting()
    phone.sees("won 2, lost 0", ASK)
    assert (phone.evaluate("counts"), phone.page.title()) == ([NOTES, 1], usual)


def test_an_entrys_link_gets_a_notification_that_opens_it(secure, new_phone):
    name = "The Uncommonly Long-Named Spades Society of the East Side"
    event = Event(secure.api, [{"name": name}, {"name": "T2"}], start=False, private=True)
    link = event.do(f"entries/{event.ids[name]}/link/", {})["url"]
    key = secure.api.get("push-key/")["public_key"]
    phone, subscriber = new_phone(**NARROW), secure.service.new_phone(key)
    phone.context.grant_permissions(["notifications"], origin=secure.url)
    phone.context.add_init_script(COUNTING + SUBSCRIBING % json.dumps(subscriber.subscription))
    devtools, registrations = phone.context.new_cdp_session(phone.page), {}
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.update(
            {each["scopeURL"]: each["registrationId"] for each in news["registrations"]}
        ),
    )
    devtools.send("ServiceWorker.enable")
    phone.go(link)
    phone.tap(ASK)
    phone.sees("You will get a notification too")
    assert phone.evaluate("serverKey") == key

    event.do("start/")
    expect(phone.page).to_have_title("🔔 Table 1, now")
    phone.sees("Your match is on")
    phone.screenshot("tell-me-link", whole=True)
    (message,) = eventually(lambda: subscriber.messages)
    push = {"origin": secure.url, "registrationId": registrations[link]}
    # The second is a repeat, which takes the first one's place in silence.
    for buzzes in (True, False):
        devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message)})
        expected = [["Table 1, now", f"{name} v T2\nTest night", buzzes]]
        eventually(lambda expected=expected: phone.evaluate(SHOWN) == expected, 10)

    # No script can tap a notification, and a browser opens a window only for a real tap.
    (worker,) = (each for each in phone.context.service_workers if "push" in each.url)
    tap = """async () => {
        const [notification] = await registration.getNotifications();
        return new Promise((resolve) => {
            WindowClient.prototype.focus = function () { resolve(["focus", this.url]); };
            clients.openWindow = (url) => resolve(["open", url]);
            const event = Object.assign(new Event("notificationclick"), { waitUntil() {} });
            dispatchEvent(Object.assign(event, { notification: notification ?? { close() {} } }));
        });
    }"""
    assert worker.evaluate(tap) == ["focus", link]
    phone.go(secure.url)
    assert worker.evaluate(tap) == ["open", link]

    phone.go(link)
    phone.sees("You will get a notification too")
    with phone.page.expect_response(lambda answer: answer.request.method == "DELETE") as answer:
        phone.tap("Switch off")
    assert answer.value.status == 204
    scope = "async () => (await navigator.serviceWorker.getRegistration())?.scope"
    eventually(lambda: phone.evaluate(scope) == f"{secure.url}/", 10)


def test_a_phone_without_notifications_is_told_why(secure, new_phone):
    page = f"{secure.url}/t/{Event(secure.api, 2).id}/me/"
    blocked, iphone = new_phone(), new_phone(**NARROW)
    blocked.context.grant_permissions([], origin=secure.url)
    iphone.context.add_init_script(IPHONE)
    for phone in (blocked, iphone):
        phone.go(page)
        phone.tap("T1", ASK)
    blocked.sees("Notifications are not allowed for this site", "Keep this page open")
    iphone.sees("iPhones do not vibrate", "Add to Home Screen")
    iphone.screenshot("tell-me-iphone", whole=True)
    # So that the Home Screen's icon opens this page.
    manifest = "async () => (await fetch(document.querySelector('[rel=manifest]').href)).json()"
    assert "start_url" not in iphone.evaluate(manifest)
