// The screens before a round: the level and Start, and the other choices behind a button.

import { fan } from "../table/cards.js";
import { button, h, set, write } from "../page/dom.js";
import { journal } from "../saving/journal.js";
import { T } from "../text.js";

/**
 * @param {import("../widget/shell.js").Shell} shell
 * @param {Lobby} lobby
 * @param {Params} params
 * @param {{start: () => void, change: (params: Params) => Promise<Lobby>, reopen: (params?: Params) => void}} on
 */
export function showLobby(shell, lobby, params, on) {
  const title = h("h2", {}, lobby.title);
  const note = h("p", "lobby-note", lobby.note);
  const levels = Object.entries(lobby.levels).map(([niva, name]) => {
    const label = T.game.levelName(niva, name);
    const input = h("input", { type: "radio", name: "niva", value: niva, "aria-label": label });
    input.checked = niva === lobby.params.niva;
    input.addEventListener("change", async () => {
      params = { ...params, niva };
      lobby = await on.change(params);
      write(title, lobby.title);
      write(note, lobby.note);
    });
    return h("label", {}, input, h("span", {}, niva, h("small", {}, name)));
  });
  const fixed = "utfordring" in params;
  const special = fixed || "dagens" in params;
  const level = () => ({ niva: lobby.params.niva });
  const deal = special
    ? button(T.game.ordinary, "ordinary", () => on.reopen(level()), "quiet")
    : button(T.game.daily, "daily", () => on.reopen({ ...level(), dagens: "ja" }), "quiet");
  const more = button(
    T.game.more,
    "settings",
    () => showChoices(shell, lobby, params, on),
    "quiet",
  );
  shell.show(
    "ready",
    "panel lobby",
    h("div", "half", fan(), title, note, h("small", {}, lobby.facts)),
    h(
      "div",
      "half",
      !fixed &&
        !lobby.params.spillere &&
        h("fieldset", "levels", h("legend", {}, T.game.level), ...levels),
      button(T.game.start, "start", on.start, "primary"),
      h("div", "actions", !fixed && more, deal),
    ),
  );
}

/** @type {typeof showLobby} */
function showChoices(shell, lobby, params, on) {
  const chosen = lobby.params;
  const opponent = select("spillere", T.game.opponents, chosen.spillere ?? "1");
  const rules = select("regler", lobby.presets, chosen.regler ?? "standard");
  const match = select(
    "kamp",
    T.game.matches,
    ["poeng", "bestav"].find((key) => key in chosen) ?? "en",
  );
  const amount = h("input", { name: "antall", inputmode: "numeric", size: 3, autocomplete: "off" });
  const amountName = h("span");
  const amountRow = h("label", "field", amountName, amount);
  const showAmount = () => {
    const kind = match.value === "poeng" ? "poeng" : "bestav";
    set(amountRow, { hidden: match.value === "en" });
    write(amountName, T.game.amounts[kind]);
    amount.value = chosen[kind] ?? (kind === "poeng" ? `${lobby.points}` : "3");
  };
  match.addEventListener("change", showAmount);
  showAmount();
  const about = h("small", "about", lobby.about[rules.value]);
  rules.addEventListener("change", () => write(about, lobby.about[rules.value]));
  const sameRank = checkbox("like", "like" in chosen);
  const calm = checkbox("rolig", "rolig" in chosen);
  const problem = h("p", { class: "highlight", role: "alert" });
  const form = h(
    "form",
    "choices",
    h("label", "field", T.game.opponent, opponent),
    h("label", "field", T.game.rules, rules),
    about,
    h("label", "field", T.game.match, match),
    amountRow,
    h("label", {}, sameRank, T.game.sameRank),
    h("label", {}, calm, T.game.calm),
    ...options(),
    problem,
    h("button", { class: "button primary", "data-action": "done" }, T.game.ok),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const deal = Object.fromEntries(
      Object.entries(params).filter(([name]) => ["giv", "dagens"].includes(name)),
    );
    try {
      const wanted = await on.change({
        niva: chosen.niva,
        spillere: opponent.value,
        regler: rules.value,
        like: sameRank.checked ? "ja" : "nei",
        rolig: calm.checked ? "ja" : "nei",
        ...(match.value !== "en" && { [match.value]: amount.value }),
      });
      on.reopen({ ...wanted.params, ...deal });
    } catch (error) {
      write(problem, error instanceof Error ? error.message : "");
    }
  });
  shell.show("ready", "panel", h("h2", {}, T.game.more), form);
  opponent.focus({ preventScroll: true });
}

/** The switches that are the player's own, whatever the match. */
export function options() {
  return Object.entries(T.game.options).map(([name, label]) => {
    const input = checkbox(name, Boolean(journal.settings[/** @type {keyof Settings} */ (name)]));
    input.addEventListener("change", () => journal.remember({ [name]: input.checked }));
    return h("label", {}, input, label);
  });
}

/**
 * @param {string} name
 * @param {boolean} checked
 */
const checkbox = (name, checked) => h("input", { type: "checkbox", name, checked });

/**
 * @param {string} name
 * @param {Record<string, string>} labels by value
 * @param {string} chosen
 */
const select = (name, labels, chosen) =>
  h(
    "select",
    { name },
    ...Object.entries(labels).map(([value, label]) =>
      h("option", { value, selected: value === chosen }, label),
    ),
  );
