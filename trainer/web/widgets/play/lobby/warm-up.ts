// The wait for the runtime, with a drill to warm up on meanwhile.

import { progressBar, waitForPython } from "../../../components/loading.ts";
import { speaker } from "../../../components/opponent/seated.ts";
import type { Shell } from "../../../components/shell.ts";
import { button, html, setAttributes, setChildren } from "../../../lib/dom.ts";
import { python } from "../../../lib/python/client.ts";
import { LOADING_TEXT } from "../../../lib/python/text.ts";
import { COMMON_TEXT } from "../../../lib/text.ts";
import { fetchSharedScreens } from "../fetch-screens.ts";
import { PLAY_TEXT } from "../text.ts";
import { LOBBY_TEXT } from "./text.ts";

/** How long the last answer's verdict stays before the warm-up ends. */
const READ_VERDICT_MS = 2000;

/**
 * Resolves when the runtime is ready and no warm-up question is being answered.
 * @param cancel if given, the screen has a button for it
 * @returns whether the player cut the warm-up short by pressing Start
 */
export async function waitWithWarmUp(shell: Shell, cancel?: () => unknown): Promise<boolean> {
  if (python.ready) return false;
  const header = html("div", "over-drill");
  let drill: Shell | undefined;
  const warmUp = async () => {
    const { signal } = shell;
    const { askInTurn, supplyFor } = await fetchSharedScreens();
    if (signal.aborted) return;
    setChildren(
      header,
      progressBar(() => shell.signal),
    );
    drill = shell.nestDrill("warm-up", header);
    askInTurn(drill, supplyFor({}));
  };
  const offers = html(
    "div",
    "actions",
    button(LOADING_TEXT.warmUp, "warm-up", warmUp),
    cancel && button(COMMON_TEXT.back, "back", cancel, "quiet"),
  );
  const greeting = speaker({ level: 1, mood: "calm", phrase: LOBBY_TEXT.snailWhileLoading });
  await waitForPython(shell, offers, greeting);
  return drill && header.isConnected ? finishWarmUp(shell, drill, header) : false;
}

/** The player answers the question on the screen, or presses Start to skip it. */
function finishWarmUp(shell: Shell, drill: Shell, header: HTMLElement) {
  setAttributes(shell.root, { "data-state": "ready" });
  shell.say(LOADING_TEXT.ready);
  return new Promise<boolean>((resolve) => {
    const start = button(PLAY_TEXT.start, "start", () => resolve(true), "primary");
    setChildren(header, html("b", {}, LOADING_TEXT.ready), start);
    afterAnswer(drill, () => resolve(false), shell.signal);
  });
}

/** Call `done` once the verdict has had time to be read, or the player moves on from it. */
export function afterAnswer(drill: Shell, done: () => void, signal: AbortSignal) {
  let verdictTimer: ReturnType<typeof setTimeout> | undefined;
  const check = () => {
    const awaitsAnswer = drill.state === "playing" && !drill.verdict;
    if (!awaitsAnswer) verdictTimer ??= setTimeout(done, READ_VERDICT_MS);
    else if (verdictTimer !== undefined) done();
  };
  drill.addEventListener("change", check, { signal });
  signal.addEventListener("abort", () => clearTimeout(verdictTimer));
  check();
}
