"""`make bench`. Each module's `run` gives rows of a measure, its figure and perhaps its target."""

DECKS = LARGE, REAL = "kort=store", "kort=ekte"


def at_most(limit, value, unit):
    return f"at most {limit:g}{unit}", value <= limit


def at_least(limit, value, unit):
    return f"at least {limit:g}{unit}", value >= limit
