import threading

import pytest
from playwright.sync_api import sync_playwright

from speed_site.server import Server
from tests.browser.driver import CLOCK, PHONE, PREFIX, chromium_options
from tests.browser.servers import Faulty, Outside, StandIn

# A test's page is gone before a GPU, or optimised wasm, has paid for itself.
THRIFTY = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--liftoff-only --wasm-lazy-validation --min-semi-space-size=32",
]
# Every page is set in a wide font, so that no layout passes only on a machine with a narrow one.
WIDE_FONT = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':root { --font: "DejaVu Sans", Verdana !important }');
    document.adoptedStyleSheets.push(sheet);
}"""
HAS_WIDE_FONT = """new FontFace("wide", 'local("DejaVu Sans"), local("Verdana")')
    .load().then(() => true, () => false)"""


@pytest.fixture
def real_runtime(request):
    return any(map(request.node.get_closest_marker, ("pyodide", "engines", "publishing")))


@pytest.fixture
def serve(real_runtime):
    servers = []

    def start(folder, prefix=PREFIX):
        server = Server(folder, prefix=prefix, handler=Faulty if real_runtime else StandIn)
        server.faults, server.log, server.sessions = {}, [], {}
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def server(serve, site):
    return serve(site)


@pytest.fixture
def slow_runtime(server, real_runtime):
    """The runtime stops halfway until this event is set."""
    arrived = server.faults[".wasm" if real_runtime else StandIn.START] = threading.Event()
    yield arrived
    arrived.set()


@pytest.fixture(scope="session")
def browser():
    """The headless shell builds no window around each page, so it costs far less."""
    with sync_playwright() as playwright:
        options = chromium_options("chromium-headless-shell")
        browser = playwright.chromium.launch(**options | {"args": [*options["args"], *THRIFTY]})
        with browser.new_page() as page:
            assert page.evaluate(HAS_WIDE_FONT), "Install DejaVu Sans (Debian: fonts-dejavu-core)"
        yield browser


@pytest.fixture(scope="session")
def outside():
    with Outside() as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.fixture
def visit(browser, server, outside):
    """Opens an address in a fresh browser profile. Every test that uses it also shows that no
    script threw, that no other host was asked for anything, and that no cookie was set."""
    contexts, errors, outside.asked = [], [], []

    def visit(address, script=None, **options):
        options = {"viewport": PHONE, "service_workers": "block", "base_url": server.url, **options}
        context = browser.new_context(proxy=outside.settings, **options)
        contexts.append(context)
        context.on("weberror", lambda error: errors.append(error.error.stack or str(error.error)))
        context.add_init_script(CLOCK + WIDE_FONT)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(address)
        return page

    yield visit
    cookies = [cookie for context in contexts for cookie in context.cookies()]
    for context in contexts:
        context.close()
    assert (errors, outside.asked, cookies) == ([], [], [])
