// The top of the progress page: one message, and the one thing to do next.

import { fan } from "../../cards/cards.ts";
import { portrait } from "../../components/opponent/portrait.ts";
import { html } from "../../lib/dom.ts";
import { siteUrl } from "../../lib/site.ts";
import { bestStopwatchTime } from "./best-time.ts";
import { PROGRESS_TEXT } from "./text.ts";

/**
 * The main button leads to today's session until that is done, and then to the advised next step.
 */
export function reportHeadline({ message, overview, pace, session, next }: Py.ProgressReport) {
  return html(
    "section",
    "headline",
    pace.level !== null && portrait(pace.level, pace.faster ? "startled" : "pleased"),
    html("h2", {}, message),
    html("small", {}, overview),
    todaysSession(session),
    linkButton(next.label, next.link, session.label ? "quiet" : "primary"),
  );
}

export function emptyHeadline() {
  const bestTime = bestStopwatchTime();
  return html(
    "section",
    "headline",
    fan(),
    html("h2", {}, bestTime ? PROGRESS_TEXT.records : PROGRESS_TEXT.emptyTitle),
    bestTime,
    html("p", {}, PROGRESS_TEXT.empty),
    linkButton(PROGRESS_TEXT.firstDrill, "ovelse/", "primary"),
  );
}

export function unreadableHeadline(reason: string) {
  return html(
    "section",
    "headline",
    html("h2", {}, PROGRESS_TEXT.unreadableTitle),
    html("p", { role: "alert" }, `${reason} ${PROGRESS_TEXT.unreadable}`),
  );
}

function todaysSession({ steps, text, label }: Py.TodaysSession) {
  const dots = steps.map((done) => html("i", done ? "done" : ""));
  return html(
    "div",
    "today",
    html("h3", {}, PROGRESS_TEXT.session),
    html("p", {}, html("span", { "aria-hidden": "true" }, ...dots), text),
    label && linkButton(label, "dagens-okt/", "primary"),
  );
}

function linkButton(label: string, path: string, kind: "primary" | "quiet") {
  return html("a", { class: `button ${kind}`, href: siteUrl(path) }, label);
}
