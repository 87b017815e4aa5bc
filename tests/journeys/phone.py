"""A browser at phone size, driven by what a person would see on it."""

import os
from pathlib import Path

from playwright.sync_api import Error, expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
PASSWORD = "thirteen tricks"
# A page covers the spot of the last tap for a moment when something else slides under it.
UNTIL_UNCOVERED = """async (control) => {
    const covered = () => {
        const cover = document.getElementById("tap-cover")?.getBoundingClientRect();
        const { x, y, width, height } = control.getBoundingClientRect();
        const away = cover && [cover.x + cover.width / 2 - x - width / 2,
                               cover.y + cover.height / 2 - y - height / 2];
        return away && Math.hypot(...away) < cover.width;
    };
    while (covered()) await new Promise((resolve) => setTimeout(resolve, 20));
}"""

WAIT_MS = int(os.environ.get("WAIT", 20_000))

expect.set_options(timeout=WAIT_MS)


class Phone:
    def __init__(self, context, wifi=None):
        self.context, self.wifi, self.faults, self.taps = context, wifi, [], 0
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.set_default_timeout(WAIT_MS)
        self.page.on(
            "pageerror", lambda error: self.faults.append(f"{error.message} {error.stack}")
        )
        self.page.on("console", self._heard)

    def _heard(self, message):
        # Refused and dropped requests are what some journeys are about.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def go(self, url):
        try:
            self.page.goto(url)
        except Error as error:
            # A pad whose kept copy is outdated reloads itself, which cancels a visit just begun.
            if "ERR_ABORTED" not in error.message and "another navigation" not in error.message:
                raise
            self.page.goto(url)

    def reload(self):
        self.page.reload()

    def back(self):
        self.page.go_back()

    def replace_tab(self):
        self.page.close()
        self.open_tab()

    def evaluate(self, expression):
        return self.page.evaluate(expression)

    def element(self, selector, text="", nth=0):
        return self.page.locator(selector, has_text=text or None).nth(nth)

    def control(self, name, exact=True):
        dialog = self.page.locator("dialog[open]")
        within = dialog if dialog.count() else self.page
        found = within.get_by_role("button", name=name, exact=exact)
        return found.or_(within.get_by_role("link", name=name, exact=exact)).first

    def tap(self, *names, exact=True):
        for name in names:
            self.touch(self.control(str(name), exact))

    def touch(self, control):
        """One tap, by somebody who has seen what they are tapping."""
        control.evaluate(UNTIL_UNCOVERED)
        control.click()
        # A form is sent by script, and the tap is over once it has been answered.
        expect(self.page.locator("form[data-sending]")).to_have_count(0)
        self.taps += 1

    def double_tap(self, control):
        """Two taps on one spot, whatever is there by the second. Takes a name or a locator."""
        control = self.control(control) if isinstance(control, str) else control
        control.evaluate(UNTIL_UNCOVERED)
        control.dblclick()

    def unfold(self, summary):
        self.touch(self.element("summary", summary))

    def field(self, label):
        return self.page.get_by_label(label, exact=True).locator("visible=true")

    def type(self, values):
        # A page's scripts may still have fields of the same name to hide.
        self.page.wait_for_load_state("domcontentloaded")
        for label, value in values.items():
            self.field(label).first.fill(str(value))

    def fill(self, selector, value):
        self.page.locator(selector).fill(str(value))

    def value_of(self, label):
        return self.field(label).input_value()

    def choose(self, label, option):
        self.field(label).select_option(label=option)

    def sees(self, *texts):
        for text in texts:
            expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def does_not_see(self, text):
        expect(self.page.get_by_text(text).locator("visible=true")).to_have_count(0)

    def shows(self, selector, texts):
        expect(self.page.locator(selector)).to_have_text([str(text) for text in texts])

    def screenshot(self, name, whole=False):
        """Only when SCREENSHOTS names a folder to keep them in."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", full_page=whole)

    def join(self, link, name, email):
        self.go(link)
        self.type({"Your name": name, "Email": email, "Password": PASSWORD})
        self.tap("Make my account")
        self.does_not_see("Make my account")

    # The pad.

    def start_game(self, rules=None, named=False, **settings):
        self.go("/new/")
        if rules:
            self.choose("Rules", rules)
        if settings:
            self.unfold("House rules")
            self.type(settings)
        if named:
            seats = {"player_0": "Ann", "player_1": "Bo", "partner_0": "Cy", "partner_1": "Di"}
            for name, player in seats.items():
                self.fill(f"[name={name}]", player)
        self.tap("Start the game")
        self.sees("Hand 1")

    def hand_over_to(self, other):
        """Lets `other` score this phone's game too."""
        game = self.game_id
        self.go(f"/g/{game}/share/")
        self.unfold("To score on another phone")
        other.go(self.value_of("Link to score"))
        self.go(f"/g/{game}/")
        assert other.game_id == game
        return other

    def press(self, name):
        """One of the two buttons under the keypad."""
        self.tap(name)

    def key(self, value):
        return self.page.locator(".keypad").get_by_role("button", name=str(value), exact=True)

    def keys(self, *values):
        for value in values:
            self.touch(self.key(value))

    def bid(self, *bids):
        self.keys(*bids)
        self.press("Play the hand")

    def take(self, *tricks):
        """All but the last count, which fills itself in."""
        self.keys(*tricks)
        self.press("Score the hand")

    def hand(self, bids, tricks):
        self.bid(*bids)
        self.take(*tricks)

    def totals_are(self, *totals):
        self.shows(".total-score", [str(total).replace("-", "−") for total in totals])

    def is_saved(self):
        self.shows("#sent", ["Saved"])

    @property
    def game_id(self):
        self.page.wait_for_url("**/g/*/")
        return self.page.url.split("/")[-2]

    def final_score(self, first, second):
        for side, total in enumerate((first, second)):
            self.page.locator(f"[name=score_{side}]").fill(str(abs(total)))
            if total < 0:
                self.page.get_by_label("Change the sign").nth(side).click()
        self.tap("Check the result")

    # Running an event.

    def plain_night(self):
        self.tap("New tournament")
        self.tap("A plain night", exact=False)

    def set_up_tournament(self, name, offer, names, count, tables, individuals=False):
        self.plain_night()
        self.type({"Name": name, "About how many": count, "Tables": tables})
        if individuals:
            self.choose("Who enters", "Single players, with changing partners")
        # The offers are redrawn a moment after the last change.
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        self.page.locator(f'[name=offer][value="{offer}"]').check()
        self.screenshot(f"new-{offer.split()[0].lower()}", whole=True)
        self.tap("Next: add the entries")
        self.type({"Paste the names, one entry a line": "\n".join(names)})
        self.tap("Check the list")

    @property
    def tournament_id(self):
        self.page.wait_for_url("**/t/**")
        return self.page.url.split("/t/")[1][:16]

    def table_links(self, tournament):
        """What the printed cards hold."""
        self.go(f"/t/{tournament}/print/cards/")
        return self.page.locator(".table-card small").all_inner_texts()
