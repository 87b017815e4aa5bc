"""Four players, one phone, no account. In hand 1 the second team's first player bids first."""

from playwright.sync_api import expect

from tests.journeys.engines.phones import in_every_engine


@in_every_engine
def test_a_whole_game_by_tapping(phone):
    phone.go("/")
    phone.screenshot("home")
    phone.tap("Score a game")
    phone.screenshot("new-game", whole=True)
    phone.tap("Start the game")
    phone.keys(3)
    assert phone.taps == 3
    assert phone.evaluate("isSecureContext") is False

    phone.taps = 1
    phone.keys(2, 3, 3)
    phone.sees("We deal. They bid first.", "11 bid, 2 spare")
    phone.press("Play the hand")
    phone.sees("They lead.")
    phone.take(3, 4, 2)
    assert phone.taps == 9
    phone.totals_are(53, -60)

    phone.sees("They deal. We bid first.")
    phone.shows(".slot", ["Us 2–", "Them 2–", "Us 1–", "Them 1–dealer"])
    phone.tap("Bid by team")
    phone.taps = 0
    phone.hand([9, 1], [12])
    assert phone.taps == 5
    phone.hand([1, 9], [1])
    phone.sees("9 bags", "1 more costs 100")
    phone.hand([5, 5], [8])
    phone.totals_are(192, 10)

    phone.touch(phone.element(".total"))
    phone.shows(
        ".explained.side-0 li",
        ["Bid 5, took 8+50", "3 bags+3", "Reached 10 bags−100", "Total so far192"],
    )
    phone.screenshot("explained")
    phone.tap("Close")

    phone.hand([1, 12], [1])
    phone.hand([12, 1], [12])
    phone.hand([1, 12], [1])
    phone.sees("Us beat Them 552 to 40")
    phone.shows('[role=img][aria-label="The scores after each hand"] circle', ["", ""])
    phone.is_saved()
    phone.screenshot("game-over", whole=True)
    phone.tap("Rematch")
    phone.totals_are(0, 0)
    phone.sees("They deal.")


@in_every_engine
def test_slips_of_the_thumb(phone):
    phone.start_game(named=True)
    phone.bid(3, 3, 3, 3)
    phone.keys(3, 3, 3)
    phone.touch(phone.element(".slot", nth=-1))
    phone.keys(3)
    phone.sees("The tricks add up to 12, but a hand has 13.")
    phone.shows(".slot-value", [3, 3, 3, 3])
    phone.shows(".entry-actions .primary:disabled", ["Score the hand"])
    phone.screenshot("twelve-tricks")

    phone.keys(4)
    phone.double_tap("Score the hand")
    phone.totals_are(61, 60)
    phone.shows(".slot-value", "––––")
    phone.is_saved()

    phone.keys(5, 6)
    phone.tap("Undo bid of 6")
    phone.shows(".slot-value", "5–––")
    phone.tap("Undo bid of 5")
    phone.press("Undo hand 1")
    phone.totals_are(0, 0)
    phone.is_saved()
    phone.reload()
    phone.totals_are(0, 0)


@in_every_engine
def test_a_discarded_tab_reopens_mid_hand(phone):
    phone.start_game(named=True)
    phone.bid(4, "Nil", 2, 5)
    phone.keys(4)

    phone.replace_tab()
    phone.go("/")
    phone.tap("Ann & Cy v Bo & Di", exact=False)
    phone.shows(".slot-note", ["bid 4", "bid nil", "bid 2", "bid 5"])
    phone.take(0, 3)
    phone.totals_are(151, 61)


@in_every_engine
def test_correcting_an_early_hand_moves_the_end_of_the_game(phone):
    phone.start_game("Short game")
    phone.tap("Bid by team")
    phone.hand([2, 10], [3])
    phone.hand([9, 4], [9])
    phone.hand([5, 5], [7])
    phone.sees("Us beat Them 241 to 113")

    phone.tap("Hand 2: details", "Correct this hand")
    phone.keys(11, 2)
    phone.press("Next")
    phone.keys(11)
    phone.touch(phone.element(".slot", nth=-1))
    phone.keys(2)
    phone.press("Save correction")
    phone.sees("The game now ends at hand 2. Us beat Them 210 to 41.")
    phone.screenshot("correction")
    phone.tap("Yes, change it")

    phone.totals_are(210, 41)
    phone.sees("not counted")
    phone.is_saved()


@in_every_engine
def test_bids_and_hands_entered_by_player_can_be_mended(phone):
    phone.start_game()
    phone.bid(3, 3, 3, 3)
    phone.tap("Bids")
    phone.bid(2)
    phone.take(3, 4, 3)
    phone.totals_are(61, 51)
    phone.is_saved()

    phone.tap("Hand 1: details", "Correct this hand")
    phone.keys(4)
    phone.press("Next")
    phone.press("Save correction")
    phone.tap("Yes, change it")
    phone.is_saved()

    phone.reload()
    phone.totals_are(61, -70)
    phone.shows("#notices > *", [])


@in_every_engine
def test_blind_nil_cites_the_rule_and_offers_an_override(phone):
    phone.start_game(named=True)
    phone.keys("Blind nil", 3, 5, 3)
    phone.sees("A side must be 100 points behind to bid blind, and this one is 0 behind.")
    phone.screenshot("blind-nil")
    phone.press("Allow it anyway")
    phone.sees("Bo swaps 2 cards with their partner.")
    phone.take(0, 4, 5)
    phone.totals_are(62, 250)
    phone.is_saved()


@in_every_engine
def test_a_game_begun_on_paper_with_a_renege_a_misdeal_and_a_concession(phone):
    phone.go("/new/")
    phone.unfold("We began on paper")
    phone.type({"Side 1’s score": 228, "Side 1’s bags": 8, "Side 2’s score": 40})
    phone.touch(phone.element("[data-flips=id_score_1]"))
    phone.tap("Start the game", "Bid by team")
    phone.totals_are(228, -40)

    phone.bid(5, 5)
    phone.tap("Renege or ruling")
    phone.screenshot("ruling")
    phone.touch(phone.element(".choices.side-1 button", "Renege"))
    phone.sees("Them: renege")
    phone.take(5)
    phone.totals_are(181, -90)

    phone.tap("Misdeal or other", "Misdeal: deal again")
    phone.sees("Hand 3", "They deal.")
    phone.is_saved()
    phone.tap("Enter a final score, or concede", "Us: concede")
    phone.sees("Them beat Us by forfeit")
    phone.tap("Yes, save it")
    phone.sees("Game over")


@in_every_engine
def test_one_phone_watches_while_another_takes_over(phone, new_phone):
    phone.start_game(named=True)
    phone.hand([3, 3, 3, 3], [3, 4, 3])
    phone.is_saved()
    phone.tap("Share, or hand over to another phone")
    watcher, second = new_phone(), new_phone()
    watcher.go(phone.value_of("Link to watch"))
    phone.unfold("To score on another phone")
    second.go(phone.value_of("Link to score"))

    watcher.totals_are(61, 60)
    watcher.shows(".keypad", [])
    second.keys(4, 3, "Nil", 4)
    second.screenshot("pad")
    second.press("Play the hand")
    second.take(5, 3, 0)
    watcher.totals_are(202, 131)


@in_every_engine
def test_the_scores_stay_level_and_in_order_whatever_the_names(phone):
    phone.go("/new/")
    phone.type({"Team 1": "אסים", "Team 2": "The Thursday Evening <b>Sandbaggers</b>"})
    phone.tap("Start the game")
    phone.shows(".total-name", ["אסים", "The Thursday Evening <b>Sandbaggers</b>"])
    tops = "[...document.querySelectorAll('.total-score')].map((each) => each.offsetTop)"
    first, second = phone.evaluate(tops)
    assert first == second

    phone.go("/")
    assert (
        phone.evaluate("getComputedStyle(document.querySelector('.list bdi')).direction") == "ltr"
    )


@in_every_engine
def test_swapping_partners_takes_one_tap(phone):
    phone.start_game(named=True, **{"Play to": 50})
    phone.hand([3, 3, 3, 3], [3, 4, 3])
    phone.tap("Swap partners")
    phone.shows(".total-name", ["Ann & Bo", "Di & Cy"])


def test_the_pad_works_by_keyboard(phone):
    phone.start_game()

    def press(name):
        for _ in range(60):
            if phone.page.evaluate("document.activeElement.textContent") == name:
                return phone.page.keyboard.press("Enter")
            phone.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    for name in ["3", "3", "4", "2", "Play the hand", "3", "3", "4", "Score the hand"]:
        press(name)
    phone.totals_are(51, 70)


def test_a_dialog_keeps_the_keyboard_until_it_is_dismissed(phone):
    phone.start_game()
    phone.hand([3, 3, 3, 3], [3, 4, 3])
    phone.is_saved()
    phone.control("Hand 1: details").press("Enter")
    for key, name in [("Shift+Tab", "Close"), ("Tab", "Correct this hand"), ("Tab", "Close")]:
        phone.page.keyboard.press(key)
        expect(phone.control(name)).to_be_focused()

    phone.page.keyboard.press("Escape")
    expect(phone.control("Hand 1: details")).to_be_focused()
    phone.tap("Hand 1: details")
    phone.page.touchscreen.tap(200, 10)
    phone.shows("dialog", [])
