"""Signing up, as a club's website does it."""

from urllib.parse import urlsplit

from tests.clients import Api, Event


class SignUps(Event):
    """An event that has not started, and takes sign-ups."""

    def __init__(self, api, *stages, **settings):
        super().__init__(api, 0, *stages, start=False, sign_up=True, **settings)
        shown = api.get(self.path)
        self.players, self.form = Api(shown["sign_up_key"]), urlsplit(shown["sign_up_url"]).path
        self.links = {}

    def try_to_sign_up(self, name, **given):
        """`name` is "Ann & Bo" for a team, and "Cy" for a single."""
        body = {"players": name.split(" & "), **given}
        return self.players.send("POST", f"{self.path}sign-up/", body)

    def sign_up(self, *names, **given):
        """Whether each has to wait."""
        answers = [self.try_to_sign_up(name, **given).json() for name in names]
        for name, answer in zip(names, answers, strict=True):
            self.ids[name], self.links[name] = answer["id"], urlsplit(answer["url"]).path
        return [answer["waiting"] for answer in answers]

    def change(self, **settings):
        return self.do("", settings, "PATCH")

    def listed(self, waiting):
        entries = self.api.list(f"{self.path}entries/")
        return [e["name"] for e in entries if e["waiting"] == waiting and not e["withdrawn"]]

    def history(self):
        return [e["summary"] for e in self.api.list("events/") if e["type"].startswith("entry.")]
