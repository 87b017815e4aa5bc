"""A knockout scored hand by hand, by phones that remember what they were told."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import requests

from tests.clients import Event
from tests.servers import eventually

# The first side reaches the target with the third of these.
HAND = {"bids": [7, 6], "tricks": [7, 6]}
RULES = {"target": 200}
HANDS_A_GAME = 3


class Night:
    def __init__(self, api, entries=8):
        self.api, self.event = api, Event(api, entries, rules=RULES)
        self.matches = entries - 1
        self.acknowledged = set()
        self.games_may_end = threading.Event()
        self.games_may_end.set()

    def games(self):
        return [match["game"] for match in self.event.matches("playing")]

    def send(self, game, number, api=None):
        """The answer, or None if the connection broke."""
        key = {"Idempotency-Key": f"{game}-{number}"}
        with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
            answer = (api or self.api).send("PUT", f"games/{game}/hands/{number}/", HAND, key)
            if answer.ok:
                self.acknowledged.add((game, number))
            return answer
        return None

    def score(self, game, api=None):
        """The statuses, up to the first hand that is not saved."""
        statuses = []
        for number in range(1, HANDS_A_GAME + 1):
            if number == HANDS_A_GAME:
                assert self.games_may_end.wait(60)
            answer = self.send(game, number, api)
            statuses.append(None if answer is None else answer.status_code)
            if (game, number) not in self.acknowledged:
                break
        return statuses

    def play_round(self):
        games = self.games()
        with ThreadPoolExecutor(8) as phones:
            assert list(phones.map(self.score, games)) == [[201] * HANDS_A_GAME] * len(games)

    def play_through(self, fault):
        """Every table scores at once, and `fault` strikes when some hands are in, but no result."""
        games, before = self.games(), len(self.acknowledged)
        self.games_may_end.clear()
        with ThreadPoolExecutor(8) as phones:
            scoring = phones.map(self.score, games)
            eventually(lambda: len(self.acknowledged) >= before + 3)
            fault()
            self.games_may_end.set()
            return {status for statuses in scoring for status in statuses}

    def recorded(self):
        events = self.api.list(f"events/?tournament={self.event.id}")
        hands = (each for each in events if each["type"] == "hand.recorded")
        return Counter((each["subject"], each["after"]["number"]) for each in hands)

    def finish(self):
        """Nothing acknowledged is lost, the bracket catches up, and phones can send again."""
        self.event.settle()
        for game, number in self.acknowledged:
            assert len(self.api.get(f"games/{game}/")["hands"]) >= number
        for _ in range(self.matches):
            if self.event.status == "finished":
                break
            self.play_round()
            self.event.settle()

        games = [game for match in self.event.matches() for game in match["games"]]
        assert len(games) == self.matches
        assert self.recorded() == {(g, n): 1 for g in games for n in range(1, HANDS_A_GAME + 1)}
        assert {tuple(self.api.get(f"games/{game}/")["scores"]) for game in games} == {(210, 180)}
