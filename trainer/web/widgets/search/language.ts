// Turns text into terms. All the forms of a word, and all its synonyms, become the same term.

import { stemmer } from "@orama/stemmers/norwegian";
import SearchableMap from "minisearch/SearchableMap";

export interface Terms {
  /** The terms of the words that are not stop words. */
  singles: string[];
  /** Neighbouring terms joined together, because "for sent" means more than "sent". */
  bigrams: string[];
}

/** A shorter word resembles too many other words for a typing error to be corrected safely. */
const SHORTEST_WITH_ONE_TYPO = 4;
const SHORTEST_WITH_TWO_TYPOS = 7;
const SHORTEST_PART_TO_SPLIT = 3;
const SHORTEST_PART_TO_JOIN = 4;

/** Splits text into words without æ, ø and å, so that "lære", "laere" and "lare" are equal. */
export function wordsOf(text: string): string[] {
  const folded = text
    .normalize()
    .toLowerCase()
    .replace(/[æäå]/g, "a")
    .replace(/[øö]/g, "o")
    .replace(/a[ae]+/g, "a")
    .replace(/oe+/g, "o");
  return folded.match(/\d+|\p{L}+/gu) ?? [];
}

const sortedLetters = (word: string) => [...word].sort().join("");

/** The site's vocabulary. */
export class Language {
  private readonly stopWords: Set<string>;
  /** Question words and numbers, which do not say what a query is about. */
  private readonly weakTerms: Set<string>;
  private readonly termByWord = new Map<string, string>();
  private readonly termByStem = new Map<string, string>();
  /** How often the site uses each word. */
  private readonly frequency = new SearchableMap<number>();
  private readonly knownTerms: Set<string>;

  constructor({ words, sections, games }: Py.SearchIndex) {
    this.stopWords = new Set(words.stop_words.flatMap(wordsOf));
    for (const synonyms of words.synonyms.map(wordsOf)) {
      for (const word of synonyms) {
        this.termByWord.set(word, synonyms[0]);
        if (!this.termByStem.has(stemmer(word))) this.termByStem.set(stemmer(word), synonyms[0]);
      }
    }
    const texts = [
      ...sections.flatMap(({ title, paragraphs, asks }) => [title, ...paragraphs, ...asks]),
      ...games.flatMap(({ names }) => names),
      ...Object.values(words).flat(),
    ];
    for (const word of wordsOf(texts.join(" "))) {
      this.frequency.set(word, this.frequencyOf(word) + 1);
    }
    // Stemming is slow, so the term of each of the site's words is worked out once.
    for (const word of this.frequency.keys()) this.termByWord.set(word, this.termOf(word));
    this.knownTerms = new Set(this.termByWord.values());
    this.weakTerms = this.termSet([...words.question_words, ...words.numbers]);
  }

  termOf(word: string): string {
    return this.termByWord.get(word) ?? this.termByStem.get(stemmer(word)) ?? stemmer(word);
  }

  termSet(words: string[]): Set<string> {
    return new Set(words.flatMap(wordsOf).map((word) => this.termOf(word)));
  }

  /** The terms that say what a query is about: "poeng" in "hvor mange poeng får jeg". */
  subjectOf(words: string[]): string[] {
    return this.termsOf(words).singles.filter((term) => !this.weakTerms.has(term));
  }

  isStopWord(word: string): boolean {
    return this.stopWords.has(word);
  }

  termsOf(words: string[]): Terms {
    const isStop = words.map((word) => this.isStopWord(word));
    const terms = words.map((word, at) => (isStop[at] ? word : this.termOf(word)));
    const singles = terms.filter((_, at) => !isStop[at]);
    const withStopWord = terms.flatMap((term, at) =>
      at > 0 && isStop[at] !== isStop[at - 1] ? [`${terms[at - 1]}_${term}`] : [],
    );
    const withoutStopWords = singles.slice(1).map((term, at) => `${singles[at]}_${term}`);
    return { singles, bigrams: [...withStopWord, ...withoutStopWords] };
  }

  /** The words of a query, with its typing errors corrected. */
  correctedWords(query: string): string[] {
    return this.joinCompounds(wordsOf(query)).flatMap((word) => this.correct(word));
  }

  /** Joins a compound that was typed as two words: "reserve bunke". */
  private joinCompounds(words: string[]): string[] {
    const joined: string[] = [];
    for (const word of words) {
      const previous = joined.at(-1) ?? "";
      const bothLong = Math.min(previous.length, word.length) >= SHORTEST_PART_TO_JOIN;
      if (bothLong && this.termByStem.has(stemmer(previous + word)))
        joined[joined.length - 1] += word;
      else joined.push(word);
    }
    return joined;
  }

  /** A word that the site does not use may be half typed, mistyped, or two words run together. */
  private correct(word: string): string[] {
    if (this.knownTerms.has(this.termOf(word)) || /\d/.test(word)) return [word];
    const guesses = [
      this.mostFrequent([...this.frequency.atPrefix(word).keys()]),
      this.mostFrequent(this.oneTypoAway(word)),
      this.splitInTwo(word),
      this.mostFrequent(this.twoTyposAway(word)),
    ];
    return guesses.find((guess) => guess.length > 0) ?? [word];
  }

  /** Two swapped letters count as one typo. */
  private oneTypoAway(word: string): string[] {
    if (word.length < SHORTEST_WITH_ONE_TYPO) return [];
    const swapped = this.wordsNear(word, 2).filter(
      (other) => sortedLetters(other) === sortedLetters(word),
    );
    return [...this.wordsNear(word, 1), ...swapped];
  }

  private twoTyposAway(word: string): string[] {
    return word.length < SHORTEST_WITH_TWO_TYPOS ? [] : this.wordsNear(word, 2);
  }

  /** The first letter must agree, because "fløy" is another word and not a mistyped "løy". */
  private wordsNear(word: string, edits: number): string[] {
    return [...this.frequency.fuzzyGet(word, edits).keys()].filter((other) => other[0] === word[0]);
  }

  private splitInTwo(word: string): string[] {
    for (let at = SHORTEST_PART_TO_SPLIT; at <= word.length - SHORTEST_PART_TO_SPLIT; at++) {
      const parts = [word.slice(0, at), word.slice(at)];
      if (parts.every((part) => this.frequency.has(part))) return parts;
    }
    return [];
  }

  /** A list of the one most frequent word, or an empty list. */
  private mostFrequent(words: string[]): string[] {
    return words.sort((a, b) => this.frequencyOf(b) - this.frequencyOf(a)).slice(0, 1);
  }

  private frequencyOf(word: string): number {
    return this.frequency.get(word) ?? 0;
  }
}
