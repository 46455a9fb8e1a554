// Export, import and erase. Nothing is replaced or removed without a question first.

import { button, h, put } from "../page/dom.js";
import { engine, Failure, Problem } from "../runtime/engine.js";
import { today } from "../page/site.js";
import { R } from "../runtime/text.js";
import { T } from "../text.js";
import { P } from "./text.js";
import { journal } from "../saving/journal.js";

/** More than Python accepts, so that a huge file is refused without being read. */
const MOST_READ = 2 ** 20;

/**
 * @param {{text: string, overview: string} | null} device what the device holds
 * @param {string} message how the last action went
 * @param {(message: string) => void} changed
 */
export function ownership(device, message, changed) {
  const dialogue = h("div", { class: "dialogue", role: "status", tabindex: -1 }, message);
  const picker = h("input", {
    type: "file",
    accept: ".json,application/json,text/plain",
    hidden: true,
  });

  /** @param {import("../page/dom.js").Child[]} children */
  const tell = (...children) => put(dialogue, ...children).focus();

  /**
   * @param {string[]} lines
   * @param {string} yes
   * @param {string | null} progress
   * @param {string} done
   */
  const ask = (lines, yes, progress, done) => {
    const replace = async () => {
      if (await journal.replace(progress)) changed(done);
      else tell(`${T.save[journal.fault ?? "blocked"]} ${P.unchanged}`);
    };
    const cancel = button(T.cancel, "cancel", () => tell(P.unchanged), "quiet");
    tell(
      ...lines.map((line) => h("p", {}, line)),
      h("div", "actions", button(yes, "confirm", replace), cancel),
    );
  };

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    tell(R.loading.title);
    try {
      const text = await file.slice(0, MOST_READ).text();
      engine.forgive();
      const { overview, progress } = await engine.call("progress_inspect", {
        text,
        size: file.size,
      });
      const held = P.onDevice + (device?.overview ?? P.nothing);
      const lines = [P.inFile + overview, held, P.importQuestion];
      ask(lines, P.importYes, progress, P.imported);
    } catch (error) {
      const known = error instanceof Problem || error instanceof Failure;
      tell(`${known ? error.message : P.unreadableFile} ${P.unchanged}`);
    }
    picker.value = "";
  });

  const erase = () => ask([P.eraseQuestion], P.eraseYes, null, P.erased);
  return h(
    "section",
    "ownership",
    h("h2", {}, P.yours),
    h("p", {}, P.yoursText),
    h(
      "div",
      "actions",
      device && button(P.export, "export", () => download(device.text)),
      button(P.import, "import", () => picker.click()),
      journal.stored && button(P.erase, "erase", erase, "quiet"),
    ),
    picker,
    dialogue,
  );
}

/** @param {string} text as it was when the page was drawn, unless another tab has added to it */
async function download(text) {
  await journal.sync();
  const latest = journal.fault ? text : (journal.progress ?? text);
  const href = URL.createObjectURL(new Blob([latest], { type: "application/json" }));
  h("a", { href, download: `speedskolen-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
