// The details of the progress report, each in a collapsible `<details>` element (a fold).

import type { Shell } from "../../components/shell.ts";
import { type Child, html, table } from "../../lib/dom.ts";
import { siteUrl } from "../../lib/site.ts";
import { bestStopwatchTime } from "./best-time.ts";
import { dayBars, rankRing } from "./charts.ts";
import { ladderParts } from "./ladder.ts";
import { paceChart } from "./pace-chart.ts";
import { PROGRESS_TEXT } from "./text.ts";

/** @param openTitles the folds to draw open. The set is updated as the player opens and closes. */
export function folds(shell: Shell, report: Py.ProgressReport, openTitles: Set<string>) {
  /** A fold with nothing in it is left out. */
  const fold = (title: string, parts: Child[]) => {
    if (!parts.some(Boolean)) return undefined;
    const element = html(
      "details",
      { class: "more", open: openTitles.has(title) },
      html("summary", {}, title),
      html("div", "fold-body", ...parts),
    );
    element.addEventListener("toggle", () => {
      if (element.open) openTitles.add(title);
      else openTitles.delete(title);
    });
    return element;
  };
  return html(
    "section",
    "folds",
    fold(PROGRESS_TEXT.ladder, ladderParts(shell, report.ladder)),
    fold(PROGRESS_TEXT.pace, [report.pace.dots.length > 0 && paceChart(report.pace)]),
    fold(PROGRESS_TEXT.ranks, rankParts(report)),
    fold(PROGRESS_TEXT.days, report.days.flatMap(dayParts)),
    fold(PROGRESS_TEXT.records, [bestStopwatchTime(), ...sprintParts(report.sprints)]),
    fold(PROGRESS_TEXT.results, report.games.flatMap(resultParts)),
  );
}

function rankParts({ ranks, grades }: Py.ProgressReport) {
  const rows = ranks.map((rank) => {
    const name = html("a", { href: siteUrl(rank.link) }, rank.name);
    return [name, rank.time, rank.accuracy, grades[rank.grade]];
  });
  const legend = Object.entries(grades).map(([grade, name]) => html("li", `grade-${grade}`, name));
  return [
    rankRing(ranks),
    html("ul", "legend", ...legend),
    chartAsTable(PROGRESS_TEXT.rankColumns, rows),
  ];
}

function dayParts(chart: Py.DayChart) {
  const rows = chart.rows.map((row) => [row.day, row.time, `${row.answers}`, `${row.right}`]);
  return [
    html("h3", {}, chart.title),
    dayBars(chart),
    chartAsTable(PROGRESS_TEXT.dayColumns, rows),
  ];
}

function sprintParts(sprints: Py.SprintReport[]) {
  if (sprints.length === 0) return [];
  const rows = sprints.map(({ score, animal, right, day }) =>
    [score, animal.name || "–", right, day].map(String),
  );
  return [html("h3", {}, PROGRESS_TEXT.sprints), table(PROGRESS_TEXT.sprintColumns, rows)];
}

function resultParts(game: Py.GameReport) {
  const rows = game.levels.map(({ level, name, link, won, lost, drawn }) => [
    html("a", { href: siteUrl(link) }, `${level} ${name}`),
    ...[won, lost, drawn].map(String),
  ]);
  return [html("h3", {}, game.name), table(PROGRESS_TEXT.levelColumns, rows)];
}

function chartAsTable(columns: string[], rows: Child[][]) {
  return html("details", {}, html("summary", {}, PROGRESS_TEXT.asTable), table(columns, rows));
}
