// The screen before a round: the level and Start, and the other choices behind a button.

import { button, h, write } from "../page/dom.js";
import { fan } from "../table/cards.js";
import { T } from "../text.js";
import { nameFields } from "./names.js";

/**
 * @typedef {object} Ways
 * @property {() => Promise<string>} start gives what is wrong with the names, if anything
 * @property {(link: Params) => Promise<Py.Lobby | undefined>} change without a new screen
 * @property {(link: Params) => unknown} reopen
 * @property {() => unknown} more
 * @property {(() => unknown) | undefined} resume if the tab has a match that is not over
 */

/**
 * @param {import("../widget/shell.js").Shell} shell
 * @param {Py.Lobby} lobby
 * @param {Ways} on
 * @param {string} [news]
 */
export function showLobby(shell, lobby, on, news) {
  const title = h("h2", {}, lobby.title);
  const note = h("p", "lobby-note", lobby.note);
  const levels = Object.entries(lobby.level_links ?? {}).map(([level, link]) => {
    const name = lobby.levels[level];
    const label = T.game.levelName(level, name);
    const input = h("input", { type: "radio", name: "level", value: level, "aria-label": label });
    input.checked = Number(level) === lobby.level;
    input.addEventListener("change", async () => {
      lobby = (await on.change(link)) ?? lobby;
      write(title, lobby.title);
      write(note, lobby.note);
    });
    return h("label", {}, input, h("span", {}, level, h("small", {}, name)));
  });
  const [label, action] = lobby.special ? [T.game.ordinary, "ordinary"] : [T.game.daily, "daily"];
  const two = lobby.choices?.people === 2;
  const problem = h("p", { class: "highlight", role: "alert" });
  const start = async () => write(problem, await on.start());
  const facts = news
    ? h("p", { class: "highlight", role: "alert" }, news)
    : h("small", {}, lobby.facts);
  shell.show(
    "ready",
    "panel lobby",
    h("div", "half", !on.resume && !two && fan(), title, note, facts),
    h(
      "div",
      "half",
      levels.length > 0 && h("fieldset", "levels", h("legend", {}, T.game.level), ...levels),
      two && nameFields(lobby),
      two && problem,
      button(T.game.start, "start", start, "primary"),
      on.resume && button(T.game.takeUp, "resume", on.resume),
      h(
        "div",
        "actions",
        lobby.choices && button(T.game.more, "settings", on.more, "quiet"),
        lobby.choices &&
          button(
            two ? T.game.one : T.game.two,
            "people",
            () => on.reopen(lobby.people_link),
            "quiet",
          ),
        button(label, action, () => on.reopen(lobby.other_deal), "quiet"),
      ),
    ),
  );
}
