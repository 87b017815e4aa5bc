"""A director fills a championship from a regional and a season, on a small phone."""

from tests.journeys.clipping import cut_text
from tests.qualifiers.steps import entered, final, played, season_of, teams

SMALL = {"viewport": {"width": 320, "height": 640}}
LONG = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff & Bo"


def test_from_an_empty_list_to_the_seeds(hall, new_phone):
    phone = new_phone(**SMALL)
    api = hall.new_club(phone)
    event = final(api, name="National championship")

    def look(name):
        phone.screenshot(f"qualifiers-{name}", whole=True)
        assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert cut_text(phone.page) == []

    phone.go(f"/t/{event.id}/qualifiers/")
    phone.sees("The club has no other event or season yet.")
    look("empty")

    field = teams(LONG, "Cy & Di", "Ed & Flo", "نور & Hal")
    north = played(api, field, "single_elimination", name="North regional")
    season = season_of(api, north, scoring="game_points")
    phone.reload()
    phone.page.get_by_label("Event or season").select_option(f"tournament:{north.id}")
    phone.double_tap("Add it")
    phone.tap("See who qualifies")
    phone.sees("Ed & Flo qualifies ahead of")
    phone.touch(phone.page.get_by_label("Pass over Cy & Di"))
    phone.sees("Passed over by you")
    look("preview")
    phone.double_tap("Add 3 entries")
    phone.sees("3 entries are added.")
    look("list")
    assert [entry["name"] for entry in entered(event)] == [LONG, "Ed & Flo", "نور & Hal"]

    phone.go(f"/t/{event.id}/entries/")
    look("entries")
    phone.tap("Seed from a season")
    look("seeds")
    phone.tap("Use this order")
    phone.sees("The entries are seeded by season points.")

    for name, path in {"flyer": f"t/{event.id}", "source": f"t/{north.id}"}.items():
        phone.go(f"/{path}/")
        phone.sees("The top 3 earn a place")
        look(name)
    phone.go(f"/s/{season}/")
    phone.sees("game points")
    look("season")
