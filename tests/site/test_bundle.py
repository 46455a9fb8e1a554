"""The scripts, styles and source maps in the built site."""

import json
import re

import pytest

from speed_site.assets import WEB
from speed_site.bundle import Bundle
from speed_site.errors import BuildError
from speed_site.files import read_folder
from speed_trainer.catalogue import GAMES, GameKind


def test_our_code_has_source_maps_that_name_no_machine_and_the_offline_copy_leaves_them_out(site):
    [folder] = site.glob("assets/speed/*")
    maps = read_folder(site, "**/*.map")
    sources = {name for text in maps.values() for name in json.loads(text)["sources"]}
    assert {"../main.ts", "../service-worker.ts"} <= sources
    ours = {re.sub(r"^(\.\./)+", "", name) for name in sources if "node_modules/" not in name}
    generated = {"release-list.js", "service-worker.ts"}
    assert ours - generated - read_folder(WEB).keys() == set()
    assert [name for name in sources if re.search(r"\w/node_modules", name)] == []
    assert "sourceMappingURL=main.js.map" in (folder / "main.js").read_text()
    assert '.map"' not in (site / "sw.js").read_text()
    assert [path for path in read_folder(site) if path.startswith("assets/javascripts/")] == []


def test_every_stylesheet_reaches_a_page(site):
    maps = read_folder(site, "**/*.css.map").values()
    sent = {name.lstrip("./") for text in maps for name in json.loads(text)["sources"]}
    written = {name for name, css in read_folder(WEB, "**/*.css").items() if b"{" in css}
    assert written - sent == set()


def test_a_page_carries_the_cards_that_it_shows_and_its_own_widgets_styles(site):
    def carried(page):
        html = (site / page / "index.html").read_text()
        sheets = re.findall(r'stylesheet" href="[^"]*/speed/\w+/([\w/]+)\.css', html)
        return set(re.findall('<symbol id="c-(.+?)"', html)), sheets, html

    cards, sheets, html = carried("ordliste")
    assert (cards, sheets, len(html) < 25_000) == (set(), ["material", "styles/site"], True)
    cards, _, html = carried("sporsmal")
    assert set() != cards == set(re.findall('href="#c-(.+?)"', html))
    cards, sheets, _ = carried("spill")
    assert (len(cards), sheets) == (55, ["material", "styles/site", "widgets/play/styles"])
    [game] = site.glob("assets/speed/*/widgets/play/styles.css.map")
    assert "../../../widgets/play/games/spit/spit.css" in json.loads(game.read_bytes())["sources"]


def test_a_game_without_a_layout_stops_the_build(monkeypatch):
    monkeypatch.setitem(GAMES, "throw", GameKind("kast", "Kast", "Kast", "tests.fifth"))
    with pytest.raises(BuildError, match=r"trainer/web/widgets/play/games/throw/layout\.ts"):
        Bundle(WEB)
