"""One game, as one caller sees it."""

from scorekeeper.models import Game
from tests.clients import Api

BIDS = {"bids": [7, 4]}
HAND = {"bids": [7, 4], "tricks": [9, 4]}
OTHER = {"bids": [5, 6], "tricks": [5, 8]}
SIDES = [{"name": "Aces", "players": ["Ann", "Bo"]}, {"name": "Kings", "players": ["Cy", "Di"]}]


class Table:
    def __init__(self, api, id):
        self.api, self.id, self.path = api, id, f"games/{id}/"

    @classmethod
    def started(cls, api, **rules):
        return cls(api, api.post("games/", {"rules": rules, "sides": SIDES})["id"])

    def seen_by(self, api):
        return Table(api, self.id)

    @property
    def phone(self):
        return self.seen_by(Api(Game.objects.get(pk=self.id).key))

    @property
    def game(self):
        return self.api.get(self.path)

    @property
    def etag(self):
        return self.api.etag(self.id)

    def send(self, method, path, body=None, etag=None, key=None):
        headers = {"If-Match": etag, "Idempotency-Key": key}
        headers = {name: value for name, value in headers.items() if value is not None}
        return self.api.send(method, self.path + path, body, headers)

    def put(self, number, hand=HAND, **headers):
        return self.send("PUT", f"hands/{number}/", hand, **headers)

    def undo(self, number, **headers):
        return self.send("DELETE", f"hands/{number}/", **headers)

    def result(self, body, **headers):
        return self.send("PUT", "result/", body, **headers)

    def history(self):
        return [event["type"] for event in self.api.list(f"{self.path}history/")]


def refusal(response):
    """A problem's status and code, once its form has been checked."""
    assert response.headers["Content-Type"] == "application/problem+json"
    body = response.json()
    assert body["status"] == response.status_code
    assert body["type"] == f"/api/v1/problems/{body['code']}"
    assert body["title"]
    assert body["detail"]
    return response.status_code, body["code"]


def faults(response):
    assert refusal(response)[0] == 400
    return {fault["pointer"]: fault["detail"] for fault in response.json()["errors"]}
