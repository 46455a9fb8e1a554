"""A stand-in for the page, which talks to Python through the browser's one entry."""

import json

from speed_trainer.api import Session
from speed_trainer.wording import Problem

TODAY = "2026-05-17"


class Page:
    def __init__(self):
        self.session = Session()
        self.now = 0
        self.requests = []

    def call(self, call, **arguments):
        self.requests.append(json.dumps({"call": call, **arguments}))
        reply = json.loads(self.session.handle(self.requests[-1]))
        if "problem" in reply:
            raise Problem(reply["problem"])
        return reply["value"]

    def send(self, call, **arguments):
        return self.call(call, now=self.now, **arguments)

    def start(self, seed=1, **params):
        return self.send("game_start", params=params, today=TODAY, seed=seed)

    def press(self, screen, card, seat=0, pile=None):
        return self.send("game_press", seat=seat, card=card, pile=pile, seen=screen["tops"])

    def screens(self, screen, think_ms=500):
        """Play a round to its end, and give every screen on the way."""
        while not screen.get("result"):
            yield screen
            able = [seat for seat in (0, 1) if screen["seats"][seat]["fitting"]]
            if able and (screen["wake"] or 10**15) > self.now + think_ms:
                self.now += think_ms
                screen = self.press(screen, screen["seats"][able[0]]["fitting"][0], able[0])
            else:
                self.now = screen["wake"]
                screen = self.send("game_tick")
        yield screen

    def play(self, screen, think_ms=500):
        return list(self.screens(screen, think_ms))[-1]

    def opening(self, **params):
        """The first screen on which a card can be laid."""
        return next(each for each in self.screens(self.start(**params)) if each["open"])
