// The last seven days and today's three steps, with one button for what comes next.

import { portrait } from "../../components/opponent/portrait.ts";
import { savingNotice } from "../../components/saving-notice.ts";
import type { Shell } from "../../components/shell.ts";
import { copyText } from "../../lib/clipboard.ts";
import { button, type Child, html, setChildren } from "../../lib/dom.ts";
import { siteUrl } from "../../lib/site.ts";
import { COMMON_TEXT } from "../../lib/text.ts";
import { DAILY_TEXT } from "./text.ts";

interface PlanOptions {
  /** Whether each step has been started, and can be resumed. */
  begun: Record<Py.DailyStep["name"], boolean>;
  startStep: (step: Py.DailyStep) => unknown;
  /** Secondary buttons, which go under the main one. */
  otherButtons: Child[];
}

export function showPlan(shell: Shell, plan: Py.Daily, options: PlanOptions) {
  const { steps, share } = plan;
  const isAllDone = steps.every(({ done }) => done);
  const rows = steps.map((step) => stepRow(step, plan, options));
  const shareBox = html("div", { class: "share", role: "status" });
  const shareKind = isAllDone ? "primary" : "quiet";
  shell.show(
    "ready",
    "panel daily",
    html(
      "div",
      "half",
      week(plan.week),
      html("h2", {}, plan.title),
      html("ol", "daily-steps", ...rows),
    ),
    html(
      "div",
      "half",
      plan.text && html("small", {}, plan.text),
      nextStepButton(steps, options),
      share && button(DAILY_TEXT.share, "share", () => shareResult(shareBox, share), shareKind),
      shareBox,
      ...options.otherButtons,
      isAllDone && linksOnward(),
      savingNotice(shell),
    ),
  );
}

/** The button resumes a step that has been begun, or else starts the first unfinished step. */
export function nextStepButton(steps: Py.DailyStep[], { begun, startStep }: PlanOptions) {
  const remaining = steps.filter(({ done }) => !done);
  const resumable = remaining.find(({ name }) => begun[name]);
  if (resumable) return button(COMMON_TEXT.resume, "resume", () => startStep(resumable), "primary");
  const next = remaining.at(0);
  if (!next) return null;
  const label = remaining.length === steps.length ? DAILY_TEXT.start : next.label;
  return button(label, "start", () => startStep(next), "primary");
}

function linksOnward() {
  const link = (text: string, path: string) => html("a", { href: siteUrl(path) }, text);
  const { more, progress } = DAILY_TEXT;
  return html("div", "actions", link(more, "spill/"), link(progress, "fremgang/"));
}

function week(days: Py.Weekday[]) {
  const items = days.map(({ short, done, today, spoken }) =>
    html(
      "li",
      { "data-done": done, "aria-current": today && "date" },
      html("span", { "aria-hidden": "true" }, html("i"), short),
      html("span", "visually-hidden", spoken),
    ),
  );
  return html("ol", { class: "week", "aria-label": DAILY_TEXT.week }, ...items);
}

/** Any unfinished step can be started, so that the timed sprint never blocks a later step. */
function stepRow(step: Py.DailyStep, { steps, level }: Py.Daily, { startStep }: PlanOptions) {
  const { name, title, text, done } = step;
  const marker = done
    ? html("i", { role: "img", "aria-label": DAILY_TEXT.done })
    : html("i", { "aria-hidden": "true" }, `${steps.indexOf(step) + 1}`);
  const row = setChildren(
    done ? html("div") : button("", "step", () => startStep(step)),
    marker,
    html("span", {}, html("b", {}, title), html("small", {}, text)),
    name === "deal" && portrait(level, done ? "pleased" : "calm"),
  );
  return html("li", { "data-step": name, "data-done": done && "all" }, row);
}

/** Show the text in `box`, and hand it to a phone's share sheet or else to the clipboard. */
async function shareResult(box: HTMLElement, share: Py.Share) {
  const text = `${share.text}\n${siteUrl("spill/", share.params)}`;
  const attributes = { readonly: true, rows: 4, "aria-label": DAILY_TEXT.shareLabel };
  const field = html("textarea", attributes, text);
  setChildren(box, field).scrollIntoView({ block: "nearest" });
  field.select();
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ text })) {
    await navigator.share({ text }).catch(() => {}); // Closing the sheet rejects the promise.
  } else box.prepend(html("small", {}, await copyText(text)));
}
