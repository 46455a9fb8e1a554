from functools import cache

import pytest

from speed_site import plugin

_cached_assets = cache(plugin.Assets)


@pytest.fixture
def same_assets(monkeypatch):
    """Lets builds share the bundle and the runtime, for tests that change only the pages."""
    monkeypatch.setattr(plugin, "Assets", _cached_assets)
