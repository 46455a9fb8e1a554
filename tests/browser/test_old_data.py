"""Old devices from tests/devices/, with a real IndexedDB.
tests/web/lib/storage/migrations/ opens every one of them, and checks all that they hold."""

import json
from pathlib import Path

import pytest

from tests.browser.driver import report

pytestmark = pytest.mark.slow

DEVICES = Path(__file__).parents[1] / "devices"
PUT_BACK = """async ({ database, localStorage: device, sessionStorage: tab }) => {
    Object.assign(localStorage, device);
    Object.assign(sessionStorage, tab);
    if (!database) return;
    const opening = indexedDB.open("speedskolen");
    opening.onupgradeneeded = () => {
        const table = opening.result.createObjectStore("speedskolen");
        for (const [key, text] of Object.entries(database)) table.put(text, key);
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
}"""


def old_device(visit, name):
    """A page on that device, on the day that it was recorded."""
    device = json.loads((DEVICES / f"{name}.json").read_text())
    clock = f"""{{
        const {{ now }} = Date, ahead = {device.get("now", "now()")} - now();
        Date.now = () => now() + ahead;
    }}"""
    page = visit("ordliste/", clock)
    page.evaluate(PUT_BACK, device)
    return page


@pytest.mark.parametrize(
    ("name", "total"),
    [("2c43b8a-yes", "3 svar og 1 runde"), ("ec0c369-yes", "3 svar og 2 runder")],
)
def test_an_earlier_releases_database_is_moved_into_the_store(visit, name, total):
    progress = report(old_device(visit, name)).says(total)
    report(progress.page).says(total)
