"""What the site sends to a browser."""

import re
from importlib.resources import files

from speed_site import material
from speed_site.assets import WEB
from speed_site.files import read_folder

STATIC_BLOCK, LOOKBEHIND, IMPORT_WITH = rb"\bstatic \{", rb"\(\?<[=!]", rb'" with \{'


def test_no_source_map_and_none_of_materials_search_is_shipped(site):
    assert [
        path for path in read_folder(site) if re.search(r"\.map$|lunr|workers/search", path)
    ] == []


def test_materials_stylesheet_keeps_the_parts_that_a_page_uses_and_no_others(site):
    def parts(code):
        return set(re.findall(rb"(?<![\w-])md-[\w-]+", code))

    [whole] = (files("material") / "templates/assets/stylesheets").glob("main.*.css")
    cut = parts(whole.read_bytes()) - parts(material.stylesheet())
    ours = read_folder(site, "**/*.html") | read_folder(WEB, "**/*.js")
    assert {b"md-tabs", b"md-post", b"md-code__nav"} <= cut
    assert parts(b" ".join(ours.values())) & cut == set()


def test_our_modules_have_no_syntax_that_safari_15_refuses():
    """Such a browser must get as far as the message that it is too old."""
    too_new = re.compile(b"|".join((STATIC_BLOCK, LOOKBEHIND, IMPORT_WITH)))
    modules = read_folder(WEB, "**/*.js")
    assert "main.js" in modules
    assert [name for name, code in modules.items() if too_new.search(code)] == []
