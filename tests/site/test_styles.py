"""What every stylesheet has to keep to, for the sake of readers' browsers and settings."""

import re

import pytest

from speed_site.assets import WEB

SHEETS = {str(path.relative_to(WEB)): path.read_text("utf-8") for path in WEB.rglob("*.css")}


def found(pattern):
    return [(name, each) for name, css in SHEETS.items() for each in re.findall(pattern, css)]


def test_no_text_size_is_in_pixels_except_inside_a_drawing():
    sizes = found(r"\bfont(?:-size)?:[^;]*;(?! /\* drawn \*/)")
    assert len(sizes) > 50
    assert [(name, size) for name, size in sizes if re.search(r"\dpx", size)] == []


@pytest.mark.parametrize("name", ["user-select", "print-color-adjust"])
def test_safari_gets_its_prefix(name):
    rules = found(r"\{[^{}]*\s" + name + r":[^{}]*\}")
    assert rules
    assert [(sheet, rule) for sheet, rule in rules if f"-webkit-{name}:" not in rule] == []
