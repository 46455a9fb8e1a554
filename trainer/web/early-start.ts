// The build puts this script in the head of the pages whose widget needs Python from the outset.
// When the offline copy includes the runtime, this script starts the worker at once, since a module
// runs only after the page has been laid out. lib/python/client.ts takes the worker over. Without
// this head start, "Later visit" in docs/dev/benchmarks.md misses its target.

import { hasWholeCopy } from "./lib/offline/copy.ts";
import { spawnWorker } from "./lib/python/spawn.ts";

if (hasWholeCopy() && self.runsPyodide) {
  const worker = spawnWorker({ bypassCache: false, restoreSnapshot: true, saveSnapshot: true });
  const missedEvents: Event[] = [];
  const keep = (event: Event) => missedEvents.push(event);
  worker.onmessage = keep;
  worker.onerror = keep;
  self.earlyStart = { worker, missedEvents };
} else {
  // Preloading the modules saves round trips on a network. When the modules come from the offline
  // copy, preloading only delays the worker.
  const preloads = document.querySelector<HTMLTemplateElement>("#module-preloads");
  document.head.append(preloads?.content ?? "");
}
