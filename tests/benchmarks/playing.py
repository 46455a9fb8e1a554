"""How soon a press shows, with the page's processor slowed four times."""

import time
from collections import defaultdict
from itertools import count
from statistics import median, quantiles

from speed_site.server import Handler
from tests.benchmarks.stage import stage
from tests.benchmarks.tapper import REFUSED, TOUCH_PATH, Tapper

BUTTON = "<button onpointerup='this.id = this.textContent = `b${++this.value}`'>b0</button>"
BASELINE = "baseline: a bare button"
PRESSES = 100
REVIEWS = 5
WRONG_EVERY = 10
QUESTION = "[data-state=playing]:not([data-verdict])"
EXPLAINED = ".reasons, .best"


def run():
    times = defaultdict(list)
    with stage(Handler) as (_, fresh_browser), fresh_browser(TOUCH_PATH) as browser:
        for address, use in USES.items():
            tapper = Tapper(browser, address, times)
            use(tapper)
            # The baseline takes its turns between the others, as the machine's speed drifts.
            tapper.page.set_content(BUTTON)
            for turn in range(1, PRESSES // len(USES) + 1):
                tapper.tap((20, 20), {BASELINE: f"#b{turn}"})
            if tapper.ignored:
                yield f"{address}, taps that changed nothing", tapper.ignored
            tapper.page.close()
    bare = p95(times[BASELINE])
    for name, each in sorted(times.items()):
        figures = f"median {median(each):.0f} ms, slowest {max(each):.0f} ms, of {len(each)}"
        yield name, f"p95 {p95(each):.0f} ms, {p95(each) / bare:.1f}x; {figures}"


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def other_than(cards):
    others = "".join(f":not([data-card='{card}'])" for card in cards)
    return f"[data-zone=hand] [data-card]{others}"


def pick(tapper, turn):
    """Every fourth answer is wrong, so that the longer explanations are timed too."""
    seen = tapper.look()
    for card in set(seen.fitting) ^ set([*seen.hand][: turn % 4 == 3]):
        tapper.tap(seen.hand[card], {"drill, a card": f"[data-card='{card}'][aria-pressed=true]"})
    return seen


VERDICT = {"drill, the verdict": "[data-verdict]", "drill, the reasons after it": EXPLAINED}


def pick_cards(tapper):
    for turn in range(PRESSES * 3 // 5):
        pick(tapper, turn)
        tapper.press("submit", VERDICT)
        tapper.press("next", {"drill, the next question": QUESTION})


def choose(tapper):
    for turn in range(PRESSES // 5):
        choices = [*tapper.look().choices.values()]
        tapper.tap(choices[turn % len(choices)], VERDICT)
        tapper.press("next", {"drill, the next question": QUESTION})


def lay_runs(tapper):
    for _ in range(PRESSES // 10):
        while "next" not in (seen := tapper.look()).controls:
            card = seen.fitting[0]
            tapper.tap(seen.hand[card], {"drill, a card": f"[data-zone=pile] [data-card='{card}']"})
        tapper.press("next", {"drill, the next question": QUESTION})


def sprint(tapper):
    """Without the clock, so that it cannot end under a finger."""
    tapper.press("start", {"a new screen": QUESTION})
    for turn in range(PRESSES):
        if "again" in tapper.look().controls:
            time.sleep(1)
            tapper.press("again", {"a new screen": QUESTION})
        hand = pick(tapper, turn).hand
        results = {"sprint, the next question": other_than(hand), "a new screen": ".sudden"}
        tapper.press("submit", results)


def play(tapper):
    """Every tenth card is a wrong one."""
    times = tapper.times
    tapper.press("start", {"a new screen": ".board"})
    for turn in count(1):
        seen = tapper.look(
            lambda seen: "review" in seen.controls or (seen.fitting and not seen.busy)
        )
        if "review" in seen.controls:
            time.sleep(1)
            tapper.press("review", {"the review": ".replay"})
            if len(times["game, a card"]) >= PRESSES and len(times["the review"]) >= REVIEWS:
                return
            tapper.press("back", {"a new screen": ".result"})
            time.sleep(1)
            tapper.press("again", {"a new screen": ".board"})
            continue
        wrong = [card for card in seen.hand if card not in seen.fitting]
        card = wrong[0] if wrong and turn % WRONG_EVERY == 0 else seen.fitting[0]
        results = {
            "game, a card": f"[data-zone=pile] [data-card='{card}'], {REFUSED}",
            "game, the card drawn after it": other_than(seen.hand),
        }
        tapper.tap(seen.hand[card], results)


USES = {
    "ovelse/": pick_cards,
    "ovelse/?type=bunke": choose,
    "ovelse/?type=fast": choose,
    "ovelse/?type=rekke": lay_runs,
    "ovelse/?type=sprint&tid=av": sprint,
    "spill/?niva=3": play,
}
