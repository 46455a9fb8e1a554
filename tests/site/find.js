// Runs the site's own ranking: node find.js INDEX, with a JSON list of queries as input.
// test_search.py puts it beside the built modules.

import { readFileSync } from "node:fs";
import { finder } from "./ranking.js";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const find = finder(read(process.argv[2]));
const brief = ({ location, answer }) => ({ location, answer });
console.log(JSON.stringify(read(0).map((query) => find(query).map(brief))));
