"""How soon a press shows, with the page's processor slowed four times."""

import time
from collections import defaultdict
from statistics import median, quantiles

from speed_site.server import Handler
from tests.benchmarks import DECKS, at_most
from tests.benchmarks.stage import stage
from tests.benchmarks.tapper import Tapper

BUTTON = "<button onpointerup='this.id = this.textContent = `b${++this.value}`'>b0</button>"
BASELINE = "baseline: a page with one button"
PRESSES = 30
"""Of each kind and deck, at least."""
BASELINE_PRESSES = 20
"""After each page."""
QUESTION = "[data-state=playing]:not([data-verdict])"
SET = 10
SHORT_REST_S = 0.15
"""After a tap that the next one cannot make a double tap of."""
SCREEN_REST_S = 1
"""A new screen does not take a press at once."""


def run():
    with stage(Handler) as (_, fresh_browser), fresh_browser() as browser:
        for deck in DECKS:
            for measure, *rest in with_deck(browser, deck):
                yield f"{deck}: {measure}", *rest


def with_deck(browser, deck):
    times = defaultdict(list)
    for address, use in USES.items():
        tapper = Tapper(browser, address + deck, times)
        use(tapper)
        # The baseline takes its turns between the others, as the machine's speed drifts.
        tapper.page.set_content(BUTTON)
        for turn in range(1, BASELINE_PRESSES + 1):
            tapper.tap((20, 20), {BASELINE: f"#b{turn}"}, rest_s=SHORT_REST_S)
        if tapper.ignored:
            yield f"{use.__name__}, taps late or ignored", str(tapper.ignored)
        tapper.page.close()
    bare = times.pop(BASELINE)
    yield BASELINE, figures(bare)
    for name, each in times.items():
        ratio = p95(each) / p95(bare)
        yield name, f"{figures(each)}, {ratio:.2f}x", at_most(2.5, ratio, "x")


def figures(times):
    return f"{len(times)} taps, median {median(times):.0f} ms, p95 {p95(times):.0f} ms"


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def other_than(cards):
    others = "".join(f":not([data-card='{card}'])" for card in cards)
    return f"[data-zone=hand] [data-card]{others}"


def choose(tapper, turn):
    """Every fourth answer is wrong, so that the longer explanations are timed too."""
    seen = tapper.look(lambda seen: "submit" in seen.controls)
    return seen, set(seen.fitting) ^ set([*seen.hand][: turn % 4 == 3])


def drill(tapper):
    for turn in range(PRESSES):
        seen, cards = choose(tapper, turn)
        for card in cards:
            chosen = f"[data-card='{card}'][aria-pressed=true]"
            tapper.tap(seen.hand[card], {"drill, a card": chosen}, rest_s=SHORT_REST_S)
        tapper.press("submit", {"drill, the verdict": "[data-verdict]"})
        if turn % SET == SET - 1:
            tapper.press("next", {"drill, the next question": "[data-state=finished]"})
        tapper.press("next", {"drill, the next question": QUESTION})


def begin(tapper):
    """Start a sprint or a round, unless one is on. This press is not timed."""
    while tapper.look().state != "playing":
        time.sleep(SCREEN_REST_S)
        for action in {"start", "again", "resume"} & (controls := tapper.look().controls).keys():
            tapper.fingers.tap(controls[action])
            time.sleep(SCREEN_REST_S)


def sprint(tapper):
    """Without the clock, so that it cannot end under a finger."""
    name = "sprint, the next question"
    for turn in range(PRESSES * 2):
        begin(tapper)
        seen, cards = choose(tapper, turn)
        for card in cards:
            tapper.fingers.tap(seen.hand[card])
        time.sleep(SHORT_REST_S)
        tapper.press("submit", {name: f"[data-state=playing] {other_than(seen.hand)}"})
        if len(tapper.times[name]) == PRESSES:
            return


def game(tapper):
    name = "game, a card"
    for _ in range(PRESSES * 6):
        begin(tapper)
        seen = tapper.look(lambda seen: seen.fitting or seen.state != "playing")
        if seen.state == "playing":
            card = seen.fitting[0]
            tapper.tap(seen.hand[card], {name: f"[data-zone=pile] [data-card='{card}']"})
        if len(tapper.times[name]) == PRESSES:
            return


USES = {"ovelse/?": drill, "ovelse/?type=sprint&tid=av&": sprint, "spill/?niva=4&": game}
