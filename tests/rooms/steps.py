"""A room with its events, as the API shows them."""

from urllib.parse import urlsplit

from tests.clients import Event


class Hall:
    def __init__(self, api, tables, name="Main hall"):
        self.api = api
        self.id = api.post("rooms/", {"name": name, "tables": tables})["id"]
        self.path, self.page = f"rooms/{self.id}/", f"/r/{self.id}/"
        self.events = {}

    def event(self, name, entries, *stages, **settings):
        made = Event(self.api, entries, *stages, **{"name": name, "room": self.id, **settings})
        self.events[name] = made
        return made

    def do(self, path, body=None, method="POST"):
        answer = self.api.ok(method, self.path + path, body)
        for event in self.events.values():
            event.settle()
        return answer

    def seated(self):
        """Each match in play, by table. It fails if a table has two."""
        pairs = [
            (int(match["table"]), f"{name}: {' v '.join(event.sides(match))}")
            for name, event in self.events.items()
            for match in event.matches("playing")
        ]
        assert len(dict(pairs)) == len(pairs), pairs
        return dict(pairs)

    def users(self):
        """The event at each table in use, from table 1 up."""
        return [text.partition(":")[0] for _, text in sorted(self.seated().items())]

    def finish(self, table):
        """The first side at the table wins."""
        name, _, pairing = self.seated()[table].partition(": ")
        self.events[name].beat(*pairing.split(" v "))

    def card(self, table):
        return urlsplit(self.api.list(f"{self.path}tables/")[table - 1]["url"]).path


def teams(*pairs):
    """Entries T1, T2 and so on, each from "Ann & Bo"."""
    return [{"name": f"T{n}", "players": pair.split(" & ")} for n, pair in enumerate(pairs, 1)]
