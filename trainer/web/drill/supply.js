// Where questions come from: the stock that was dealt at build time, until Python takes over.

import { journal } from "../saving/journal.js";
import { engine, fetchDealt } from "../runtime/engine.js";
import { config, freshSeed } from "../page/site.js";

const NEED_PYTHON = ["bord", "hand", "fokus", "tid"];

/**
 * The stock for a link, if it is a plain one. Python reads every other link.
 * @param {Params} params
 */
export function stockFor(params) {
  const drill = (params.type ?? "").trim().toLowerCase() || "kort";
  const name = `stock/${drill}${params.like === "ja" ? "-like" : ""}.json`;
  const plain = (params.like ?? "ja") === "ja" && /^\w+$/.test(drill);
  const known = plain && config.stocks.includes(name) && !NEED_PYTHON.some((key) => key in params);
  return known ? { name, drill } : null;
}

/**
 * @param {Params} params
 * @param {Question | null} [first]
 * @returns {() => Promise<Question>}
 */
export function supplyFor(params, first = null) {
  const name = stockFor(params)?.name;
  /** @type {Question[] | undefined} */
  let stock;
  const start = freshSeed();
  let used = 0;
  return async () => {
    if (first) {
      const question = first;
      first = null;
      return question;
    }
    if (name && !engine.ready) {
      stock ??= /** @type {Question[]} */ (await fetchDealt(name));
      if (used >= stock.length) {
        if (engine.failure) throw engine.failure;
        engine.preload(); // The stock goes round again meanwhile, so nobody waits.
      }
      return stock[(start + used++) % stock.length];
    }
    await journal.settled();
    return engine.call("drill_next", { params, progress: journal.progress, seed: freshSeed() });
  };
}
