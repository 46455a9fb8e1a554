"""What the pages promise a reader, and a site that links to them."""

import os
import re
import subprocess
from datetime import date
from html import unescape
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest

from speed_site.build import build
from speed_site.freshness import last_change
from speed_site.rulings import RULINGS, TOPICS
from tests.conftest import SITE_URL
from tests.site.test_build import PAGES, copy_of_project, html

RELEASED = (Path(__file__).parent / "released.txt").read_text().splitlines()[1:]
HOUSE_TAG = 'class="house"'
WIDGET_FRAGMENTS = {"kopi", "lagring", "venn"}
"""Fragments that a widget answers to, and that are therefore not anchors in the built page."""


def between(page, start, end):
    return page.partition(start)[2].partition(end)[0]


def article(site, page):
    return between(html(site, page), "<article", "</article>")


def text(markup):
    return " ".join(re.sub("<[^>]+>", " ", markup).split())


def links(page, markup):
    return {urlsplit(urljoin(f"/{page}", to)).path[1:] for to in re.findall('href="(.*?)"', markup)}


def test_every_released_address_and_anchor_is_still_there(site):
    gone = [
        f"{address}#{anchor}"
        for address, *anchors in map(str.split, RELEASED)
        for anchor in {*anchors} - {*re.findall(' id="(.+?)"', html(site, address[1:]))}
    ]
    assert (len(RELEASED), gone) == (25, [])


@pytest.mark.parametrize(("page", "reserve"), [("regler/", "fem"), ("stress/", "fire")])
def test_the_first_block_has_every_rule_in_110_words_and_one_picture(site, page, reserve):
    block = between(article(site, page), "data-rules", "</ol>").partition(">")[2]
    said = text(block)
    assert len(re.findall(r"\w+", said)) <= 110
    assert block.count("<figure") == 1
    for rule in (
        "fem kort på hånden og 15 i trekkbunken",
        f"to kort i midten og to reservebunker med {reserve} i hver, med bildesiden ned",
        "ett høyere eller ett lavere",
        *("Fargen", "Samme verdi", "Ess", "Trekk", "Står dere fast", "Du vinner"),
    ):
        assert rule in said


def test_the_stress_page_starts_the_stress_that_it_teaches(site):
    page = between(html(site, "stress/"), 'class="shortcuts"', "</nav>") + article(site, "stress/")
    games = set(re.findall(r'href="\.\./spill/(.*?)"', page))
    assert games == {"?regler=stress", "?kortspill=klask", "?kortspill=firelike"}


def test_the_rules_have_one_drill_and_it_comes_last(site):
    _, after = article(site, "regler/").split('data-speed="drill"')
    assert "<h2" not in after


def menu_groups(site):
    menu = between(html(site, ""), 'aria-label="Meny"', "</nav>")
    groups = menu.split('<div role="group"')[1:]
    return {between(group, "<b ", "</b>").partition(">")[2]: links("", group) for group in groups}


def test_the_menu_has_three_groups(site):
    assert menu_groups(site) == {
        "Regler": {
            *("regler/", "stress/", "oppsett/", "sporsmal/"),
            *("sammenligning/", "varianter/", "huskelapp/"),
        },
        "Spill og øv": {"spill/", "laer/", "ovelse/", "dagens-okt/", "fremgang/"},
        "Med ekte kort": {"ved-bordet/", "med-barn/", "kortspill-for-2/"},
    }


def test_each_page_outside_the_menu_is_linked_from_a_page_in_it(site):
    menu = set().union(*menu_groups(site).values())
    linked = {to for page in menu for to in links(page, html(site, page))}
    assert {*PAGES} - menu - linked == set()


def test_every_link_within_the_site_leads_to_a_file_and_an_anchor(site):
    """MkDocs checks the links in Markdown, but not those that a figure or a template writes."""
    broken = []
    for page in PAGES:
        for address in re.findall('<(?:a [^>]*href|iframe src)="(.*?)"', html(site, page)):
            target = urlsplit(urljoin(f"/{page}", address))
            if target.scheme or not target.path.endswith("/"):
                continue
            anchors = {"", *re.findall(' id="(.+?)"', html(site, target.path[1:]))}
            if target.fragment not in anchors | WIDGET_FRAGMENTS:
                broken.append((page, address))
    assert broken == []


def test_the_comparison_opens_with_one_sentence_and_one_table_of_seven_games(site):
    opening = between(article(site, "sammenligning/"), "</h1>", "<h2")
    assert text(opening.partition("<table")[0]).count(".") == 1
    headings, *rows = re.findall("<tr.+?</tr>", opening)
    assert text(headings) == "Spill Spillere Tempo Utstyr Mål Hovedregel"
    assert [re.findall('href="../(.+?)"', row) for row in rows] == [
        ["regler/", "spill/"],
        ["stress/#klask", "spill/?kortspill=klask"],
        ["stress/#fire-like", "spill/?kortspill=firelike"],
        ["ligretto/", "ovelse/?type=ligretto"],
        ["spit/", "spill/?kortspill=spit"],
        ["kortspill-for-2/#krig"],
        ["kortspill-for-2/#skip-bo"],
    ]


@pytest.mark.parametrize("page", ["", "regler/", "sporsmal/", "lenk-til-oss/"])
def test_the_text_links_to_the_comparison(site, page):
    assert "sammenligning/" in links(page, article(site, page))


def test_each_frame_on_the_page_for_other_sites_is_made_by_the_code_beside_it(site):
    pairs = re.findall("<code>(&lt;iframe.+?)</code></div>(.+?)</div>", html(site, "lenk-til-oss/"))
    assert len(pairs) == 3
    for code, frame in pairs:
        assert unescape(code).replace(SITE_URL, "../") == frame


def test_no_section_marks_a_house_rule_twice(site):
    """The cheat sheet is left out, because its list has several rulings under one heading."""
    pages = [page for page in PAGES if page != "huskelapp/"]
    sections = [(page, part) for page in pages for part in re.split("<h[23]", article(site, page))]
    assert [(page, part[:30]) for page, part in sections if part.count(HOUSE_TAG) > 1] == []


def test_the_questions_page_has_the_topics_and_rulings_in_their_order(site):
    found = [
        (*re.match(' id="(.+?)">([^<]+)', part).groups(), re.findall('<h3 id="(.+?)"', part))
        for part in article(site, "sporsmal/").split("<h2")[1:]
    ]
    assert found == [(anchor, title, [*rulings]) for anchor, (title, rulings) in TOPICS.items()]


def test_each_question_is_answered_by_its_own_ruling(site):
    for answer in article(site, "sporsmal/").split('<h3 id="')[1:]:
        key = answer.partition('"')[0]
        assert RULINGS[key].verdict in between(answer, "<p>", "</p>"), key


def test_each_house_rule_is_tagged_on_its_own_answer(site):
    answers = article(site, "sporsmal/").split('<h3 id="')[1:]
    tagged = {answer.partition('"')[0] for answer in answers if HOUSE_TAG in answer}
    assert tagged == {
        *("for-mange-kort", "dekke-bunken", "kort-pa-gulvet", "hvem-var-forst", "feil-kort"),
        *("feil-kort-senere", "feil-siste-kort", "en-reserve", "ma-jeg-legge", "sa-fast"),
        *("snudde-for-tidlig", "kikker", "dod-runde", "rope", "likt", "tre-eller-fire"),
        *("hvem-deler", "se-pa-kortene"),
    }


def test_each_verdict_is_one_sentence_without_a_yes_or_no():
    for ruling in RULINGS.values():
        assert not re.match(r"(Ja|Nei)\b", ruling.verdict)
        assert re.fullmatch(r"[^.?!]+\.", ruling.verdict)


def test_no_page_uses_a_name_that_has_been_replaced(site):
    old = "«Ekte kort»|om ved bordet|agens runde|amme utdeling|Stress som Speed|Startverdi"
    assert [(page, name) for page in PAGES for name in re.findall(old, html(site, page))] == []


def git(folder, *arguments, day="2026-03-05"):
    who = ["-c", "user.name=Test", "-c", "user.email=test@kort.example"]
    when = {"GIT_COMMITTER_DATE": f"{day}T12:00:00Z"}
    subprocess.run(["git", *who, *arguments], cwd=folder, env=os.environ | when, check=True)


def commit(folder, day):
    git(folder, "add", ".")
    git(folder, "commit", "-qm", "Change", day=day)


def test_a_page_has_a_date_only_when_git_knows_its_last_change(tmp_path):
    folder = tmp_path / "whole"
    folder.mkdir()
    page = folder / "regler.md"
    page.write_text("Regler")
    assert last_change(page) is None
    git(folder, "init", "-q")
    assert last_change(page) is None
    commit(folder, "2026-03-05")
    (folder / "tips.md").write_text("Tips")
    commit(folder, "2026-11-20")
    assert (last_change(page), last_change(folder / "tips.md")) == (
        date(2026, 3, 5),
        date(2026, 11, 20),
    )
    git(tmp_path, "clone", "-q", "--depth=1", folder.as_uri(), "shallow")
    assert last_change(tmp_path / "shallow/regler.md") is None
    page.write_text("Nye regler")
    assert last_change(page) is None


@pytest.mark.slow
def test_a_repository_gives_a_date_and_a_way_to_report_but_is_asked_nothing(
    site, tmp_path, same_assets
):
    with (copy_of_project(tmp_path) / "mkdocs.yml").open("a") as settings:
        settings.write("repo_url: https://github.com/kari/speed.git\n")
    git(tmp_path, "init", "-q")
    commit(tmp_path, "2026-03-05")
    build(tmp_path / "out", project=tmp_path)
    assert "Sist endret 5. mars 2026" in article(tmp_path / "out", "regler/")
    assert '"dateModified": "2026-03-05"' in html(tmp_path / "out", "regler/")
    report = '<a href="https://github.com/kari/speed/issues">Meld fra om feil</a>'
    page = html(tmp_path / "out", "kilder/")
    assert page.count(report) == 2
    assert 'data-md-component="source"' not in page
    assert "Meld fra" not in html(site, "kilder/")
