// A tournament as it goes: who plays whom, who is next, and how it stands.

import { button, h, set, table } from "../page/dom.js";
import { T } from "../text.js";
import { back, row, undoButton } from "./companion.js";
import { countDown } from "./countdown.js";
import { printPairings } from "./sheet.js";
import { showSignup } from "./signup.js";
import { everyoneMeets, standings, winnerStays } from "./tables.js";
import { C } from "./text.js";

/**
 * @typedef {import("./companion.js").Companion} Companion
 * @typedef {import("./tables.js").Game} Game
 * @typedef {import("./tables.js").Tournament} Tournament
 */

const W = C.tournament;
/** More names than this in a line are not read. */
const FEW = 3;

/** @param {Companion} app */
export function showTournament(app) {
  const { tournament } = app.evening;
  if (tournament) (tournament.everyone ? showHeat : showQueue)(app, tournament);
}

/**
 * @param {Companion} app
 * @param {Tournament} tournament
 */
function showHeat(app, tournament) {
  const { names } = app.evening;
  const { heats, now, games } = everyoneMeets(tournament, names.length, app.built.pairings);
  if (now === heats.length) return showStandings(app, tournament, games, true);
  const [heat, next = []] = heats.slice(now);
  const resting = names.filter((_, player) => !heat.some(({ pair }) => pair.includes(player)));
  const upcoming = next.map(({ pair }) => pair.map((n) => names[n]).join(` ${W.against} `));
  const done = heat.every(({ winner }) => winner !== undefined);
  const label = next.length ? W.next : W.finish;
  showTables(app, tournament, games, {
    title: W.heatOf(now + 1, heats.length),
    tables: heat.map((game, index) => tableRow(app, tournament, game, index)),
    lines: [
      resting.length > 0 && resting.length <= FEW && W.resting(resting),
      upcoming.length > 0 && upcoming.length <= FEW && W.comesNext(upcoming),
    ],
    buttons: [
      countButton(app, !done),
      button(label, "next", () => log(app, tournament, null), done ? "primary" : ""),
    ],
  });
}

/**
 * @param {Companion} app
 * @param {Tournament} tournament
 */
function showQueue(app, tournament) {
  const { names, suggests } = app.evening;
  const { tables, queue, games, latest } = winnerStays(tournament, names.length);
  const rows = tables.map(({ pair, winner = 0, streak }, index) => {
    const item = tableRow(app, tournament, { pair }, index);
    const cards = Math.min(streak ?? 0, app.seating.most_head_start);
    const other = names[pair[0] === winner ? pair[1] : pair[0]];
    const advice = `${C.headStart.title}: ${C.headStart.takes(names[winner], [[cards, other]])}`;
    item.append(h("small", {}, suggests && cards > 0 && advice));
    return item;
  });
  const news = latest && W.comesIn(names[latest.newcomer], latest.table + 1);
  showTables(app, tournament, games, {
    title: W.kinds[0],
    tables: rows,
    lines: [tables.length > 1 && news, W.queue(queue.slice(0, FEW).map((n) => names[n]))],
    buttons: [countButton(app, true)],
  });
  if (news) app.shell.say(news);
}

/**
 * @param {Companion} app
 * @param {Tournament} tournament
 * @param {Game[]} games
 * @param {{title: string, tables: Node[], lines: (string | false | undefined)[], buttons: Node[]}} parts
 */
function showTables(app, tournament, games, { title, tables, lines, buttons }) {
  app.show(`tournament ${title}`, {
    state: "playing",
    head: [
      back(C.count.back, () => app.go({ screen: "count" })),
      undoEntry(app, tournament),
      button(W.standings, "standings", () => showStandings(app, tournament, games), "quiet"),
    ],
    body: [
      h("h2", {}, title),
      h("p", "soft", `${C.match.who}.`),
      h("ol", "tables", ...tables),
      row(
        button(W.print, "print", () => printPairings(app), "quiet"),
        button(W.settings, "settings", () => showSignup(app), "quiet"),
        button(C.showDeal, "deal", () => app.go({ screen: "deal", step: 0 }), "quiet"),
      ),
    ],
    foot: [...lines.map((line) => line && h("p", "news", line)), h("div", "pair", ...buttons)],
  });
}

/**
 * @param {Companion} app
 * @param {Tournament} tournament
 * @param {Game} game
 * @param {number} index
 */
function tableRow(app, tournament, { pair, winner }, index) {
  const [first, second] = pair.map((player) => {
    const name = app.evening.names[player];
    const press = () => player === winner || log(app, tournament, player);
    const control = button(name, "won", press, winner === undefined ? "paper" : "");
    const pressed = tournament.everyone && String(player === winner);
    set(control, { "aria-label": C.won(name), "aria-pressed": pressed });
    return control;
  });
  return h("li", {}, h("b", {}, W.table(index + 1)), first, second);
}

/**
 * @param {Companion} app
 * @param {Tournament} tournament
 * @param {Game[]} games
 */
function showStandings(app, tournament, games, over = false) {
  const { names } = app.evening;
  const rows = standings(games, names.length);
  const best = rows.filter(({ place, wins }) => place === 1 && wins).map((n) => names[n.player]);
  const cells = rows.map(({ place, player, wins, played }) =>
    [`${place}. ${names[player]}`, wins, played].map(String),
  );
  const title = over ? (best.length ? W.champions(best) : W.over) : W.standings;
  app.show("standings", {
    state: over ? "finished" : "playing",
    head: [
      over ? undoEntry(app, tournament) : back(T.back, () => app.go()),
      button(W.print, "print", () => printPairings(app), "quiet"),
    ],
    body: [h("h2", {}, title), table(W.columns, cells)],
    foot: [
      over
        ? button(W.again, "again", () => showSignup(app, names.length, true), "primary")
        : button(C.quarrels.resume, "resume", () => app.go(), "primary"),
    ],
  });
}

/** @type {(app: Companion, primary: boolean) => HTMLElement} */
function countButton(app, primary) {
  const count = () => countDown(app, C.countdown.now, C.countdown.both, () => app.go());
  return button(C.countdown.plain, "start", count, primary ? "primary" : "");
}

/** @type {(app: Companion, tournament: Tournament) => HTMLElement} */
const undoEntry = (app, { log }) =>
  undoButton(log.length > 0, () => {
    log.pop();
    app.go();
    app.shell.say(C.undone);
  });

/** @type {(app: Companion, tournament: Tournament, entry: number | null) => void} */
function log(app, tournament, entry) {
  tournament.log.push(entry);
  app.go();
}
