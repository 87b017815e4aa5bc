"""A phone in WebKit or Firefox, which Playwright cannot drive as Debian builds them."""

import json
import os
import re
import time
from pathlib import Path
from urllib.parse import urljoin

from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select

from tests.journeys.phone import WAIT_MS, Phone
from tests.oldest_phone import MISSING_MEMBERS, without_enhancements

# Run before each of the scripts below.
HELPERS = """
const words = (text) => text.replace(/\\s+/g, " ").trim();
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const isShown = (each) => each.getClientRects().length > 0
    && !each.closest("details:not([open]) > :not(summary)");
const nameOf = (each) => words(each.getAttribute("aria-label") ?? each.innerText);
const labelsOf = (each) => [each.getAttribute("aria-label") ?? "",
    ...[...each.labels ?? []].map((label) => label.textContent)].map(words);
"""
CONTROL = """const [name, exact] = arguments;
return all("a, button", document.querySelector("dialog[open]") ?? document).filter(isShown)
    .find((each) => exact ? nameOf(each) === name : nameOf(each).includes(name));"""
WITH_TEXT = """const [selector, text] = arguments;
return all(selector).filter((each) => isShown(each) && words(each.innerText).includes(text));"""
FIELD = """return all("input, select, textarea")
    .find((each) => isShown(each) && labelsOf(each).includes(arguments[0]));"""
IS_READY_FOR_A_TAP = """const [control] = arguments;
control.scrollIntoView({ block: "center" });
const { x, y, width, height } = control.getBoundingClientRect();
return document.readyState === "complete" && !control.disabled
    && control.contains(document.elementFromPoint(x + width / 2, y + height / 2));"""
TAP_AT_ONCE = """const { x, y, width, height } = arguments[0].getBoundingClientRect();
const spot = { clientX: x + width / 2, clientY: y + height / 2 };
return document.elementFromPoint(spot.clientX, spot.clientY)?.closest("button") === arguments[0]
    && arguments[0].dispatchEvent(new MouseEvent("click", { ...spot, bubbles: true, detail: 1 }));
"""
NOTE_FAULTS = """for (const kind of ["error", "unhandledrejection"])
    addEventListener(kind, (event) => (localStorage.faults =
        `${localStorage.faults ?? ""}${event.message ?? event.reason}\\n`));
"""
REMOVE_MEMBERS = f"""for (const [path, names] of Object.entries({json.dumps(MISSING_MEMBERS)}))
    for (const name of names) delete path.split(".").reduce((o, step) => o[step], window)[name];
"""
# Every page runs this one first.
FIRST_SCRIPT = "/old-browser.js"


def noting_faults(path, body):
    return NOTE_FAULTS.encode() + body if path.endswith(FIRST_SCRIPT) else body


def as_on_ios_15(path, body):
    """Takes away what iOS 15.0 lacks."""
    if path.endswith(".css"):
        return without_enhancements(body.decode()).encode()
    return noting_faults(path, REMOVE_MEMBERS.encode() * path.endswith(FIRST_SCRIPT) + body)


def until(look, wanted=bool):
    """What `look()` gives once it is `wanted`. The page may be redrawn or replaced meanwhile."""
    deadline = time.monotonic() + WAIT_MS / 1000
    while True:
        try:
            if wanted(found := look()):
                return found
        except WebDriverException as error:
            found = error.msg
        assert time.monotonic() < deadline, f"Still {found!r}"
        time.sleep(0.04)


class DrivenPhone(Phone):
    """Has no `page` or `context`, so a journey for every engine keeps to the phone's own verbs."""

    def __init__(self, driver, wifi, base_url, engine):
        self.driver, self.wifi, self.base_url, self.engine = driver, wifi, base_url, engine
        self.faults, self.taps = [], 0

    def switch_off(self):
        """Leaves the browser as new for the next journey, since starting one is slow."""
        self.wifi.restore()
        self.go("/service-worker.js")
        self.faults += self.evaluate("localStorage.faults ?? ''").splitlines()
        self.evaluate("[localStorage.clear(), sessionStorage.clear()]")
        self.driver.delete_all_cookies()

    def run(self, script, *arguments):
        return self.driver.execute_script(HELPERS + script, *arguments)

    def evaluate(self, expression):
        return self.run(f"return {expression}")

    @property
    def url(self):
        return self.driver.current_url

    def go(self, url):
        self.driver.get(urljoin(self.base_url, url))

    def reload(self):
        # Firefox's driver would refresh past the cache, which no phone's button does.
        self.run("window.isOld = true; setTimeout(() => location.reload())")
        until(lambda: self.evaluate("!window.isOld && document.readyState !== 'loading'"))

    def back(self):
        self.driver.back()

    def replace_tab(self):
        old = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        new = self.driver.current_window_handle
        self.driver.switch_to.window(old)
        self.driver.close()
        self.driver.switch_to.window(new)

    def control(self, name, exact=True):
        return lambda: self.run(CONTROL, name, exact)

    def element(self, selector, text="", nth=0):
        return lambda: (self.run(WITH_TEXT, selector, text)[nth:] or [None])[0]

    def key(self, value):
        find = 'return all(".keypad button").find((each) => nameOf(each) === arguments[0])'
        return lambda: self.run(find, str(value))

    def keys(self, *values):
        """In one step, as a touch is: a save's answer may redraw a key under a mouse's press."""
        for key in map(self.key, values):
            until(lambda key=key: self._is_ready(found := key()) and self.run(TAP_AT_ONCE, found))
            self.taps += 1

    def touch(self, control):
        self._once_ready(control, lambda element: element.click())
        until(lambda: self.evaluate("!document.querySelector('form[data-sending]')"))
        self.taps += 1

    def double_tap(self, name):
        twice = ActionChains(self.driver, duration=0).double_click
        self._once_ready(self.control(name), lambda element: twice(element).perform())

    def _is_ready(self, element):
        return element and self.run(IS_READY_FOR_A_TAP, element)

    def _once_ready(self, find, act):
        def attempt():
            if not self._is_ready(element := find()):
                return False
            act(element)
            return True

        until(attempt)

    def field(self, label):
        return until(lambda: self.run(FIELD, label))

    def value_of(self, label):
        return self.field(label).get_property("value")

    def type(self, values):
        for label, value in values.items():
            self._type(self.field(label), value)

    def fill(self, selector, value):
        self._type(until(self.element(selector)), value)

    def _type(self, field, value):
        # WebKit's driver types only what is on an American keyboard.
        script = """const [field, text] = arguments; field.focus(); field.select();
            document.execCommand(text ? "insertText" : "delete", false, text);"""
        self.run(script, field, str(value))

    def choose(self, label, option):
        Select(self.field(label)).select_by_visible_text(option)

    def _text(self):
        if (text := self.evaluate("words(document.body.innerText).toLowerCase()")) is None:
            raise WebDriverException("The page was replaced while it was being read.")
        return text

    def sees(self, *texts):
        until(self._text, lambda page: all(text.lower() in page for text in texts))

    def does_not_see(self, text):
        until(self._text, lambda page: text.lower() not in page)

    def shows(self, selector, texts):
        script = "return all(arguments[0]).map((each) => words(each.textContent))"
        wanted = [str(text) for text in texts]
        until(lambda: self.run(script, selector), lambda found: found == wanted)

    def screenshot(self, name, whole=False):
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder) / f"{name}-{self.engine}.png")

    @property
    def game_id(self):
        return until(lambda: re.search(r"/g/(\w+)/$", self.url))[1]
