export default class SearchableMap<Value> extends Map<string, Value> {
  atPrefix(prefix: string): SearchableMap<Value>;
  fuzzyGet(key: string, edits: number): Map<string, [Value, number]>;
}
