"""The rulings as HTML: one answer, the links to the topics, and the cheat sheet's list."""

from collections.abc import Sequence
from html import escape

from speed_site.rulings import RULINGS, TOPICS

HOUSE_TAG = '<em class="house">husregel</em>'


def answer(key: str) -> str:
    """One ruling as HTML. Its "Ja" or "Nei" is kept out of the search index, because a query may
    ask the question the other way round."""
    ruling = RULINGS[key]
    parts = [
        f"<b data-search-exclude>{ruling.yes_or_no}.</b>" if ruling.yes_or_no else "",
        escape(ruling.verdict),
        escape(ruling.more),
        HOUSE_TAG if ruling.house else "",
    ]
    return " ".join(part for part in parts if part)


def topics() -> str:
    links = " ".join(
        f'<a class="button" href="#{anchor}">{escape(topic.title)}</a>'
        for anchor, topic in TOPICS.items()
    )
    return f'<p class="buttons topics" data-search-exclude>{links}</p>'


def verdicts(of: Sequence[str]) -> str:
    """A list of the rulings with these keys, each after its label."""
    items = []
    for key in of:
        ruling = RULINGS[key]
        text = escape(f"{ruling.verdict} {ruling.more}")
        tag = f" {HOUSE_TAG}" if ruling.house else ""
        items.append(f"<li><b>{escape(ruling.label)}</b> {text}{tag}</li>")
    return f'<ul class="verdicts" data-search-exclude>{"".join(items)}</ul>'
