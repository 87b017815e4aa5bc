"""The API as an integrator uses it: through Django's test client, or against a real server."""

import json
import threading

from django.test import Client

from tests.servers import direct_session, eventually
from tournaments.running.tasks import advance


class Api:
    def __init__(self, token=None):
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        # Each call has a client of its own, for threads and cookies. They share the middleware.
        self.handler = Client().handler

    def send(self, method, path, body=None, headers=None):
        data = "" if body is None else json.dumps(body)
        headers = {**self.headers, **(headers or {})}
        client = Client()
        client.handler = self.handler
        return client.generic(method, f"/api/v1/{path}", data, "application/json", headers=headers)

    def ok(self, method, path, body=None, headers=None):
        response = self.send(method, path, body, headers)
        assert response.status_code < 300, response.content.decode()
        return response.json() if response.content else None

    def get(self, path):
        return self.ok("GET", path)

    def post(self, path, body=None):
        return self.ok("POST", path, body)

    def list(self, path):
        results, joint = [], "&" if "?" in path else "?"
        path = f"{path}{joint}limit=500"
        while path:
            page = self.get(path)
            results += page["results"]
            path = page["next"] and page["next"].partition("/api/v1/")[2]
        return results

    def etag(self, game):
        return self.send("GET", f"games/{game}/").headers["ETag"]

    def settle(self, tournament):
        """No worker runs inside a test's transaction, so call the job as one would."""
        advance(tournament)


class LiveApi(Api):
    def __init__(self, url, token=None):
        super().__init__(token)
        self.url, self.local = url, threading.local()

    def send(self, method, path, body=None, headers=None):
        if not hasattr(self.local, "session"):
            self.local.session = direct_session()
        url, headers = f"{self.url}/api/v1/{path}", {**self.headers, **(headers or {})}
        return self.local.session.request(method, url, json=body, headers=headers, timeout=60)

    def settle(self, tournament):
        eventually(lambda: self.get(f"tournaments/{tournament}/")["settled"], what="Settling")


class Event:
    """A tournament whose entries are named by seed: T1 is the top one."""

    def __init__(self, api, entries, *stages, start=True, **settings):
        self.api = api
        stages = [
            {"format": s} if isinstance(s, str) else s for s in stages or ["single_elimination"]
        ]
        self.id = api.post("tournaments/", {"name": "Test night", "stages": stages, **settings})[
            "id"
        ]
        self.path = f"tournaments/{self.id}/"
        self.ids, self.names = {}, {}
        if isinstance(entries, int):
            entries = [{"name": f"T{seed}"} for seed in range(1, entries + 1)]
        self.add(*entries)
        if start:
            self.do("start/")

    def add(self, *entries):
        for entry in self.api.post(f"{self.path}entries/", list(entries)):
            self.ids[entry["name"]], self.names[entry["id"]] = entry["id"], entry["name"]

    def do(self, path, body=None, method="POST"):
        answer = self.api.ok(method, self.path + path.format(**self.ids), body)
        self.settle()
        return answer

    def attempt(self, path, body=None, method="POST"):
        return self.api.send(method, self.path + path.format(**self.ids), body)

    def settle(self):
        self.api.settle(self.id)

    @property
    def status(self):
        return self.api.get(self.path)["status"]

    def matches(self, status=None):
        return self.api.list(f"{self.path}matches/" + (f"?status={status}" if status else ""))

    def sides(self, match):
        return ["+".join(self.names[entry] for entry in side) for side in match["sides"]]

    def pairings(self, status="playing"):
        return [" v ".join(self.sides(match)) for match in self.matches(status)]

    def match(self, first, second):
        """The latest that is not void between two named sides."""
        found = [match for match in self.matches() if set(self.sides(match)) == {first, second}]
        return [match for match in found if match["status"] != "void"][-1]

    def standings(self, stage=None):
        return self.api.list(f"{self.path}standings/" + (f"?stage={stage}" if stage else ""))

    def ranks(self, stage=None):
        return [(row["rank"], row["name"]) for row in self.standings(stage)]

    def beat(self, winner, loser, points=(500, 300), correcting=False, settle=True):
        match = self.match(winner, loser)
        scores = list(points if self.sides(match)[0] == winner else points[::-1])
        headers = {"If-Match": self.api.etag(match["game"])} if correcting else {}
        self.api.ok("PUT", f"games/{match['game']}/result/", {"scores": scores}, headers)
        if settle:
            self.settle()

    def play_sitting(self):
        """At every table, the side with the best seed wins."""
        order = list(self.names)
        playing = self.matches("playing")
        assert playing, "the tournament is stuck"
        for match in playing:
            first, second = (min(map(order.index, side)) for side in match["sides"])
            scores = [500, 300] if first < second else [300, 500]
            self.api.ok("PUT", f"games/{match['game']}/result/", {"scores": scores})
        self.settle()

    def play_out(self):
        while self.status != "finished":
            self.play_sitting()
