// Stands in the head of a page that can do nothing without Python. With the offline copy it starts
// the worker at once, for engine.js to take over: a module runs only after the page is laid out.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL(`${script.dataset.root}/`, location.href).href;
  let onDevice = false;
  try {
    onDevice = navigator.serviceWorker.controller?.scriptURL === `${root}sw.js`;
  } catch {
    // Plain http, or blocked storage.
  }
  if (onDevice && self.runsPyodide) {
    const { runtime } = JSON.parse(document.getElementById("speed-config")?.textContent ?? "");
    const worker = new Worker(`${root}${script.dataset.worker}`, { type: "module" });
    /** @type {import("./worker.js").Start} */
    const start = {
      root,
      runtime,
      reload: false,
      onDevice,
      restore: true,
      keep: true,
      touchPoints: navigator.maxTouchPoints,
    };
    worker.postMessage(start);
    /** @type {Event[]} */
    const said = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => said.push(event);
    self.early = { worker, said };
  } else {
    // Preloads save round trips. From the device they only hold the worker back.
    document.head.append(document.querySelector("template")?.content ?? "");
  }
}
