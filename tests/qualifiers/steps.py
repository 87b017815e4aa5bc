"""What several of these tests do with qualifiers."""

from tests.clients import Event


def teams(*names):
    return [{"players": name.split(" & ")} for name in names]


def played(api, entries, *stages, name="North", **settings):
    """Finished, with every game won by the better seed. By default a round robin."""
    event = Event(api, entries, *(stages or ["round_robin"]), name=name, **settings)
    event.play_out()
    return event


def final(api, entries=0, *stages, **settings):
    return Event(api, entries, *stages, **{"start": False, "name": "Final", **settings})


def top(source, count, **more):
    """`source` is an event, or a season's id."""
    where = {"season": source} if isinstance(source, str) else {"tournament": source.id}
    return {**where, "top": count, **more}


def qualify(event, *ranges, **more):
    """The new entries. With no ranges, it fills the open places."""
    response = event.attempt("entries/qualify/", ({"from": ranges} if ranges else {}) | more)
    assert response.status_code == 201, response.content
    for entry in response.json():
        event.ids[entry["name"]], event.names[entry["id"]] = entry["id"], entry["name"]
    return response.json()


def places(entries):
    return [(entry["name"], *(each["place"] for each in entry["qualified"])) for entry in entries]


def entered(event):
    return event.api.list(f"{event.path}entries/")


def season_of(api, *events, **settings):
    body = {"name": "Autumn", "tournaments": [event.id for event in events], **settings}
    return api.post("seasons/", body)["id"]
