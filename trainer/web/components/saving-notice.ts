// The notice in a widget that announces the first save, or warns that the results will not be
// saved.

import { button, type Child, html, setAttributes, setChildren } from "../lib/dom.ts";
import { python } from "../lib/python/client.ts";
import { siteUrl } from "../lib/site.ts";
import { progressStore } from "../lib/storage/progress-store.ts";
import { store } from "../lib/storage/store.ts";
import { COMMON_TEXT } from "../lib/text.ts";
import type { Shell } from "./shell.ts";

/** This key is stored once the visitor has been told that we save. */
const ANNOUNCED_KEY = "all:announced";

const SAVING_TEXT = {
  first: "Det du gjør, lagres på denne enheten.",
  off: "Lagringen er slått av. Dette blir ikke lagret.",
  blocked: "Nettleseren lar oss ikke lagre. Dette blir borte når du går fra siden.",
  full: "Det er ikke plass til å lagre. Det nye blir borte når du går fra siden.",
  unreadable: "Vi får ikke lest fremgangen din, så vi lar den ligge.",
  more: "Les mer",
  refused: { blocked: "Nettleseren lar oss ikke lagre.", full: "Det er ikke plass til å lagre." },
};

type Topic = "first" | "off" | "blocked" | "full" | "unreadable" | "runtime failed" | "none";

const topics = new WeakMap<Element, Topic>();

/**
 * The notice keeps itself up to date for as long as the shell's next screen lasts. Put it after the
 * main button, on every screen with a score or a star.
 * @param notice the previous screen's notice, if it is to be reused
 */
export function savingNotice(
  shell: Pick<Shell, "signal" | "focus">,
  notice: HTMLElement = html("div", { class: "notice", role: "status" }),
) {
  const update = () => {
    const topic = currentTopic(topics.get(notice));
    if (topic === topics.get(notice)) return;
    topics.set(notice, topic);
    const hadFocus = notice.contains(document.activeElement);
    setAttributes(setChildren(notice, ...contents(topic)), { "data-topic": topic });
    if (hadFocus) shell.focus();
    if (topic === "first") noteAnnounced();
  };
  update();
  // The caller shows the screen after this function has returned, and the signal is that screen's.
  queueMicrotask(() => {
    for (const source of [store, progressStore, python])
      source.addEventListener("change", update, { signal: shell.signal });
  });
  return notice;
}

/** The reason to show the player when `store.tryWrite` has just returned false. */
export const saveFailureText = () =>
  SAVING_TEXT.refused[store.status === "blocked" || store.status === "frame" ? "blocked" : "full"];

function currentTopic(shownTopic: Topic | undefined): Topic {
  const { status } = store;
  if (python.failure) return "runtime failed";
  if (status === "frame" || !store.keys().length) return "none";
  if (status !== "saving") return status;
  if (progressStore.unreadable) return "unreadable";
  return shownTopic === "first" || !store.text(ANNOUNCED_KEY) ? "first" : "none";
}

function contents(topic: Topic): Child[] {
  if (topic === "none") return [];
  if (topic === "runtime failed") {
    const retry = () => {
      python.clearFailure();
      python.preload();
    };
    return [html("span", {}, python.failure?.message), button(COMMON_TEXT.retry, "retry", retry)];
  }
  const explained = topic === "first" || topic === "off" || topic === "unreadable";
  const link = explained && html("a", { href: siteUrl("fremgang/") }, SAVING_TEXT.more);
  return [html("span", {}, SAVING_TEXT[topic]), link];
}

function noteAnnounced() {
  store.tryWrite({ [ANNOUNCED_KEY]: "true" });
  // This asks the browser not to clear our data by itself. Firefox would show a prompt for it.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.();
}
