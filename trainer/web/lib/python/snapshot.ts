// A snapshot of Python's memory just after a start, saved beside the offline copy so that a later
// start can skip the imports. It is made on the device, since downloading one would double the first
// visit.
// Pyodide's snapshots are private API: check this file against its source when it is updated.

import type { PyodideAPI } from "pyodide";
import { deleteSnapshots, SNAPSHOT_CACHE } from "../offline/snapshot-cache.ts";

/** Most of the memory is zeros. Only the blocks that hold something are stored, and read. */
const BLOCK = 64 * 1024;

/** Stored in the response's `Blocks` header. The body holds the blocks, one after another. */
interface Layout {
  size: number;
  /** Where in the memory each stored block belongs. */
  starts: number[];
  /** The stored blocks' `checksum`. */
  sum: number;
}

/**
 * The saved snapshot, unless there is none or it is damaged.
 * @param key an address that names the release
 */
export async function readSnapshot(key: string): Promise<Uint8Array | undefined> {
  try {
    const response = await caches.match(key, { cacheName: SNAPSHOT_CACHE });
    if (!response?.body) return undefined;
    const { size, starts, sum }: Layout = JSON.parse(response.headers.get("Blocks") ?? "");
    const memory = new Uint8Array(size);
    await response.body.pipeTo(intoBlocks(memory, starts));
    return sum === checksum(memory, starts) ? memory : undefined;
  } catch {
    return undefined; // Blocked storage: an ordinary start will do.
  }
}

/** Take a snapshot at once, and save it in place of any older one from the site at `root`. */
export async function saveSnapshot(root: string, key: string, pyodide: PyodideAPI) {
  try {
    const snapshot = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
    await deleteSnapshots(root);
    const block = (start: number) => snapshot.subarray(start, start + BLOCK);
    const starts: number[] = [];
    for (let start = 0; start < snapshot.length; start += BLOCK) {
      if (block(start).some(Boolean)) starts.push(start);
    }
    const blocks = new Blob(starts.map(block));
    const layout: Layout = { size: snapshot.length, starts, sum: checksum(snapshot, starts) };
    const cache = await caches.open(SNAPSHOT_CACHE);
    await cache.put(key, new Response(blocks, { headers: { Blocks: JSON.stringify(layout) } }));
  } catch {
    // Blocked or full storage: the next start is an ordinary one too.
  }
}

/** A stream that puts each chunk in its place as it is read, so that the blocks are never held twice. */
function intoBlocks(memory: Uint8Array, starts: number[]) {
  let bytesRead = 0;
  return new WritableStream({
    write(chunk) {
      while (chunk.length) {
        const part = chunk.subarray(0, BLOCK - (bytesRead % BLOCK));
        memory.set(part, starts[Math.floor(bytesRead / BLOCK)] + (bytesRead % BLOCK));
        bytesRead += part.length;
        chunk = chunk.subarray(part.length);
      }
    },
  });
}

/**
 * Damaged memory may load well, and then fail in the middle of a round. This is FNV-1a over words.
 * `crypto.subtle.digest` needs a second copy of the blocks, which slows the start noticeably.
 */
function checksum(memory: Uint8Array, starts: number[]) {
  const words = new Int32Array(memory.buffer, memory.byteOffset, memory.length / 4);
  let sum = 0x811c9dc5;
  for (const start of starts) {
    const block = words.subarray(start / 4, (start + BLOCK) / 4);
    for (let n = 0; n < block.length; n++) sum = Math.imul(sum ^ block[n], 0x01000193);
  }
  return sum;
}
