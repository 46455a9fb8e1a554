// Python's memory as it is just after a start, kept with the offline copy so that a later start can
// skip the imports. It is made on the device, since downloading one would double the first visit.
// Pyodide's snapshots are private API: check this file against its source when it is updated.

const CACHE = "speedskolen-start";
/** Most of the memory is zeros. Only the blocks that hold something are stored, and read. */
const BLOCK = 64 * 1024;

/**
 * @param {string} key names the release
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function readSnapshot(key) {
  try {
    const response = await caches.match(key, { cacheName: CACHE });
    if (!response) return undefined;
    /** @type {{size: number, starts: number[], sum: string}} */
    const { size, starts, sum } = JSON.parse(response.headers.get("Blocks") ?? "");
    const [blocks, memory] = [new Uint8Array(await response.arrayBuffer()), new Uint8Array(size)];
    if (sum !== (await checksum(blocks))) return undefined;
    starts.forEach(
      (start, n) => void memory.set(blocks.subarray(n * BLOCK, (n + 1) * BLOCK), start),
    );
    return memory;
  } catch {
    return undefined; // Blocked storage: an ordinary start will do.
  }
}

/**
 * Take a snapshot at once, and keep it in place of any older one under `root`.
 * @param {string} root
 * @param {string} key
 * @param {import("pyodide").PyodideAPI} pyodide
 */
export async function keepSnapshot(root, key, pyodide) {
  try {
    const snapshot = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    const cache = await caches.open(CACHE);
    for (const old of await cache.keys()) {
      if (old.url.startsWith(`${root}assets/`)) await cache.delete(old);
    }
    /** @param {number} start */
    const block = (start) => snapshot.subarray(start, start + BLOCK);
    const all = Array.from({ length: Math.ceil(snapshot.length / BLOCK) }, (_, n) => n * BLOCK);
    const starts = all.filter((start) => block(start).some(Boolean));
    const blocks = await new Blob(starts.map(block)).arrayBuffer();
    const layout = { size: snapshot.length, starts, sum: await checksum(blocks) };
    await cache.put(key, new Response(blocks, { headers: { Blocks: JSON.stringify(layout) } }));
  } catch {
    // Blocked or full storage: the next start is an ordinary one too.
  }
}

/**
 * Damaged memory may load well, and then fail in the middle of a round.
 * @param {BufferSource} bytes
 */
const checksum = async (bytes) =>
  new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join();
