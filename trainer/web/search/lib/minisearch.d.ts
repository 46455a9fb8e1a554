// The build puts the libraries in this folder. These are the parts of them that we use.
export default class MiniSearch<Doc> {
  constructor(options: { fields: string[]; tokenize(text: string): string[] });
  addAll(documents: Doc[]): void;
  search(
    query: string,
    options?: { boost: Record<string, number> },
  ): { id: number; score: number; queryTerms: string[] }[];
}
