// The worker that runs Pyodide. Its first message says where the runtime is, and each later one is
// a request for Python. messages.ts has the protocol.

import type { PyodideAPI } from "pyodide";
import { revealIpad } from "./ipad.ts";
import type { StartMessage, StatusMessage } from "./messages.ts";
import { readSnapshot, saveSnapshot } from "./snapshot.ts";

const REPORT_EVERY_MS = 200;
const IMPORT_OUR_PYTHON =
  "import sys; sys.path.append('/app.zip'); from speed_trainer.api import handle";

/** `speed_trainer.api.handle`, which takes and returns JSON. */
type Handle = (request: string) => string;

/** A file did not arrive whole. The page finds out why. */
class DownloadError extends Error {}

let booted: Promise<Handle>;
let loadedBytes = 0;
let progressTimer = 0;

self.onmessage = ({ data }: MessageEvent<string | StartMessage>) => {
  if (typeof data === "string") {
    booted.then((handle) => postMessage(handle(data))).catch(reportFailure);
  } else {
    booted = boot(data);
    booted.catch(reportFailure);
  }
};

// A failed download is reported where it fails. Pyodide is given the same rejected promise and may
// never await it, which would be logged as an unhandled rejection.
self.onunhandledrejection = (event) => {
  if (event.reason instanceof DownloadError) event.preventDefault();
};

async function boot(start: StartMessage): Promise<Handle> {
  const { root, runtime } = start;
  const folder = root + runtime.folder;
  revealIpad(navigator, start.touchPoints);

  const onDevice = isOnDevice(start);
  const wasm = fetchRuntimeFile(start, runtime.wasm, onDevice);
  const stdlib = fetchRuntimeFile(start, runtime.stdlib, onDevice).then(inflate);
  const app = fetchRuntimeFile(start, runtime.app, onDevice).then(inflate);
  for (const archive of [stdlib, app]) archive.catch(reportFailure);
  overridePyodideDownloads(wasm, stdlib);

  const snapshotKey = `${root}${runtime.app.path}?${runtime.folder}`;
  const loader: Promise<typeof import("pyodide")> = import(`${folder}pyodide.mjs`);
  const [{ loadPyodide }, snapshot] = await Promise.all([
    loader.catch(throwDownloadError),
    start.restoreSnapshot ? readSnapshot(snapshotKey) : undefined,
    importScript(root, runtime.script, onDevice),
  ]);
  if (snapshot) report({ restoring: true });

  const pyodide: PyodideAPI = await loadPyodide({
    indexURL: folder,
    lockFileContents: runtime.lock,
    packageBaseUrl: folder,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: start.saveSnapshot }),
  });
  pyodide.FS.writeFile("/app.zip", new Uint8Array(await app));
  if (!snapshot) {
    pyodide.runPython(IMPORT_OUR_PYTHON);
    if (start.saveSnapshot) saveSnapshot(root, snapshotKey, pyodide);
  }
  clearTimeout(progressTimer);
  report({ ready: true });
  return pyodide.globals.get("handle");
}

/** Whether the offline copy still has the runtime, in which case there is no progress to report. */
async function isOnDevice({ root, runtime, restoreSnapshot }: StartMessage) {
  if (!restoreSnapshot) return false;
  return Boolean(await caches.match(root + runtime.wasm.path).catch(() => undefined));
}

async function fetchRuntimeFile(start: StartMessage, file: Download, onDevice: Promise<boolean>) {
  const cache = start.bypassCache ? "reload" : "default";
  const response = await fetch(start.root + file.path, { cache }).catch(throwDownloadError);
  if (!response.ok) throwDownloadError(`${file.path}: status ${response.status}`);
  // We read a clone, because the browser caches a wasm's compiled code only for an unread response.
  if (!(await onDevice))
    trackProgress(response.clone(), file).catch(throwDownloadError).catch(reportFailure);
  return response;
}

/** Pyodide would import its script later. Importing it now lets it download beside the wasm. */
async function importScript(root: string, script: Download, onDevice: Promise<boolean>) {
  await import(root + script.path).catch(throwDownloadError);
  if (!(await onDevice)) addProgress(script.weight);
}

/**
 * loadPyodide reports no progress, and never settles if the wasm is missing or cut short
 * (pyodide#6288). We therefore download and compile by ourselves, and replace the two functions
 * through which it would do so.
 */
function overridePyodideDownloads(wasm: Promise<Response>, stdlib: Promise<ArrayBuffer>) {
  const compiled = WebAssembly.compileStreaming(wasm).catch((error) => {
    const outOfMemory = error instanceof RangeError;
    if (outOfMemory) throw error;
    return throwDownloadError(error);
  });
  compiled.catch(reportFailure);
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? wasm : new Response(await stdlib));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(reportFailure);
    return { module, instance: await instance };
  };
}

/** Decompress the zip file that `deflated_zip` in speed_site/files.py has compressed. */
function inflate({ body }: Response) {
  const zip = body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(zip).arrayBuffer().catch(throwDownloadError);
}

/** Report the bytes as they arrive, and throw if the file does not have its full size. */
async function trackProgress(response: Response, file: Download) {
  const reader = response.body?.getReader();
  let size = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length;
    addProgress((file.weight * chunk.value.length) / file.size);
  }
  if (size !== file.size) throw new Error(`${file.path}: ${size} of ${file.size} bytes`);
}

function addProgress(bytes: number) {
  loadedBytes += bytes;
  progressTimer ||= setTimeout(() => {
    progressTimer = 0;
    report({ loaded: Math.round(loadedBytes) });
  }, REPORT_EVERY_MS);
}

function throwDownloadError(cause: unknown): never {
  throw new DownloadError(String(cause));
}

function reportFailure(error: unknown) {
  report({ failed: String(error), fetching: error instanceof DownloadError });
}

function report(status: StatusMessage) {
  postMessage(status);
}
