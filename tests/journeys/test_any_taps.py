"""Two phones tap, double-tap, undo, redo, reload and lose the network at random.

After every step, each hand that was ever scored is on the server's sheet, or a phone shows it as
waiting or as discarded. A phone says "Saved" only when none of its own is waiting. The hands are
read from the screens and from the API, never from what the pad stores.
"""

import os
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.journeys.wifi import cut_off_from_the_api, lose_the_replies, stored_hands
from tests.servers import eventually

STEPS = 40
SEEDS = range(int(os.environ.get("PAD_SEEDS", 3)))

# Notes the slots whenever a tap that scores or corrects a hand gets through to its button.
WITNESS = """document.addEventListener("click", ({ target }) => {
    const note = (hand) => sessionStorage.setItem(
        "scored", JSON.stringify([...JSON.parse(sessionStorage.getItem("scored") ?? "[]"), hand]));
    const slots = (side, part) => [...document.querySelectorAll(`.slot.side-${side} ${part}`)]
        .map((each) => each.textContent.replace("bid ", "")).join(" + ");
    const inWords = (side) => `bid ${slots(side, ".slot-note")}, took ${slots(side, ".slot-value")}`
    const label = target.closest("button")?.textContent;
    if (["Score the hand", "Save correction"].includes(label))
        window.inSlots = [document.querySelector(".entry h2").textContent, inWords(0), inWords(1)];
    const corrects = document.querySelector("dialog h2")?.textContent.startsWith("Correct");
    if (label === "Score the hand") note(inSlots.join(" | "));
    if (label === "Yes, change it" && corrects) setTimeout(() =>
        document.body.innerText.includes("nothing was done") || note(inSlots.join(" | ")));
}, true)"""

SCREEN = """() => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const words = (title, parts) => [title, ...parts].map((each) => each.textContent).join(" | ");
    const kept = (within) => all(`${within} .kept-hand`)
        .map((each) => words(each.querySelector("h3"), all("p", each)));
    const unsent = all(".hands tbody tr").filter((row) => row.textContent.includes("not sent yet"));
    return {
        header: document.getElementById("sent").textContent,
        scored: JSON.parse(sessionStorage.getItem("scored") ?? "[]"),
        waiting: [
            ...unsent.map((row) => words(row.querySelector("button"), all("td > small", row))),
            ...all(".unsaved.fault").map((card) =>
                words(card.querySelector("h2"), all(".columns > :last-child p", card))),
            ...kept("#notices"),
        ],
        discarded: kept("#discarded"),
    };
}"""

# Brings one of the matching controls into view, and gives its middle.
AIM = """([selector, text, pick]) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const found = [...within.querySelectorAll(selector)]
        .filter((each) => !each.disabled && new RegExp(text).test(each.textContent));
    const control = found[Math.floor(pick * found.length)];
    if (!control) return null;
    control.closest("details")?.setAttribute("open", "");
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
UNCOVERED = """async () => {
    await new Promise(requestAnimationFrame);
    while (document.getElementById("tap-cover")) await new Promise((go) => setTimeout(go, 20));
}"""


def total(values):
    return sum(map(int, re.findall(r"\d+", str(values))))


def read(words):
    """A hand's number and each side's total bid and tricks. None if it has no tricks."""
    number = int(re.search(r"\d+", words)[0])
    sides = re.findall(r"bid ([^,|]+), took ([\d +]+)", words)
    totals = tuple(total(part) for side in sides for part in side)
    return (number, totals) if totals else None


def on_the_sheet(hall, game):
    hands = enumerate(stored_hands(hall, game), start=1)
    return {
        (number, tuple(total(part) for side in zip(bids, tricks, strict=True) for part in side))
        for number, (bids, tricks) in hands
        if tricks
    }


class Player:
    def __init__(self, hall, phone, random):
        self.hall, self.phone, self.page, self.random = hall, phone, phone.page, random
        phone.context.add_init_script(WITNESS)
        self.reload()

    def screen(self):
        shown = self.page.evaluate(SCREEN)
        lists = {name: set(map(read, shown[name])) - {None} for name in shown if name != "header"}
        return {**lists, "header": shown["header"]}

    def tap(self, selector, text="", doubles=0.2):
        aim = [selector, text, self.random.random()]
        spot = self.page.evaluate(AIM, aim)
        if spot and selector != ".key":
            self.page.evaluate(UNCOVERED)
            spot = self.page.evaluate(AIM, aim)
        if spot:
            self.page.mouse.click(*spot, click_count=1 + (self.random.random() < doubles))
        return bool(spot)

    def play_on(self):
        """Fills the empty slots, and presses the main button."""
        for _ in range(4):
            if "–" in self.page.locator(".slot-value").all_text_contents():
                self.tap(".key", "^[2-4]$", doubles=0.1)
        self.tap("[data-key=go]")
        self.answer()

    def play_a_hand(self):
        self.play_on()
        self.play_on()

    def answer(self):
        if self.page.locator("dialog[open]").count():
            self.tap("button", "^(Yes|No, go back|Correct this|Renege$|Table talk|Misdeal:)")

    def undo(self):
        for _ in range(self.random.choice([1, 1, 2, 5])):
            self.tap("[data-key=undo]")
            self.answer()

    def redo(self):
        self.tap("[data-key=redo]")

    def choose_on_a_card(self):
        self.tap(".unsaved button")

    def put_back(self):
        self.tap("#discarded button")

    def use_a_chip(self):
        self.tap(".chips button")
        self.answer()

    def correct(self):
        self.tap(".hand-number")
        if self.tap("button", "^Correct this"):
            self.tap(".key", "^[2-6]$")
            self.play_a_hand()

    def tap_anything(self):
        self.tap("main .entry button, dialog button")

    def reload(self):
        self.page.reload()
        expect(self.page.locator(".total")).to_have_count(2)

    def lose_the_network(self):
        cut_off_from_the_api(self.phone)

    def lose_replies(self):
        lose_the_replies(self.hall, self.phone)

    def reconnect(self):
        self.phone.context.unroute_all(behavior="wait")
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def close_dialogs(self):
        self.page.evaluate("document.querySelector('dialog[open]')?.close()")


ACTIONS = {
    Player.play_a_hand: 7,
    Player.play_on: 3,
    Player.undo: 4,
    Player.redo: 2,
    Player.choose_on_a_card: 3,
    Player.put_back: 1,
    Player.use_a_chip: 2,
    Player.correct: 1,
    Player.tap_anything: 1,
    Player.reload: 1,
    Player.lose_the_network: 2,
    Player.lose_replies: 1,
    Player.reconnect: 3,
}


def untruths(hall, game, players):
    screens = [player.screen() for player in players]
    # One phone may undo the other's hand and score it again, so either may be showing it.
    shown = (screen["discarded"] | screen["waiting"] for screen in screens)
    safe = on_the_sheet(hall, game).union(*shown)
    found = []
    for number, screen in enumerate(screens):
        if lost := screen["scored"] - safe:
            found.append(f"phone {number} lost {lost}")
        if screen["header"] == "Saved" and screen["waiting"]:
            found.append(f"phone {number} says Saved with {screen['waiting']} waiting")
    return found


def check(hall, game, players, story):
    # The three are not read at one instant, so a hand on its way between them can be missed once.
    for _ in range(3):
        if not (found := untruths(hall, game, players)):
            return
        players[0].page.wait_for_timeout(300)
    pytest.fail(f"{found}, showing {[player.screen() for player in players]} after {story}")


def catch_up(hall, game, player):
    """Waits until the phone has sent what it can, and shows the server's sheet."""

    def level():
        player.reconnect()
        rows = player.page.locator(".hands tbody tr").all_text_contents()
        sending = any("not sent yet" in row for row in rows)
        return not sending and len(rows) == len(stored_hands(hall, game))

    player.reconnect()
    player.reload()
    player.page.wait_for_load_state("networkidle")
    eventually(level, what="Catching up")


def settle_every_card(hall, game, player):
    """With nobody else scoring, each choice that a card offers brings "Saved" nearer."""
    catch_up(hall, game, player)
    for choice in ["^(Keep|Discard)", *["^Use"] * STEPS]:
        if not any(player.tap(".unsaved button", text, doubles=0) for text in (choice, "")):
            break
        expect(player.page.locator("#sent")).not_to_have_text("Not sent yet")
    player.phone.is_saved()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_scored_hand_is_lost(hall, phone, new_phone, seed):
    random = Random(seed)
    phone.start_game(**{"Play to": [2000, 150][seed % 2]})
    game = phone.game_id
    players = [Player(hall, each, random) for each in (phone, phone.hand_over_to(new_phone()))]
    players[0].tap(".chip", "Bid by team", doubles=0)

    story, turn = [], 0
    for _ in range(STEPS):
        turn ^= random.random() < 0.35
        (action,) = random.choices(list(ACTIONS), list(ACTIONS.values()))
        story.append(f"{turn}:{action.__name__}")
        action(players[turn])
        check(hall, game, players, story)
        if random.random() < 0.7:
            players[turn].close_dialogs()

    # However the night has gone, it ends with each phone playing on by itself.
    for player in players:
        player.close_dialogs()
        player.lose_the_network()
        player.play_a_hand()
    for player in players:
        settle_every_card(hall, game, player)
        check(hall, game, players, [*story, "settling"])
    assert any(player.screen()["scored"] for player in players)

    # What was discarded can be had back: it goes on the sheet, or waits in plain sight.
    for player in players:
        catch_up(hall, game, player)
        listed = player.page.locator("#discarded .kept-hand")
        before = listed.count()
        if player.tap("#discarded button", doubles=0):
            expect(listed).to_have_count(before - 1)
            check(hall, game, players, [*story, "putting back"])
