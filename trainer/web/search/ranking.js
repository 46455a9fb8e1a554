// Which sections answer a query, best first. It uses no page, so the tests run it in Node.

import { language, wordsOf } from "./language.js";
import MiniSearch from "./lib/minisearch.js";

/** @typedef {Py.SearchSection & {answer?: string}} Hit */

const FIELDS = { asks: 1, pairs: 0.3, text: 0.3, page: 0.3 };
/** For a heading or a way of asking that has the query's terms and no others. */
const EXACT = 3;
/** A page about another game counts for this much when the query names the game, and when not. */
const [NAMED, UNNAMED] = [3, 0.7];
/** A hit with less than this share of the best one's score is noise. */
const FAINT = 0.15;
const MOST_HITS = 6;

/**
 * BM25 over terms that are already made.
 * @param {Record<string, string[]>[]} documents
 * @param {Record<string, number>} boost by field
 */
function indexOf(documents, boost) {
  const fields = Object.keys(boost);
  const index = new MiniSearch({ fields, tokenize: (terms) => terms.split(",") });
  index.addAll(documents.map((document, id) => ({ ...document, id })));
  /** @param {string[]} terms */
  return (terms) =>
    index
      .search([...new Set(terms)].join(), { boost })
      // MiniSearch multiplies by the number of terms found, which favours a long text.
      .map(({ id, score, queryTerms }) => ({ id, score: score / queryTerms.length }));
}

/**
 * What the engine said about the two ranks in "5 på 6", if the query has two.
 * @param {Py.SearchIndex} index
 * @param {string[]} typed
 */
function verdictOn({ ranks, on, beside_rank, verdicts }, typed) {
  const [rank, onto] = [ranks.flat().join("|"), on.join("|")];
  const words = typed.filter((word) => !beside_rank.includes(word)).join(" ");
  const found =
    RegExp(`(?:^| )(${rank})(?: (?:${onto}))+ (${rank})(?: |$)`).exec(words) ??
    RegExp(`^(${rank}) og (${rank})$`).exec(words);
  if (!found) return undefined;
  const [laid, top] = found.slice(1).map((name) => ranks.findIndex((all) => all.includes(name)));
  return verdicts[laid][top];
}

/** @param {Py.SearchIndex} index */
export function finder(index) {
  const { docs } = index;
  const { meant, read } = language(index);
  /** @param {string} text */
  const termsOf = (text) => read(wordsOf(text));
  const ways = docs.map(({ title, asks }) => [title, ...asks].map(termsOf));
  const lines = ways.flatMap((all, section) => all.map((way) => ({ ...way, section })));
  const inLines = indexOf(
    lines.map(({ single, pairs }) => ({ single, pairs })),
    { single: 1, pairs: FIELDS.pairs },
  );
  const inSections = indexOf(
    docs.map(({ text, page, about }, at) => ({
      asks: ways[at].flatMap((way) => way.single),
      pairs: ways[at].flatMap((way) => way.pairs),
      text: termsOf(text).single,
      page: termsOf(`${page} ${about}`).single,
    })),
    FIELDS,
  );

  /**
   * @param {string} query
   * @returns {Hit[]}
   */
  return (query) => {
    const words = meant(query);
    const { single, pairs } = read(words);
    const terms = [...single, ...pairs];
    // A section scores for all its words, and again for its one line that is most like the query.
    const likeness = docs.map(() => 0);
    for (const { id, score } of inLines(terms)) {
      const line = lines[id];
      const share = line.single.filter((term) => single.includes(term)).length / line.single.length;
      const exact = share === 1 && single.every((term) => line.single.includes(term));
      likeness[line.section] = Math.max(
        likeness[line.section],
        score * (exact ? EXACT : share || 0),
      );
    }
    const scored = inSections(terms)
      .map(({ id, score }) => {
        const { boost, about } = docs[id];
        const named = termsOf(about).single.some((term) => single.includes(term));
        const weight = boost * (named ? NAMED : about ? UNNAMED : 1);
        return { hit: docs[id], score: weight * (score + likeness[id]) };
      })
      .sort((a, b) => b.score - a.score);
    const hits = scored.filter(({ score }) => score >= FAINT * scored[0].score);
    const verdict = verdictOn(index, wordsOf(query)) ?? verdictOn(index, words);
    if (!verdict) return hits.slice(0, MOST_HITS).map(({ hit }) => hit);
    // Other hits would only be pages that happen to have those numbers.
    const rule = docs.filter(({ location }) => location === verdict.location);
    return rule.map((section) => ({ ...section, ...verdict }));
  };
}
