"""The MkDocs plugin: a thin adapter over `assets`, `pages`, `search`, `offline` and `output`."""

import re
from pathlib import Path
from typing import Any

from jinja2 import Environment
from jinja2.ext import Extension
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from speed_site import output, pages
from speed_site.assets import Assets
from speed_site.errors import BuildError
from speed_site.figures.cards import sprite
from speed_site.freshness import last_change, norwegian_date
from speed_site.licences import LICENCES_FILE, licences_text
from speed_site.offline import offline_files
from speed_site.project import PACKAGE, first_difference, is_checkout, runs_from
from speed_site.runtime.staging import can_precompile
from speed_site.search.index import index_file
from speed_site.search.sections import SearchSection, sections
from speed_site.structured_data import structured_data

log = get_plugin_logger("speedskolen")
_UNUSED_THEME_FILES = re.compile(r"^assets/(stylesheets|javascripts|images)/")
"""Material's unused scripts and logo, and its styles, which `material.py` replaces."""
_REMOVE_OFFLINE_COPY = b"""
oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(removeAndReload());
async function removeAndReload() {
  await registration.unregister();
  for (const page of await clients.matchAll()) page.navigate(page.url);
}
"""
"""The `sw.js` for `mkdocs serve`, which unregisters itself. A service worker that `make serve` has
left on the same port would otherwise answer from its offline copy, and hide every edit."""


class NoOptions(Config):  # type: ignore[no-untyped-call]
    """The plugin has no options. A publisher's settings are under `extra`, for the templates."""


class _Unindented(Extension):
    """Strips the templates' indentation and empty lines, which would add kilobytes to each page."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^\s+", "", source)


class SpeedPlugin(BasePlugin[NoOptions]):  # type: ignore[no-untyped-call]
    _offline, _dirty = True, False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._dirty = dirty
        # An offline copy would hide the edits that `mkdocs serve` is there to show.
        self._offline = command != "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        if self._dirty:
            raise PluginError(
                "--dirty is not supported: the search and the offline copy are made from every "
                "page, and would lose those that are not built again. Leave it out."
            )
        if not config.use_directory_urls:
            raise PluginError(
                "--no-directory-urls (use_directory_urls: false) is not supported: the pages' "
                "addresses are public, and the widgets link to them. Leave it out."
            )
        saving = config.extra.get("saving", True)
        if not isinstance(saving, bool):
            raise PluginError(
                f"extra.saving must be true or false, without quotes, not {saving!r}."
            )
        _check_installed_code(Path(config.config_file_path).resolve().parent)
        config.theme.dirs.insert(0, str(PACKAGE / "theme"))
        if not config.site_url:
            log.info("No site address (--site-url), so no canonical links, preview or sitemap.")
        if not can_precompile():
            log.info("Not precompiled. Build with Python 3.13 for a site that starts faster.")
        try:
            self._assets = Assets(self._offline, saving)
            self._licences = licences_text()
        except BuildError as error:
            raise PluginError(str(error)) from error
        self._sections: list[SearchSection] = []
        self._sprite = sprite()

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        env.add_extension(_Unindented)
        env.trim_blocks = True

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in list(files):
            if _UNUSED_THEME_FILES.search(file.src_uri):
                files.remove(file)
        files.append(File.generated(config, LICENCES_FILE, content=self._licences))

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        source = Path(config.docs_dir, page.file.src_path)
        changed = last_change(source) if page.meta.get("dated") else None
        page.meta["speed"] = {
            "structured_data": structured_data(page, html, changed, config),
            "changed": norwegian_date(changed) if changed else "",
        }
        try:
            self._sections += sections(page.url, str(page.title), html, dict(page.meta))
        except BuildError as error:
            raise PluginError(str(error)) from error
        html = pages.with_assets(html, get_relative_url(f"{self._assets.folder}/", page.url))
        return pages.with_address(html, config.site_url)

    def on_page_context(
        self, context: Any, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        is_framed = page.meta.get("template") == "embed.html"
        context["speed"] = self._template_values(page.content or "", context["base_url"], is_framed)

    def on_template_context(
        self, context: Any, /, *, template_name: str, config: MkDocsConfig
    ) -> None:
        context["speed"] = self._template_values("", context["base_url"])

    def _template_values(self, html: str, base_url: str, is_framed: bool = False) -> dict[str, Any]:
        """The scripts, styles and card faces that a page with this content needs."""
        assets, bundle, widgets = self._assets, self._assets.bundle, pages.widgets(html)
        sources = bundle.sources_of(widgets)
        draws_cards = "cards/cards.ts" in sources
        root = f"{base_url.rstrip('/')}/"
        drills = assets.config["drills"] if "widgets/drill/supply.ts" in sources else []
        return {
            "assets": f"{root}{assets.folder}/",
            "config": {**assets.config, "root": root, "drills": drills},
            "sprite": self._sprite if draws_cards else pages.cards_in_use(self._sprite, html),
            "stylesheets": bundle.stylesheets(widgets),
            "modules": bundle.modules(widgets),
            "load_guard": bundle.load_guard,
            "early_start": bundle.early_start if {"game", "daily"} & set(widgets) else None,
            "preloads_worker": not is_framed,  # A frame fetches no runtime before a press.
            "preloads": pages.preloads(html),
        }

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        if not config.site_url:
            for sitemap in site.glob("sitemap.xml*"):
                sitemap.unlink()
        output.write(site, self._assets.files | index_file(self._sections))
        worker = offline_files(site) if self._offline else {"sw.js": _REMOVE_OFFLINE_COPY}
        output.write(site, worker)
        output.write_manifest(site)


def _check_installed_code(project: Path) -> None:
    """`mkdocs` reads the checkout's pages, but runs the installed code, which may be older."""
    if is_checkout(project) and not runs_from(project) and (name := first_difference(project)):
        raise PluginError(
            f"{name} differs from the installed copy, which mkdocs would use. "
            "Run `pip install -e .` in this checkout, or use `speedskolen build`."
        )
