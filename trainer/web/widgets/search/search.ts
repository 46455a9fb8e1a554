// Answers a query with a list of hits. This module uses no DOM, so the tests run it in Node.

import { CardReader } from "./cards.ts";
import { Language, wordsOf } from "./language.ts";
import { Ranking, type ScoredSection } from "./ranking.ts";

export interface Hit {
  section: Py.SearchSection;
  /** The section's text, from the paragraph that answers the query best. */
  excerpt: string;
  /** The sentence about the query's cards. Only the first hit can have one. */
  fact?: Py.SearchFact;
}

interface Query {
  words: string[];
  game: Py.SearchGame;
  /** The words that are left when the game's name is taken out. */
  topicWords: string[];
}

const MAX_HITS = 6;
/** How many of a named game's own sections come before the other sections that mention it. */
const MAX_HITS_IN_GAME = 3;
/** The weight of a section about a game that the query does not name. */
const OTHER_GAME_WEIGHT = 0.5;
/** A hit with less than this share of the best score is noise. */
const MIN_SHARE_OF_BEST = 0.1;

export class Search {
  private readonly language: Language;
  private readonly cards: CardReader;
  private readonly ranking: Ranking;

  constructor(private readonly index: Py.SearchIndex) {
    this.language = new Language(index);
    this.cards = new CardReader(index.words, this.language);
    this.ranking = new Ranking(index.sections, this.language);
  }

  find(text: string): Hit[] {
    const query = this.parse(text);
    const { game } = query;
    const fact = game.facts ? this.cards.factFor(query.topicWords, game.facts) : undefined;
    if (fact) {
      // The fact already covers the cards, so drop them from the query. Searching for "6" as well
      // would find "seks kort på hånden".
      query.words = this.cards.otherWords(query.words);
      query.topicWords = this.cards.otherWords(query.topicWords);
    }
    const factSections = this.index.sections.filter(({ location }) => location === fact?.location);
    const hasOwnRules = this.ownSections(game).length > 0 && game.key !== this.index.default_game;
    const ranked = hasOwnRules ? this.inOtherGame(query) : this.inSpeed(query);
    return [...new Set([...factSections, ...ranked])].slice(0, MAX_HITS).map((section) => ({
      section,
      excerpt: this.ranking.excerpt(section, query.topicWords),
      fact: factSections.includes(section) ? fact : undefined,
    }));
  }

  private parse(text: string): Query {
    const words = this.language.correctedWords(text);
    const { games, default_game } = this.index;
    for (const game of games) {
      for (const name of game.names.map(wordsOf)) {
        const at = this.positionOf(name, words);
        if (at < 0) continue;
        return {
          words,
          game,
          topicWords: [...words.slice(0, at), ...words.slice(at + name.length)],
        };
      }
    }
    const [game] = games.filter(({ key }) => key === default_game);
    return { words, game, topicWords: words };
  }

  /** Where a name starts among the words, whatever their endings, or -1. */
  private positionOf(name: string[], words: string[]): number {
    const terms = words.map((word) => this.language.termOf(word));
    const nameTerms = name.map((word) => this.language.termOf(word));
    return terms.findIndex((_, at) =>
      nameTerms.every((term, offset) => terms[at + offset] === term),
    );
  }

  /** A ruling holds for both Speed and Stress, so a section need not mention the game's name. */
  private inSpeed({ words, topicWords }: Query): Py.SearchSection[] {
    return best(this.ranking.score(words, topicWords), ({ game, boost }) =>
      game === this.index.default_game ? boost : boost * OTHER_GAME_WEIGHT,
    );
  }

  /** Speed's rulings do not hold in another game, so only sections about that game are hits. */
  private inOtherGame({ words, topicWords, game }: Query): Py.SearchSection[] {
    const own = best(this.ranking.score(topicWords), (section) =>
      Number(section.game === game.key),
    );
    const [introduction] = this.ownSections(game);
    const name = RegExp(`\\b(${game.names.join("|")})\\b`, "i");
    const mentioning = best(this.ranking.score(words), ({ title, paragraphs }) =>
      Number(name.test([title, ...paragraphs].join(" "))),
    );
    return [...own.slice(0, MAX_HITS_IN_GAME), introduction, ...mentioning];
  }

  private ownSections(game: Py.SearchGame): Py.SearchSection[] {
    return this.index.sections.filter((section) => section.game === game.key);
  }
}

/** The sections that are worth showing, best first. A weight of 0 leaves a section out. */
function best(scored: ScoredSection[], weightOf: (section: Py.SearchSection) => number) {
  const weighted = scored
    .map(({ section, score }) => ({ section, score: score * weightOf(section) }))
    .sort((a, b) => b.score - a.score);
  return weighted
    .filter(({ score }) => score > MIN_SHARE_OF_BEST * weighted[0].score)
    .map(({ section }) => section);
}
