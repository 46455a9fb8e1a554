"""Schema.org data for search engines, limited to what the page or the build knows."""

import re
from datetime import date
from html import unescape
from typing import Any, NotRequired, TypedDict

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from speed_site.figures.answers import HOUSE_TAG

JsonLd = dict[str, Any]

_QUESTION_AND_ANSWER = re.compile(r"<h3[^>]*>((?:(?!</h3>).)*)</h3>\s*<p>(.*?)</p>", re.DOTALL)
_MARKUP = re.compile(r'<a class="headerlink".*?</a>|<[^>]+>')


class DescribedGame(TypedDict):
    """An entry of `games` in a page's front matter: a game whose rules the page gives."""

    name: str
    also_called: NotRequired[list[str]]
    players: tuple[int, int]
    """The smallest and the largest number of players."""


def structured_data(
    page: Page, html: str, changed: date | None, config: MkDocsConfig
) -> list[JsonLd]:
    items = [_game(facts) for facts in page.meta.get("games", [])]
    if page.meta.get("faq"):
        items.append(_faq(html))
    elif page.meta.get("dated"):
        items.append(_article(page, changed, config))
    if config.site_url and not page.is_homepage:
        items.append(_breadcrumbs(page, config))
    return [{"@context": "https://schema.org", **item} for item in items]


def _game(facts: DescribedGame) -> JsonLd:
    fewest, most = facts["players"]
    game: JsonLd = {
        "@type": "Game",
        "name": facts["name"],
        "numberOfPlayers": {"@type": "QuantitativeValue", "minValue": fewest, "maxValue": most},
    }
    if "also_called" in facts:
        game["alternateName"] = facts["also_called"]
    return game


def _article(page: Page, changed: date | None, config: MkDocsConfig) -> JsonLd:
    """An article has no `author`, because no person wrote the pages."""
    article: JsonLd = {
        "@type": "Article",
        "headline": page.meta["title"],
        "description": page.meta["description"],
        "inLanguage": "nb",
    }
    if changed:
        article["dateModified"] = changed.isoformat()
    if config.site_url:
        article["mainEntityOfPage"] = page.canonical_url
    if publisher := config.extra.get("publisher"):
        article["publisher"] = {"name": publisher}
    return article


def _breadcrumbs(page: Page, config: MkDocsConfig) -> JsonLd:
    """The menu's groups have no pages of their own, so each page is right under the home page."""
    trail = [(config.site_name, config.site_url), (page.meta["title"], page.canonical_url)]
    return {
        "@type": "BreadcrumbList",
        "itemListElement": [
            {"@type": "ListItem", "position": position, "name": name, "item": address}
            for position, (name, address) in enumerate(trail, 1)
        ],
    }


def _faq(html: str) -> JsonLd:
    """Each h3 is a question, and the paragraph after it is the answer."""
    return {
        "@type": "FAQPage",
        "mainEntity": [
            {
                "@type": "Question",
                "name": _plain_text(question),
                "acceptedAnswer": {"@type": "Answer", "text": _plain_text(answer)},
            }
            for question, answer in _QUESTION_AND_ANSWER.findall(html)
        ],
    }


def _plain_text(html: str) -> str:
    html = html.replace(HOUSE_TAG, "(Dette er en husregel.)")
    return " ".join(unescape(_MARKUP.sub("", html)).split())
