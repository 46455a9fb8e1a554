// Pyodide avoids wasm-gc on iOS, where it crashes (pyodide#5670, #5695). Pyodide recognises iOS by
// "iPad" or "iPhone" in the user agent, or as a "MacIntel" with `maxTouchPoints` over 1. An iPad's
// worker passes neither test: its user agent says Macintosh, its platform can be "iPad", and a
// worker has no `maxTouchPoints`.

/**
 * Make a worker's navigator say what an iPad's page says.
 * @param touchPoints the page's `navigator.maxTouchPoints`
 */
export function revealIpad(navigator: { platform: string }, touchPoints: number) {
  Object.defineProperties(navigator, {
    platform: { value: navigator.platform === "iPad" ? "MacIntel" : navigator.platform },
    maxTouchPoints: { value: touchPoints },
  });
}
