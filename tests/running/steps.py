"""What several of these tests do to an event."""

from django.apps import apps

# 91 to the first side, and −40 to the second.
HAND = {"bids": [9, 4], "tricks": [10, 3]}


def decide(event, decision):
    (held,) = event.matches("held")
    event.api.post(f"matches/{held['id']}/resolve/", {"decision": decision})
    event.settle()


def reopen(event, game):
    event.api.ok("DELETE", f"games/{game}/result/", headers={"If-Match": event.api.etag(game)})
    event.settle()


def affected(event):
    (held,) = event.matches("held")
    by_id = {match["id"]: match for match in event.matches()}
    return [" v ".join(event.sides(by_id[each])) for each in held["affected"]]


def row(event, name, *columns, stage=None):
    found = next(each for each in event.standings(stage) if each["name"] == name)
    return tuple(found[column] for column in columns)


def seated(event):
    return {m["table"]: " v ".join(event.sides(m)) for m in event.matches("playing")}


def at_tables(event):
    return {event.names[e] for m in event.matches("playing") for side in m["sides"] for e in side}


def history(event, kind=""):
    events = event.api.list(f"events/?tournament={event.id}")
    return [each for each in events if each["type"].startswith(kind)]


def refusal(response):
    return response.status_code, response.json()["detail"]


def every_row():
    ours = map(apps.get_app_config, ["scorekeeper", "tournaments"])
    models = [model for app in ours for model in app.get_models()]
    return {model: list(model.objects.order_by("pk").values()) for model in models}
