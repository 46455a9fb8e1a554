// Finds the cards that a query mentions, and picks the build's sentence about them. No attempt is
// made to understand the question, because each sentence is true whatever was asked.

import { type Language, wordsOf } from "./language.ts";

interface Mention {
  /** A position in `SearchWords.card_names`. */
  card: number;
  /** Whether the query lays something on this card: "på en rød 7". */
  isTop: boolean;
}

/** The words that join two numbers into one count: "to til fire spillere". */
const CONJUNCTIONS = ["og", "til", "eller"];
/** "på" and "oppå" (on), as `wordsOf` spells them. */
const ON = ["pa", "oppa"];
/** The endings that are split from a digit in "7-er" and "7eren". */
const DIGIT_ENDING = /^(er|ere|eren|ern)$/;

const isDigits = (word = "") => /^\d+$/.test(word);

export class CardReader {
  private readonly cardByName = new Map<string, number>();
  private readonly ambiguousNames: Set<string>;
  private readonly numbers: Set<string>;
  private readonly suits: Set<string>;
  private readonly countedNouns: Set<string>;
  private readonly ageWords: Set<string>;
  private readonly onto: Set<string>;
  private readonly fitQuestion: Set<string>;

  constructor(
    words: Py.SearchWords,
    private readonly language: Language,
  ) {
    for (const [card, names] of words.card_names.entries()) {
      for (const name of wordsOf(names)) this.cardByName.set(name, card);
    }
    this.ambiguousNames = new Set(words.ambiguous_card_names);
    this.numbers = new Set(words.numbers.flatMap(wordsOf));
    this.suits = language.termSet(words.suits);
    this.countedNouns = language.termSet(words.counted);
    this.ageWords = language.termSet(words.aged);
    this.onto = language.termSet(words.onto);
    this.fitQuestion = language.termSet(words.fit_question);
  }

  /** The sentence about the cards in a query, if it has two or asks what fits on one. */
  factFor(queryWords: string[], facts: Py.SearchFacts): Py.SearchFact | undefined {
    const words = queryWords.filter(
      (word, at) => !(DIGIT_ENDING.test(word) && isDigits(queryWords[at - 1])),
    );
    const mentions = this.mentions(words);
    if (mentions.length === 2) {
      const [first, second] = mentions;
      const [laid, top] = first.isTop && !second.isTop ? [second, first] : [first, second];
      return facts.pairs[laid.card][top.card];
    }
    // Naming the top card's neighbours answers a query with any number of cards: "6, 9 og 2 på 7".
    const asksWhatFits = words.some((word) => this.isIn(this.fitQuestion, word));
    const top = mentions.find(({ isTop }) => isTop);
    return top && (asksWhatFits || mentions.length > 2) ? facts.neighbours[top.card] : undefined;
  }

  /** What is left of a query when the cards and the words about laying them are taken out. */
  otherWords(words: string[]): string[] {
    const aboutLaying = [this.onto, this.fitQuestion];
    return words.filter(
      (word) => !this.cardByName.has(word) && !aboutLaying.some((terms) => this.isIn(terms, word)),
    );
  }

  private mentions(words: string[]): Mention[] {
    // In "hva kan 7 legges på", the final "på" belongs to the 7, which is treated as the top card.
    const endsWithOn = ON.includes(words[words.length - 1]);
    return words.flatMap((word, at) => {
      const card = this.cardByName.get(word);
      if (card === undefined || this.isCount(words, at) || this.isAge(words, at)) return [];
      if (this.ambiguousNames.has(word) && !this.standsAsCard(words, at)) return [];
      return [{ card, isTop: endsWithOn || this.followsOnto(words, at) }];
    });
  }

  /** Whether a number counts something: "5 kort", "to konger", "2-4 spillere", "tre eller fire". */
  private isCount(words: string[], at: number): boolean {
    const [word, next = ""] = words.slice(at);
    if (!this.isNumber(word)) return false;
    if (this.isIn(this.countedNouns, next)) return true;
    if (isDigits(word) && isDigits(next)) return this.isCount(words, at + 1);
    const isChoice = next === "eller" && this.isNumber(words[at + 2]);
    if (isChoice && !words.some((other) => ON.includes(other))) return true;
    if (CONJUNCTIONS.includes(next)) return this.isCount(words, at + 2);
    return this.cardByName.has(next) && !this.ambiguousNames.has(next);
  }

  private isAge(words: string[], at: number): boolean {
    const before = words.slice(0, at).filter((word) => !this.language.isStopWord(word));
    return this.isNumber(words[at]) && this.isIn(this.ageWords, before.at(-1) ?? "");
  }

  /** True for "7" and "sju", and false for "sjuer", which can only be a card. */
  private isNumber(word = ""): boolean {
    return isDigits(word) || this.numbers.has(word);
  }

  /** Whether a word has "på" and a card on one side, as in "A på K", or is the last after "på". */
  private standsAsCard(words: string[], at: number): boolean {
    const isCard = (index: number) => this.cardByName.has(words[index]);
    if (ON.includes(words[at + 1]) && isCard(at + 2)) return true;
    return ON.includes(words[at - 1]) && (isCard(at - 2) || at === words.length - 1);
  }

  private followsOnto(words: string[], at: number): boolean {
    for (const word of words.slice(0, at).reverse()) {
      if (this.isIn(this.onto, word)) return true;
      // A number after "for" counts people, as in "passer det for tre".
      if (word === "for") return false;
      if (!this.language.isStopWord(word) && !this.isIn(this.suits, word)) return false;
    }
    return false;
  }

  private isIn(terms: Set<string>, word: string): boolean {
    return terms.has(this.language.termOf(word));
  }
}
