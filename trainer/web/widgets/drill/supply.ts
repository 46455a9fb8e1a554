// Supplies questions: from a file made at build time until Python has loaded, and then from Python.

import { fetchPrebuilt } from "../../lib/download.ts";
import { python } from "../../lib/python/client.ts";
import { freshSeed, pageConfig } from "../../lib/site.ts";
import { progressStore } from "../../lib/storage/progress-store.ts";

export type QuestionSupply = () => Promise<Question>;

/** The prebuilt drill that this link opens, if any. Only Python can read any other link. */
export function prebuiltDrillFor(params: Params) {
  const { drill_names: drillParameterPattern, drills } = pageConfig();
  const pairs = Object.entries(params).map((pair) => pair.map((text) => text.toLowerCase()));
  const query = new URLSearchParams(pairs.filter(([name]) => name.match(drillParameterPattern)));
  query.sort();
  return drills.find(({ links }) => links.includes(String(query)));
}

export function supplyFor(params: Params): QuestionSupply {
  const prebuiltFile = prebuiltDrillFor(params)?.file;
  const firstIndex = freshSeed();
  let prebuilt: Question[] | undefined;
  let used = 0;

  const fromFile = async (file: string) => {
    prebuilt ??= await fetchPrebuilt<Question[]>(file);
    if (used >= prebuilt.length) {
      if (python.failure) throw python.failure;
      python.preload(); // The questions repeat meanwhile, so that nobody waits.
    }
    return prebuilt[(firstIndex + used++) % prebuilt.length];
  };

  const fromPython = async () => {
    await progressStore.settled();
    const { progress } = progressStore;
    return python.call("drill_next", { params, progress, seed: freshSeed() });
  };

  return () => (prebuiltFile && !python.ready ? fromFile(prebuiltFile) : fromPython());
}
