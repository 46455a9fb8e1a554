"""A stand-in for the page, which talks to Python through `Api.handle` as the browser does."""

import json

from speed_engine.round import Round
from speed_engine.seeded_random import SeededRandom
from speed_trainer.api import Api
from speed_trainer.errors import InputError
from speed_trainer.match.timed import TimedRound

TODAY = "2026-05-17"


def _as_seen(screen):
    """The screen, with keys added for what a player reads: the tops, hands and fitting cards."""
    zones, moves = screen["scene"]["zones"], screen["scene"]["moves"]
    for seat, state in enumerate(screen["seats"]):
        hand = state["hand"] = zones[f"hand{seat}"]
        state["fitting"] = [hand[m["source"][1]] for m in moves if m["source"][0] == f"hand{seat}"]
    tops = zones["piles"]
    return {**screen, "tops": tops, "open": all(top not in (None, "back") for top in tops)}


class FakePage:
    def __init__(self):
        self.api = Api()
        self.now = 0
        self.requests = []

    def call(self, call, **arguments):
        self.requests.append(json.dumps({"call": call, **arguments}))
        reply = json.loads(self.api.handle(self.requests[-1]))
        if "problem" in reply:
            raise InputError(reply["problem"])
        value = reply["value"]
        return _as_seen(value) if isinstance(value, dict) and "event_count" in value else value

    def send(self, call, **arguments):
        return self.call(call, now=self.now, **arguments)

    def start(self, seed=1, **params):
        return self.send("game_start", params=params, today=TODAY, seed=seed)

    def move(self, screen, source, target=None, seat=0):
        zone = screen["scene"]["zones"].get(source[0])
        card = zone[source[1]] if source[0].startswith("hand") else ""
        press = {"seat": seat, "card": card, "source": source, "target": target}
        return self.send("game_press", **press, seen=screen["event_count"])

    def press(self, screen, card, seat=0, pile=None):
        source = [f"hand{seat}", screen["seats"][seat]["hand"].index(card)]
        return self.move(screen, source, None if pile is None else ["piles", pile], seat)

    def press_as_predicted(self, screen, key):
        source, target = (
            [zone, int(slot)] if slot else None
            for zone, _, slot in (spot.partition(",") for spot in key.split(">"))
        )
        prediction, then = (
            screen["predictions"][key],
            self.move(screen, source, target, int(key[4])),
        )
        [event] = then["events"]
        assert (event["kind"], event["note"]) == (prediction["kind"], prediction["note"])
        assert then["scene"]["movements"][0] == prediction["movement"]
        return then

    def tap(self, zone, seat=0):
        """In manual play: the seat's `draw` or `reserve`."""
        press = {"seat": seat, "card": "", "source": [f"{zone}{seat}", 0], "target": None}
        return self.send("game_press", **press, seen=len(self.round.events))

    @property
    def round(self):
        return self.api._match.round

    def seated(self, table, **params):
        """A match that has reached `table`, at time 0, and its screen."""
        self.start(**params)
        match = self.api._match
        match.round = Round(table, SeededRandom(0))
        match.timed = TimedRound(match.adapter, match.round, match.setup.levels, 1)
        return self.send("game_tick")

    def again(self, ended, seed=1, **params):
        """The next round, started as the page starts it."""
        earlier = ended["result"]["earlier"]
        return self.send("game_start", params=params, today=TODAY, seed=seed, earlier=earlier)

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
