"""An organizer uploads a form's answers, and is asked about the column that is doubtful."""

LONG = "Bartholomew Featherstonehaugh-Cholmondeley Montgomery"
ANSWERS = f"""Timestamp,Your name,Other half,Email,Status
3/1/2026 10:00,{LONG} Senior,Bo Diaz,ann@example.org,Confirmed
3/1/2026 10:05,{LONG} Junior,Di Prince,cy@example.org,Confirmed
3/1/2026 10:09,Ed Moss,Looking for a partner,ed@example.org,Confirmed
3/1/2026 10:30,Flo Hart,Gus Roy,flo@example.org,Refunded
"""


def test_a_doubtful_column_is_asked_about_before_anybody_is_entered(hall, phone):
    api = hall.new_club(phone)
    event = api.post("tournaments/", {"name": "Friday", "stages": [{"format": "swiss"}]})
    phone.page.set_viewport_size({"width": 320, "height": 640})
    phone.go(f"/t/{event['id']}/entries/add/")
    file = {"name": "answers.csv", "mimeType": "text/csv", "buffer": ANSWERS.encode()}
    phone.field("Or choose a CSV file or a spreadsheet").set_input_files(file)
    phone.tap("Check the list")
    phone.sees("Is this read right?", "Are they players?", "“Flo Hart” is left out")
    phone.sees(f"“{LONG} Senior” has no partner", f"“{LONG} Junior” (row 3)")
    phone.screenshot("roster-question")

    phone.page.get_by_label("Other half").select_option(label="One player")
    phone.sees("“Flo Hart & Gus Roy” is left out", "“Ed Moss” has no partner")
    phone.screenshot("roster-answered", whole=True)
    phone.double_tap(phone.control("Enter them"))
    phone.sees("3 entries are added")
    entries = api.list(f"tournaments/{event['id']}/entries/")
    assert [len(entry["players"]) for entry in entries] == [2, 2, 1]


def test_one_tap_picks_how_a_files_accents_are_read(hall, phone):
    api = hall.new_club(phone)
    event = api.post("tournaments/", {"name": "Friday", "stages": [{"format": "swiss"}]})
    phone.page.set_viewport_size({"width": 320, "height": 640})
    phone.go(f"/t/{event['id']}/entries/add/")
    saved = "Team,Players\nAces,Renée Dubois & José Peña\n".encode("cp1252")
    file = {"name": "teams.csv", "mimeType": "text/csv", "buffer": saved}
    phone.field("Or choose a CSV file or a spreadsheet").set_input_files(file)
    phone.tap("Check the list")
    phone.sees("Which spelling is right?")

    phone.page.get_by_label("RenÈe").check()
    phone.sees("RenÈe Dubois & JosÈ PeÒa")
    phone.screenshot("roster-spelling")
    phone.page.get_by_label("Renée").check()
    phone.sees("Renée Dubois & José Peña")
    phone.tap("Enter them")
    phone.sees("Aces is added")
    [entry] = api.list(f"tournaments/{event['id']}/entries/")
    assert entry["players"] == ["Renée Dubois", "José Peña"]
