"""Draws the committed bitmaps: the icons, the link preview and the README's screenshot."""

import tempfile
import threading
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from speed_site.build import build
from speed_site.figures.cards import card, sprite
from speed_site.server import Server
from tests.browser.driver import Game, chromium_options

PICTURES = Path("docs/bilder")
PREVIEW = f"""{sprite()}<style>
body {{ --paper: #fffdf8; display: flex; gap: 70px; align-items: center; justify-content: center;
  height: 630px; color: #fff; font: 34px system-ui, sans-serif }}
.sprite {{ position: absolute }} h1 {{ margin: 0; font-size: 72px }} p {{ margin: 12px 0 }}
.card {{ width: 190px; margin: -22px; filter: drop-shadow(0 6px 10px #0007) }}
.card:first-child {{ rotate: -14deg; translate: 0 22px }}
.card:last-child {{ rotate: 14deg; translate: 0 22px }}
</style><div>{card("6S")}{card("7H")}{card("8C")}</div>
<div><h1>Speedskolen</h1><p>Kortspillet Speed (Stress)</p>
<p style="color: #ffc53d"><b>Lær, øv og spill</b></p></div>"""


def draw(browser: Browser, html: str, width: int, height: int, name: str) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(f"<!doctype html><body style='margin: 0; background: #14624a'>{html}")
    page.screenshot(path=PICTURES / name)


def photograph_the_game(browser: Browser) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        build(Path(folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(viewport={"width": 740, "height": 360})
        page.goto(f"{server.url}spill/?niva=4&giv=12345")
        Game(page).start().page.wait_for_timeout(1000)
        page.screenshot(path="docs/dev/screenshot.png")
        server.shutdown()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**chromium_options())
        icon = (
            f"<div style='padding: 8vw; font-size: 0'>{(PICTURES / 'ikon.svg').read_text()}</div>"
        )
        for size in (192, 512):
            draw(chromium, icon, size, size, f"ikon-{size}.png")
        draw(chromium, PREVIEW, 1200, 630, "forhandsvisning.png")
        photograph_the_game(chromium)
