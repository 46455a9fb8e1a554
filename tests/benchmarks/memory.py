"""Whether memory grows from round to round."""

from tests.benchmarks.stage import Isolated, stage
from tests.browser.driver import PLAYER, Game

AT_ONCE = "--enable-blink-features=ForceEagerMeasureMemory"
FAST_CLOCK = """{
    const [now, later] = [performance.now.bind(performance), setTimeout];
    performance.now = () => now() * 40;
    window.setTimeout = (call, ms) => later(call, ms / 40);
}"""
ROUNDS = f"""async (root, rounds) => {{
    const play = {PLAYER};
    const press = (action) => root.querySelector(`[data-action=${{action}}]`)?.click();
    const until = async (done) => {{
        while (!done()) await new Promise((go) => setTimeout(go, 40));
    }};
    for (let round = 0; round < rounds; round += 1) {{
        await until(() => (press("start"), press("again"), root.dataset.state === "playing"));
        while (root.dataset.state !== "finished") {{
            await until(() => (press("resume"), root.dataset.state !== "paused"));
            await play(root, 0);
        }}
        press("review");
        await until(() => root.querySelector(".replay"));
        press("back");
    }}
}}"""
# The browser's own figure leaves out the wasm heap, so the worker is made to show it.
SHOW_HEAP = """{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (module, imports) => {
        self.heap ??= imports?.env?.memory;
        return instantiate(module, imports);
    };
}"""


def run():
    with stage(Isolated) as (_, fresh_browser), fresh_browser(AT_ONCE) as browser:
        yield memory(browser)


def memory(browser):
    def with_heap(route):
        response = route.fetch()
        route.fulfill(response=response, body=SHOW_HEAP + response.text())

    page = browser.new_page()
    page.route("**/runtime/worker.js", with_heap)
    page.add_init_script(FAST_CLOCK)
    page.goto("spill/?niva=3")
    game, sizes = Game(page).reaches("ready"), []
    for rounds in (20, 180):
        game.root.evaluate(ROUNDS, rounds)
        objects = page.evaluate("performance.measureUserAgentSpecificMemory()")["bytes"]
        sizes.append((objects + page.workers[0].evaluate("heap.buffer.byteLength")) / 1e6)
    early, late = sizes
    figure = f"{late:.1f} MB, {early:.1f} MB, {late / early - 1:+.1%}"
    return "memory after 200 rounds, and after 20", figure
