"""The built site, read as files."""

import logging
import re
import shutil
import subprocess
import sys

import pytest

from speed_site.build import build
from speed_site.errors import BuildError
from speed_site.files import read_folder
from speed_site.project import project_root
from speed_site.runtime import staging
from tests.conftest import SITE_URL

PAGES = [
    *("", "regler/", "oppsett/", "varianter/", "sporsmal/", "tips/", "stress/", "ligretto/"),
    *("sammenligning/", "kortspill-for-2/", "huskelapp/", "ordliste/", "kilder/", "laer/"),
    *("ovelse/", "spill/", "dagens-okt/", "fremgang/", "lenk-til-oss/", "ved-bordet/", "med-barn/"),
    "spit/",
]
EMBEDS = ["bygg-inn/ovelse/", "bygg-inn/spill/", "bygg-inn/ved-bordet/"]


def html(site, page):
    return (site / page / "index.html").read_text()


def copy_of_project(folder):
    shutil.copytree(project_root() / "docs", folder / "docs")
    shutil.copy(project_root() / "mkdocs.yml", folder)
    return folder


def test_the_public_addresses_exist_and_the_manual_is_left_out(site):
    built = {path.removesuffix("index.html") for path in read_folder(site, "**/index.html")}
    assert built == {*PAGES, *EMBEDS}


@pytest.mark.parametrize("pattern", ["<title>(.+)</title>", 'name="description" content="(.+)"'])
def test_every_page_has_its_own_title_and_description(site, pattern):
    found = [re.search(pattern, html(site, page))[1] for page in PAGES]
    assert len(set(found)) == len(PAGES)


def test_canonical_links_the_preview_and_the_sitemap_use_the_site_address(site):
    for page in PAGES:
        assert f'rel="canonical" href="{SITE_URL}{page}"' in html(site, page)
    image = re.search('og:image" content="(.+)"', html(site, ""))[1]
    assert (site / image.removeprefix(SITE_URL)).is_file()
    listed = re.findall("<loc>(.+?)</loc>", (site / "sitemap.xml").read_text())
    assert sorted(listed) == sorted(SITE_URL + page for page in PAGES)
    assert f"{SITE_URL}bygg-inn/spill/" in html(site, "lenk-til-oss/")


@pytest.mark.slow
def test_without_an_address_the_build_says_so_and_the_options_reach_the_footer(
    site, tmp_path, monkeypatch, caplog, same_assets
):
    monkeypatch.setenv("SPEEDSKOLEN_PUBLISHER", "Kort <og> godt")
    monkeypatch.setenv("SPEEDSKOLEN_CONTACT", "feil@kort.example")
    monkeypatch.setenv("SPEEDSKOLEN_PARENT_URL", "https://kort.example/")
    with caplog.at_level(logging.INFO):
        build(tmp_path)
    assert "No site address" in caplog.text
    page = html(tmp_path, "regler/")
    assert "canonical" not in page
    assert not list(tmp_path.glob("sitemap*"))
    for text in (
        "Kort &lt;og&gt; godt",
        "mailto:feil@kort.example",
        'href="https://kort.example/"',
    ):
        assert text in page
        assert text not in html(site, "regler/")


@pytest.mark.parametrize(
    "text",
    [
        "[x](mangler.md)",
        "[x](regler.md#mangler)",
        "`#!n standard.mangler`",
        "```speed\nfigure: run\ncards: 2S 4S\n```",
    ],
)
@pytest.mark.slow
def test_a_broken_link_anchor_number_or_example_fails_the_build(tmp_path, text, same_assets):
    with (copy_of_project(tmp_path) / "docs" / "tips.md").open("a") as page:
        page.write(f"\n{text}\n")
    with pytest.raises(BuildError, match="did not build"):
        build(tmp_path / "out", project=tmp_path)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", ["build --dirty", "build --no-directory-urls", "serve --dirty -a 127.0.0.1:0"]
)
def test_a_flag_of_mkdocs_that_would_spoil_the_site_is_refused_by_name(tmp_path, command):
    settings = copy_of_project(tmp_path) / "mkdocs.yml"
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("the last build")
    arguments = [sys.executable, "-m", "mkdocs", *command.split(), "-f", settings]
    done = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert f"{command.split()[1]} " in done.stderr
    assert "is not supported" in done.stderr
    assert read_folder(tmp_path / "site") == {"index.html": b"the last build"}


@pytest.mark.slow
def test_a_publisher_sets_the_default_for_saving_with_true_or_false(tmp_path):
    settings = copy_of_project(tmp_path) / "mkdocs.yml"
    original = settings.read_text()

    def build(value):
        settings.write_text(original.replace("saving: true", f"saving: {value}"))
        arguments = [sys.executable, "-m", "mkdocs", "build", "-f", settings]
        return subprocess.run(arguments, capture_output=True, text=True, timeout=120)

    assert "extra.saving must be true or false" in build('"false"').stderr
    assert build("false").returncode == 0
    assert '"saving": false' in (tmp_path / "site/ovelse/index.html").read_text()


@pytest.mark.slow
def test_the_runtime_is_the_same_bytes_when_it_is_compiled_again(tmp_path, monkeypatch):
    first = staging.pyodide_files()
    monkeypatch.setattr(staging, "cache_folder", lambda: tmp_path)
    assert staging.pyodide_files() == first
