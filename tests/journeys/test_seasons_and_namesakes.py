"""A season's table on a small phone, and two members of one name."""

from tests.clients import Event

SMALL = {"viewport": {"width": 320, "height": 640}}
LONG = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff the "
TEAMS = [
    {"name": "Aces", "players": ["Chris Lee", f"{LONG}Elder"]},
    {"name": "Kings", "players": ["Chris Lee", f"{LONG}Younger"]},
    {"name": "Jacks", "players": ["نور", "Sam"]},
]


def fits(phone):
    return phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_row_of_the_season_explains_itself(hall, new_phone):
    api, phone, events = hall.new_club(new_phone()), new_phone(**SMALL), []
    season = api.post("seasons/", {"name": "Autumn", "best": 2, "tie_break": "latest_event"})
    phone.go(season["url"])
    phone.sees("The table appears once")
    for day, teams in enumerate([TEAMS, TEAMS[::-1], [TEAMS[1], TEAMS[0], TEAMS[2]]], start=1):
        when = f"2026-11-0{day}T19:00:00Z"
        events.append(event := Event(api, teams, "round_robin", name="Club night", starts_at=when))
        if day == 2:
            while not any("Jacks" in event.sides(match) for match in event.matches("finished")):
                event.play_sitting()
            event.do("entries/{Jacks}/", {"players": ["نور", "Sue"]}, "PATCH")
        event.play_out()
    api.ok("PATCH", f"seasons/{season['id']}/", {"tournaments": [each.id for each in events]})

    phone.go(season["url"])
    phone.sees("Chris Lee (2)", "(1 of 2 games)")
    phone.does_not_see("and ahead at Club night")
    phone.touch(phone.page.locator("summary").nth(1))
    phone.sees("and ahead at Club night of 3 Nov, 1st to 2nd.")
    phone.screenshot("season", whole=True)
    assert fits(phone)
    phone.tap("Player’s page")
    phone.shows("h1", [f"{LONG}Younger"])


def test_the_director_says_which_namesake_is_meant(hall, new_phone):
    phone = new_phone(**SMALL)
    api = hall.new_club(phone)
    last_week = Event(api, TEAMS, start=False, name="Last week")
    chrises = [entry["player_ids"][0] for entry in api.list(f"{last_week.path}entries/")[:2]]
    event = Event(api, 0, start=False)

    def entered():
        return [entry["player_ids"] for entry in api.list(f"{event.path}entries/")]

    phone.go(f"/t/{event.id}/entries/add/")
    phone.type({"Paste the names, one entry a line": "Chris Lee & Cy\nDi & Ed"})
    phone.tap("Check the list")
    phone.touch(phone.page.get_by_label("Chris Lee (2)"))
    phone.screenshot("namesakes-preview", whole=True)
    assert fits(phone)
    phone.double_tap("Enter them")
    phone.sees("2 entries are added.")
    assert [players[0] in chrises[1:] for players in entered()] == [True, False]

    phone.go(f"/t/{event.id}/entries/{api.list(f'{event.path}entries/')[1]['id']}/")
    phone.type({"Partner": "Chris Lee"})
    phone.tap("Save")
    phone.sees("Choose who this is")
    phone.touch(phone.page.get_by_label(f"{LONG}Elder"))
    phone.screenshot("namesakes-substitute", whole=True)
    assert fits(phone)
    phone.tap("Save")
    assert entered()[1][1] == chrises[0]

    phone.go(f"/c/{api.get('club/')['id']}/players/")
    phone.sees("Chris Lee (2)", "with Cy at Test night")
    phone.screenshot("namesakes-players", whole=True)
