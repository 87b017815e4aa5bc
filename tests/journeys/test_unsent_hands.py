"""A phone whose address has died shows its hands, and the desk takes them in."""

import re

import pytest
import segno

from tests.clients import Event
from tests.journeys.clipping import cut_text
from tests.journeys.wifi import cut_off_from_the_api, stored_hands, table_cards

NARROW = {"viewport": {"width": 320, "height": 640}}
DRAW = """async (text) => {
    const site = document.querySelector("script[src$='/site.js']").src;
    return (await import(new URL("qr-code.js", site))).qrCode(text)?.innerHTML ?? null;
}"""


def dark_squares(svg):
    return {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", svg)}


def as_segno_draws(text, version):
    code = segno.make_qr(text, error="L", version=version, mode="byte", mask=0, boost_error=False)
    return {(x, y) for y, row in enumerate(code.matrix) for x, dark in enumerate(row) if dark}


def test_the_desk_takes_them_in_and_the_phone_later_finds_them_saved(hall, new_phone):
    desk, table = new_phone(**NARROW), new_phone(**NARROW)
    event = Event(hall.new_club(desk), 2, tables=1)
    table.go(table_cards(event)[0])
    game = table.game_id
    table.tap("Bid by team")
    table.bid(5, 5)
    table.is_saved()
    table.does_not_see("Show unsent hands")
    cut_off_from_the_api(table)
    table.take(6)
    table.hand([4, 4], [6])
    table.bid(3, 7)

    table.tap("Show unsent hands")
    table.sees("Hands 1, 2 and 3, only on this phone", "T1 bid 5, took 7")
    table.screenshot("unsent-hands")
    text = table.value_of("The hands as text")
    drawn = table.element("dialog .qr").inner_html()
    assert dark_squares(drawn) == as_segno_draws(text.ljust(271), 10)

    desk.go(f"/t/{event.id}/desk/")
    desk.tap("Take in a phone’s hands", exact=False)
    desk.screenshot("take-in", whole=True)
    desk.type({"The text from the phone": text.ljust(271)})
    desk.tap("Check the hands")
    desk.sees("T1 bid 4, took 6; T2 bid 4, took 7", "The totals become T1 94, T2 94.")
    desk.screenshot("take-in-preview", whole=True)
    assert cut_text(desk.page) == []
    assert stored_hands(hall, game) == [([5, 5], None)]
    desk.double_tap("Take in 3 hands")
    desk.sees("3 hands taken in.")
    played = [([5, 5], [7, 6]), ([4, 4], [6, 7]), ([7, 3], None)]
    assert stored_hands(hall, game) == played

    table.context.unroute_all()
    table.is_saved()
    assert stored_hands(hall, game) == played


@pytest.mark.parametrize(("length", "version"), [(271, 10), (520, 15), (858, 20), (1273, 25)])
def test_the_phone_draws_each_size_of_code_as_segno_does(phone, length, version):
    phone.go("/")
    text = "".join(chr(32 + place * place % 95) for place in range(length))
    assert dark_squares(phone.page.evaluate(DRAW, text)) == as_segno_draws(text, version)
    assert (phone.page.evaluate(DRAW, f"{text}x") is None) == (version == 25)
