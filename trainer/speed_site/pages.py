"""Reads what a rendered page needs, and fills in what was unknown when it was rendered."""

import re
from html import escape

from speed_site.figures.linking import ADDRESS_PLACEHOLDER
from speed_site.figures.qr_code import QR_CODE_PLACEHOLDER, qr_code_for

_WIDGET = re.compile(r'data-speed="(\w+)"')
_PRELOAD = re.compile(r'data-needs="([^"]+)"')
_CARD_REFERENCE = re.compile(r'href="#(c-[^"]+)"')
_CARD_SYMBOL = re.compile(r'<symbol id="(c-[^"]+)".*?</symbol>', re.DOTALL)


def widgets(html: str) -> list[str]:
    """The kinds of widget on the page, each once."""
    return list(dict.fromkeys(_WIDGET.findall(html)))


def cards_in_use(sprite: str, html: str) -> str:
    """The sprite with only the cards that the page's figures show. The whole sprite is 48 kB."""
    used = set(_CARD_REFERENCE.findall(html))
    if not used:
        return ""
    return _CARD_SYMBOL.sub(lambda symbol: symbol[0] if symbol[1] in used else "", sprite)


def preloads(html: str) -> list[str]:
    """The data files that the page's widgets need before they can show anything."""
    return list(dict.fromkeys(_PRELOAD.findall(html)))


def with_assets(html: str, folder: str) -> str:
    """Points each link such as `href="speed:dyr.svg#a1-calm"` to the release's asset folder."""
    return html.replace('href="speed:', f'href="{folder.rstrip("/")}/')


def with_address(html: str, site_url: str | None) -> str:
    """Fills in the site's address. Without one, the browser does it, and there is no QR code."""
    if QR_CODE_PLACEHOLDER in html:
        html = html.replace(QR_CODE_PLACEHOLDER, qr_code_for(site_url) if site_url else "")
    return html.replace(ADDRESS_PLACEHOLDER, escape(site_url)) if site_url else html
