import { html } from "../../lib/dom.ts";
import { siteUrl } from "../../lib/site.ts";
import { setting } from "../../lib/storage/settings.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { PROGRESS_TEXT } from "./text.ts";

/** The player's best time with a real deck and the scorekeeper's stopwatch, if they have one. */
export function bestStopwatchTime() {
  const ms = setting("soloMs");
  if (ms <= 0) return undefined;
  const link = html("a", { href: siteUrl("ved-bordet/#alene") }, PROGRESS_TEXT.stopwatch);
  return html("p", {}, link, `: ${COMMON_TEXT.seconds(ms)}`);
}
