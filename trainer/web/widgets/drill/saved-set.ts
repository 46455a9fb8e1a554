// The drill widget's saved sets. Each choice of drill has its own set, which stays saved while the
// player does another drill.

import { cameBack, today } from "../../lib/site.ts";
import { SET_SIZE, type Tally } from "./set.ts";

export interface SavedSet extends Tally {
  /** The date in Norway of the last press. */
  touched: string;
}

/**
 * An unfinished set is always resumed. A finished set shows its summary again only after a reload
 * or Back, or if it has misses from today to practise.
 */
export function setToResume(saved: SavedSet | undefined, linkHasQuestion: boolean) {
  if (!saved || saved.marks.length < SET_SIZE) return saved;
  const hasMissesFromToday = saved.touched === today() && saved.misses.length > 0;
  return !linkHasQuestion && (cameBack() || hasMissesFromToday) ? saved : undefined;
}
