"""`make bench`. Each module's `run` gives rows of a measure, its figure and perhaps its target."""

REAL = "kort=ekte"
DECKS = ("kort=store", REAL)


def at_most(limit, value, unit):
    return f"at most {limit:g}{unit}", value <= limit


def at_least(limit, value, unit):
    return f"at least {limit:g}{unit}", value >= limit
