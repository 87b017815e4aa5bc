from tests.clients import Event
from tests.money.steps import told
from tests.qualifiers.steps import entered, final, places, played, qualify, teams, top

FOUR = teams("Ann & Bo", "Cy & Di", "Ed & Flo", "Gus & Hal")


def test_each_source_in_order_and_one_already_in_is_passed_over(api):
    north = played(api, FOUR[:3])
    south = played(api, teams("Bo & Ann", "Cy & Zed", "Ida & Jo", "Kit & Lu"), name="South")
    event, body = final(api), {"from": [top(north, 2), top(south, 2)]}

    tried = event.do("entries/qualify/?dry_run=true", body)
    assert (entered(event), api.list(f"{event.path}qualifiers/")) == ([], [])
    added = qualify(event, *body["from"])

    expected = [("Ann & Bo", 1), ("Cy & Di", 2), ("Ida & Jo", 3), ("Kit & Lu", 4)]
    assert places(tried) == places(added) == places(entered(event)) == expected
    assert added[2]["qualified"] == [
        {"tournament": south.id, "season": None, "name": "South", "place": 3}
    ]
    assert told(event, "qualifier", "entry.qualified")[:2] == [
        "North is a qualifier. The top 2 earn a place",
        "Ann & Bo qualifies as 1st in North",
    ]


def test_places_are_the_whole_events_and_any_range_can_be_taken(api):
    north = Event(api, 4, "round_robin", {"format": "single_elimination", "take": 2})
    for _ in range(3):
        north.play_sitting()
    north.beat("T2", "T1", settle=False)

    assert places(qualify(final(api), top(north, 2, skip=1))) == [("T1", 2), ("T3", 3)]
    assert places(qualify(final(api), top(north, 9, skip=3))) == [("T4", 4)]


def test_asking_again_takes_the_next_but_a_retry_does_not(api):
    north, event = played(api, 3), final(api)
    for _ in range(2):
        path, key = f"{event.path}entries/qualify/", {"Idempotency-Key": "once"}
        assert places(api.ok("POST", path, {"from": [top(north, 1)]}, key)) == [("T1", 1)]

    assert places(qualify(event, top(north, 1))) == [("T2", 2)]
    assert [(q["top"], q["open"]) for q in api.list(f"{event.path}qualifiers/")] == [(2, 0)]


def test_a_tie_across_the_line_is_said_and_can_be_overruled(api):
    north, event = played(api, 4, "single_elimination"), final(api)

    added = qualify(event, top(north, 3))

    tie = "T3 qualifies ahead of T4 on seeding alone: they share 3rd place."
    assert [entry["warnings"] for entry in added] == [[], [], [tie]]
    assert told(event, "entry.qualified")[-1].endswith("North, with a tie settled on seeding alone")
    others = qualify(final(api), top(north, 3), without=[north.ids["T3"]])
    assert (places(others)[2], others[2]["warnings"]) == (("T4", 3), [])


def test_one_that_withdrew_holds_no_place_in_any_range(api):
    north = played(api, 4)
    north.do("entries/{T1}/withdraw/")

    assert places(qualify(final(api), top(north, 2))) == [("T2", 2), ("T3", 3)]
    assert places(qualify(final(api), top(north, 2, skip=2))) == [("T4", 4)]


def test_one_that_played_and_went_home_keeps_its_place(api):
    north = Event(api, 4, {"format": "swiss", "rounds": 2})
    north.play_sitting()
    north.do("entries/{T1}/leave/")
    north.play_out()

    assert places(qualify(final(api), top(north, 1))) == [("T1", 1)]


def test_promised_places_are_filled_once_and_again_when_somebody_cannot_come(api):
    north, event = Event(api, 4, "round_robin"), final(api)
    promised = event.do("qualifiers/", top(north, 2))
    assert (promised["open"], promised["ready"], qualify(event)) == (2, False, [])
    north.play_out()

    assert places(qualify(event)) == [("T1", 1), ("T2", 2)]
    event.do("entries/{T2}/", {"name": "Renamed"}, "PATCH")
    assert qualify(event) == []
    event.do("entries/{T1}/withdraw/")
    assert places(qualify(event)) == [("T3", 3)]
    assert event.attempt("qualifiers/", top(north, 1)).status_code == 409
    assert event.attempt(f"qualifiers/{promised['id']}/", method="DELETE").status_code == 409


def test_refusals_name_their_cause_and_enter_nobody(api, rival):
    north, theirs, event = played(api, 2), played(rival, 2), final(api)
    empty = api.post("seasons/", {"name": "Spring"})["id"]
    for faulty, status, cause in [
        (top(Event(api, 2, name="South"), 1), 409, "South is not finished"),
        (top(empty, 1), 409, "Spring has no finished event"),
        (top(theirs, 1), 400, "The club has no such tournament."),
        (top("nothing", 1), 400, "The club has no such season."),
        (top(event, 1), 400, "its own qualifier"),
        ({"top": 1}, 400, "either a tournament or a season"),
        (top(north, 1, season=empty), 400, "either a tournament or a season"),
        (top(north, 0), 400, "greater than or equal to 1"),
    ]:
        response = event.attempt("entries/qualify/", {"from": [top(north, 1), faulty]})
        assert (response.status_code, cause in response.content.decode()) == (status, True), cause
    assert [event.attempt("entries/qualify/", b).status_code for b in ({}, {"from": []})] == [
        400
    ] * 2
    assert entered(event) == []
    assert north.attempt("entries/qualify/", {"from": [top(event, 1)]}).status_code == 409


def test_the_player_is_carried_and_not_the_name(api):
    elder = {"name": "Aces", "players": ["Chris Lee", "Bo"], "division": "Over 60"}
    north = played(api, [{"name": "Kings", "players": ["Chris Lee", "Di"]}, elder])
    kings, aces = entered(north)
    event = final(api, [{"players": ["Chris Lee", "Zed"], "player_ids": kings["player_ids"][:1]}])

    (added,) = qualify(event, top(north, 2))

    assert (added["name"], added["division"], added["warnings"]) == ("Aces", "Over 60", [])
    assert added["player_ids"] == aces["player_ids"]


def test_teams_split_for_an_event_of_single_players(api):
    event = final(api, [{"name": "Bo"}], "rotating")

    added = qualify(event, top(played(api, FOUR[:3]), 2))

    assert places(added) == [("Ann", 1), ("Cy", 2), ("Di", 2)]
    assert qualify(event) == []
    assert event.attempt("entries/qualify/", {"from": [top(played(api, 2), 1)]}).status_code == 409


def test_single_players_wait_for_partners_and_keep_both_places_when_paired(api):
    north, event = played(api, 4, {"format": "rotating", "rounds": 1}), final(api)
    first, second = qualify(event, top(north, 2))
    assert (first["wants_partner"], second["wants_partner"]) == (True, True)

    team = event.do("entries/pair/", {"entries": [first["id"], second["id"]]})

    assert [each["place"] for each in team["qualified"]] == [1, 2]
    assert qualify(event) == []


def test_a_team_formed_at_a_cut_qualifies_as_one_where_teams_play(api):
    stages = {"format": "rotating", "rounds": 1}, {"format": "single_elimination", "take": 4}
    north = played(api, 4, *stages)

    a, b, c, d = (name for _, name in north.ranks())
    added = qualify(final(api), top(north, 2))

    assert places(added) == [(f"{a} & {b}", 1), (f"{c} & {d}", 2)]
    assert [len(entry["players"]) for entry in added] == [2, 2]
    assert places(qualify(final(api, 0, "rotating"), top(north, 2))) == [(a, 1), (b, 1)]


def test_a_qualifier_passes_the_cap_and_leaves_the_waitlist(api):
    north = played(api, FOUR[:2])
    event = final(api, teams("Yan & Zed"), sign_up=True, sign_up_cap=1, waitlist=True)
    key = {"Authorization": f"Bearer {api.get(event.path)['sign_up_key']}"}
    waiting = api.ok("POST", f"{event.path}sign-up/", FOUR[1], key)
    assert waiting["waiting"]

    added = qualify(event, top(north, 2))

    assert (places(added), added[1]["id"]) == ([("Ann & Bo", 1), ("Cy & Di", 2)], waiting["id"])
    assert [entry["waiting"] for entry in entered(event)] == [False] * 3


def test_after_the_start_they_are_late_entries(api):
    north = played(api, FOUR[:2])
    with_a_bye, full = final(api, 3, start=True), final(api, 4, start=True)
    league = final(api, 2, "round_robin", start=True)

    qualify(league, top(north, 2))

    assert len(league.standings()) == 4
    for event in (with_a_bye, full):
        assert event.attempt("entries/qualify/", {"from": [top(north, 2)]}).status_code == 409
    assert (len(entered(with_a_bye)), len(entered(full))) == (3, 4)


def test_a_correction_is_pointed_out_and_takes_no_place_away(api):
    north, event = played(api, 2), final(api)
    qualify(event, top(north, 1))

    north.beat("T2", "T1", correcting=True)

    (qualifier,) = api.list(f"{event.path}qualifiers/")
    assert qualifier["warnings"] == ["T1 qualified as 1st in North, and is now 2nd there."]
    assert places(entered(event)) == [("T1", 1)]
    event.do("entries/{T1}/", method="DELETE")
    assert places(qualify(event)) == [("T2", 1)]


def test_an_entry_remembers_a_deleted_source_and_strangers_learn_of_no_private_one(api, stranger):
    north, secret = played(api, FOUR[:2]), played(api, FOUR[2:], name="Open")
    event = final(api)
    qualify(event, top(north, 1), top(secret, 1))
    secret.do("", {"name": "Secret", "private": True}, "PATCH")

    def seen(by):
        listed = by.list(f"{event.path}entries/")
        return [(q["name"], q["tournament"]) for entry in listed for q in entry["qualified"]]

    assert seen(api) == [("North", north.id), ("Secret", secret.id)]
    assert seen(stranger) == [("North", north.id), ("A private event", None)]
    for source in (north, secret):
        api.ok("DELETE", source.path)
    assert seen(api) == [("North", None), ("Secret", None)]
    assert seen(stranger) == [("North", None), ("A private event", None)]
    assert qualify(event) == []


def test_anonymising_leaves_no_name_of_one_who_qualified_or_just_missed(api):
    north, event = played(api, FOUR, "single_elimination"), final(api)
    qualify(event, top(north, 3))

    for entry in entered(north)[2:]:
        api.post(f"players/{entry['player_ids'][1]}/anonymise/")

    said = " ".join(told(event, "entry", "qualifier"))
    assert [name in said for name in ("Ed", "Flo", "Hal")] == [True, False, False]


def test_a_copy_leads_to_the_same_championship_if_that_is_still_to_come(api):
    north = played(api, 2, starts_at="2040-01-01T19:00:00Z")
    later, sooner = (final(api, starts_at=f"2040-01-{day}T10:00:00Z") for day in ("09", "08"))
    begun = final(api, 2, start=True)
    for event in (later, sooner, begun):
        event.do("qualifiers/", top(north, 2, skip=1))

    copy = north.do("copy/")["id"]

    def sources(path):
        return [(q["tournament"], q["top"], q["skip"]) for q in api.list(f"{path}qualifiers/")]

    assert sources(later.path) == [(north.id, 2, 1), (copy, 2, 1)]
    assert sources(sooner.path) == sources(begun.path) == [(north.id, 2, 1)]
    assert sources(f"tournaments/{later.do('copy/')['id']}/") == []
