// Where the snapshots of Python's memory are stored (see lib/python/snapshot.ts). Every copy of the
// site on an origin uses the same cache, and the address of a snapshot says whose it is.

export const SNAPSHOT_CACHE = "speedskolen-start";

/** Delete the snapshots of the site at `root`, whichever release made them. */
export async function deleteSnapshots(root: string) {
  const cache = await caches.open(SNAPSHOT_CACHE);
  for (const request of await cache.keys()) {
    if (request.url.startsWith(`${root}assets/`)) await cache.delete(request);
  }
}
