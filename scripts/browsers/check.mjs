// Checks CSS and JavaScript against the oldest browsers that we support, using MDN's compatibility
// data. esbuild lowers syntax and adds prefixes. This script finds what esbuild cannot supply.
// The ready-made linters miss values, such as `content: "a" / ""`, and methods on an object.
//
// Usage: node scripts/browsers/check.mjs FOLDER

import { readdirSync } from "node:fs";
import { cssFeatures } from "./css-features.mjs";
import { scriptFeatures } from "./script-features.mjs";
import { browsersLacking } from "./support.mjs";

const [folder] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
const uses = [
  ...files.filter((name) => name.endsWith(".css")).flatMap(cssFeatures),
  ...scriptFeatures(files.filter((name) => /\.[jt]s$/.test(name))),
];

for (const { file, line, feature } of uses) {
  const browsers = browsersLacking(feature);
  if (!browsers.length) continue;
  console.log(`${file}:${line}: ${feature} is not in ${browsers.join(", ")}`);
  process.exitCode = 1;
}
