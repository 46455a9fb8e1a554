// The check that holds our code to the oldest supported browsers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "vitest";

test("a feature that is too new fails the check, unless it has a fallback", (t) => {
  const folder = mkdtempSync(`${tmpdir()}/browsers-`);
  t.onTestFinished(() => rmSync(folder, { recursive: true }));
  const sheet = `a::after { content: attr(x) / ""; width: 1rem }
    b::after { content: attr(x); content: attr(x) / "" }
    i:popover-open { color: light-dark(red, blue) }
    @supports (color: light-dark(red, blue)) { u { color: light-dark(red, blue) } }`;
  const script = `document.body.checkVisibility();
    navigator.vibrate?.(new Set().size + new URLSearchParams().size);
    Object.groupBy([].toSorted(), String);`;
  writeFileSync(`${folder}/a.css`, sheet);
  writeFileSync(`${folder}/a.js`, script);
  const done = spawnSync("node", ["scripts/browsers/check.mjs", folder], { encoding: "utf8" });
  assert.equal(done.status, 1);
  assert.deepEqual(done.stdout.match(/a\.\w+:\d: \S+/g), [
    "a.css:1: css.properties.content.alt_text",
    "a.css:3: css.selectors.popover-open",
    "a.css:3: css.types.color.light-dark",
    "a.js:1: api.Element.checkVisibility",
    "a.js:2: api.URLSearchParams.size",
    "a.js:3: javascript.builtins.Object.groupBy",
  ]);
});
