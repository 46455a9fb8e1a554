// Export, import and erase. Nothing is replaced or removed without a question first.

import { button, h, put } from "../page/dom.js";
import { today } from "../page/site.js";
import { engine, Failure, Problem } from "../runtime/engine.js";
import { R } from "../runtime/text.js";
import { journal } from "../saving/journal.js";
import { T } from "../text.js";
import { P } from "./text.js";

/** More than Python accepts, so that a huge file is refused without being read. */
const MOST_READ = 2 ** 20;

/**
 * Made once, so that an open question outlasts a redrawing of the page around it.
 * @param {import("../widget/shell.js").Shell} shell
 */
export function ownership(shell) {
  const dialogue = h("div", { class: "dialogue", role: "status", tabindex: -1 });
  const actions = h("div", "actions");
  const skipped = h("small");
  const picker = h("input", {
    type: "file",
    accept: ".json,application/json,text/plain",
    hidden: true,
  });

  /** @param {string} message */
  const tell = (message) => put(dialogue, message).focus();

  /**
   * The focus goes to the harmless answer, so that Enter answers the question and loses nothing.
   * @param {string[]} lines
   * @param {string} yes
   * @param {() => unknown} confirm
   */
  const ask = (lines, yes, confirm) => {
    const cancel = button(T.cancel, "cancel", () => tell(P.unchanged), "quiet");
    const answers = h("div", "actions", button(yes, "confirm", confirm), cancel);
    put(dialogue, ...lines.map((line) => h("p", {}, line)), answers);
    cancel.focus();
  };

  /**
   * @param {string | null} progress
   * @param {string} done
   */
  const replace = async (progress, done) => {
    if (!(await journal.replace(progress)))
      return tell(`${T.save[journal.fault ?? "blocked"]} ${P.unchanged}`);
    tell(done);
    shell.say(done);
  };

  /** @param {unknown} error */
  const refuse = (error) => {
    const known = error instanceof Problem || error instanceof Failure;
    tell(`${known ? error.message : P.unreadableFile} ${P.unchanged}`);
  };

  /**
   * Another tab can add to the device while the question stands, and then it is asked again.
   * @param {Py.Inspected} file
   * @param {string[]} remarks
   */
  const offer = async (file, ...remarks) => {
    const text = await latest();
    const lines = [P.inFile + file.overview, P.onDevice + (await overview()), P.importQuestion];
    ask([...remarks, ...lines], P.importYes, async () => {
      tell(R.loading.title);
      if ((await latest()) === text) replace(file.progress, P.imported);
      else offer(file, P.changedMeanwhile).catch(refuse);
    });
  };

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    tell(R.loading.title);
    try {
      const text = await file.slice(0, MOST_READ).text();
      engine.forgive();
      await offer(await engine.call("progress_inspect", { text, size: file.size }));
    } catch (error) {
      refuse(error);
    }
    picker.value = "";
  });

  addEventListener("pagehide", () => put(dialogue));

  const askToErase = () => ask([P.eraseQuestion], P.eraseYes, () => replace(null, P.erased));
  const save = button(P.export, "export", download);
  const load = button(P.import, "import", () => picker.click());
  const erase = button(P.erase, "erase", askToErase, "quiet");
  const about = [h("h2", {}, P.yours), h("p", {}, P.yoursText), skipped];
  return {
    element: h("section", "ownership", ...about, actions, picker, dialogue),
    /** @param {boolean} filled whether there is anything to put in a file */
    update(filled) {
      put(skipped, journal.skipped > 0 && P.skipped(journal.skipped)).hidden = !journal.skipped;
      put(actions, filled && save, load, !journal.empty && erase);
      if (dialogue.hasChildNodes() && shell.focused)
        (dialogue.querySelector(/** @type {"button"} */ (".quiet")) ?? dialogue).focus();
    },
  };
}

/** The progress as text, with what other tabs have added. */
async function latest() {
  await journal.sync();
  return journal.fault === "unreadable" ? journal.unreadable.text : (journal.progress ?? "");
}

async function overview() {
  if (journal.fault === "unreadable") return journal.unreadable.reason;
  const report = await engine.call("progress_report", { progress: journal.progress });
  return report.empty ? P.nothing : report.overview;
}

async function download() {
  const href = URL.createObjectURL(new Blob([await latest()], { type: "application/json" }));
  h("a", { href, download: `speedskolen-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
