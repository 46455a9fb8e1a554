// Scores the site's sections against a query.

import MiniSearch from "minisearch";
import { type Language, type Terms, wordsOf } from "./language.ts";

export interface ScoredSection {
  section: Py.SearchSection;
  score: number;
}

/** A section's heading, or one of its `asks`. */
interface Phrase extends Terms {
  sectionId: number;
}

const SECTION_BOOSTS = { phrases: 1, bigrams: 0.3, text: 0.3, parent: 0.3 };
const PHRASE_BOOSTS = { singles: 1, bigrams: 0.3 };
/** The factor for a phrase that has all of the query's terms and no others. */
const EXACT_PHRASE_BOOST = 3;

/** BM25 over documents whose fields are lists of terms that are already stemmed. */
class TermIndex<Field extends string> {
  private readonly index: MiniSearch;

  constructor(
    documents: Record<Field, string[]>[],
    private readonly boost: Record<Field, number>,
  ) {
    // MiniSearch turns a list into a string with commas before it calls `tokenize`.
    const tokenize = (terms: string) => terms.split(",");
    this.index = new MiniSearch({ fields: Object.keys(boost), tokenize });
    this.index.addAll(documents.map((document, id) => ({ ...document, id })));
  }

  /** The score of each document that matches, by its position in the constructor's list. */
  scores({ singles, bigrams }: Terms): Map<number, number> {
    const query = [...new Set([...singles, ...bigrams])].join();
    const results = this.index.search(query, { boost: this.boost });
    // MiniSearch multiplies by the number of terms found, which would favour long texts.
    return new Map(results.map(({ id, score, queryTerms }) => [id, score / queryTerms.length]));
  }
}

export class Ranking {
  private readonly phrases: Phrase[];
  private readonly phraseIndex: TermIndex<keyof Terms>;
  private readonly sectionIndex: TermIndex<keyof typeof SECTION_BOOSTS>;
  /** Every term of each section. */
  private readonly sectionTerms: Set<string>[];

  constructor(
    private readonly sections: Py.SearchSection[],
    private readonly language: Language,
  ) {
    const phrasesBySection = sections.map(({ title, asks }, sectionId) =>
      [title, ...asks].map((text) => ({ ...this.termsIn(text), sectionId })),
    );
    const documents = sections.map(({ paragraphs, parent }, id) => ({
      phrases: phrasesBySection[id].flatMap(({ singles }) => singles),
      bigrams: phrasesBySection[id].flatMap(({ bigrams }) => bigrams),
      text: this.termsIn(paragraphs.join(" ")).singles,
      parent: this.termsIn(parent).singles,
    }));
    this.phrases = phrasesBySection.flat();
    this.phraseIndex = new TermIndex<keyof Terms>(this.phrases, PHRASE_BOOSTS);
    this.sectionIndex = new TermIndex(documents, SECTION_BOOSTS);
    this.sectionTerms = documents.map(
      ({ phrases, text, parent }) => new Set([...phrases, ...text, ...parent]),
    );
  }

  /**
   * A section's score is the sum of a score for all its words and one for its phrase that is most
   * like the query. The sum is reduced for each subject term that the section lacks, so that "hvor
   * mange poeng" does not lead to a section that only has "hvor mange".
   * @param required the words whose absence lowers a section's score
   */
  score(words: string[], required = words): ScoredSection[] {
    const query = this.language.termsOf(words);
    const phraseScores = this.bestPhraseScores(query);
    const coverage = this.coverageOf(this.language.subjectOf(required));
    return [...this.sectionIndex.scores(query)].map(([id, score]) => ({
      section: this.sections[id],
      score: (score + (phraseScores.get(id) ?? 0)) * coverage(this.sectionTerms[id]) ** 2,
    }));
  }

  /**
   * A section's text, starting at the paragraph that best covers the query's terms. Terms that are
   * already in the section's headings are ignored.
   */
  excerpt({ title, parent, paragraphs }: Py.SearchSection, words: string[]): string {
    const inHeadings = this.termsIn(`${parent} ${title}`).singles;
    const wanted = this.language.subjectOf(words).filter((term) => !inHeadings.includes(term));
    const coverage = this.coverageOf(wanted);
    const shares = paragraphs.map((text) => coverage(new Set(this.termsIn(text).singles)));
    return paragraphs.slice(shares.indexOf(Math.max(...shares))).join(" ");
  }

  /** The score of each section's best phrase, by the section's id. */
  private bestPhraseScores(query: Terms): Map<number, number> {
    const best = new Map<number, number>();
    for (const [id, score] of this.phraseIndex.scores(query)) {
      const { sectionId, singles } = this.phrases[id];
      const weighted = score * likeness(singles, query.singles);
      best.set(sectionId, Math.max(best.get(sectionId) ?? 0, weighted));
    }
    return best;
  }

  /** Makes a function that gives the share of `terms` that a text has. Rare terms count most. */
  private coverageOf(terms: string[]): (found: Set<string>) => number {
    const weights = [...new Set(terms)].map((term) => ({ term, weight: this.rarity(term) }));
    const sum = (list: typeof weights) => list.reduce((total, { weight }) => total + weight, 0);
    const whole = sum(weights);
    return (found) => (whole ? sum(weights.filter(({ term }) => found.has(term))) / whole : 1);
  }

  /** The term's inverse document frequency, or 0 if no section has it. */
  private rarity(term: string): number {
    const count = this.sectionTerms.filter((terms) => terms.has(term)).length;
    return count ? Math.log(1 + this.sections.length / count) : 0;
  }

  private termsIn(text: string): Terms {
    return this.language.termsOf(wordsOf(text));
  }
}

/** The share of a phrase's terms that the query has, or a boost if the two have the same terms. */
function likeness(phrase: string[], query: string[]): number {
  const shared = phrase.filter((term) => query.includes(term)).length;
  const isExact = shared === phrase.length && query.every((term) => phrase.includes(term));
  return isExact ? EXACT_PHRASE_BOOST : shared / Math.max(phrase.length, 1);
}
