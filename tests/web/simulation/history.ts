// The history of a simulated tab.

interface HistoryEntry {
  url: string;
  state: unknown;
  /** Entries that one page has added share this with it, and moving among them loads nothing. */
  visit: symbol;
}

interface HistoryListener {
  onAddressChange(): void;
  onPopState(): void;
  /** Back or Forward has led to another page. */
  onOtherPage(): void;
}

/** As in a real browser, moving takes a moment. */
const MOVE_MS = 10;

export class SimulatedHistory {
  entries: HistoryEntry[] = [{ url: "about:blank", state: null, visit: Symbol() }];
  index = 0;
  #listener: Partial<HistoryListener>;

  constructor(listener: Partial<HistoryListener>) {
    this.#listener = listener;
  }

  get #current() {
    return this.entries[this.index];
  }

  get url() {
    return this.#current.url;
  }

  get state() {
    return this.#current.state;
  }

  /** Add the entry of a page that is being opened. */
  visit(url: string) {
    this.#add({ url, state: null, visit: Symbol() });
  }

  pushState(state: unknown, title = "", url?: string) {
    this.#add({ ...this.#current });
    this.replaceState(state, title, url);
  }

  replaceState(state: unknown, _title = "", url?: string) {
    this.#current.state = structuredClone(state);
    if (url === undefined) return;
    this.#current.url = new URL(url, this.url).href;
    this.#listener.onAddressChange?.();
  }

  go(steps: number) {
    setTimeout(() => {
      const { visit } = this.#current;
      this.index += steps;
      if (this.#current.visit !== visit) return this.#listener.onOtherPage?.();
      this.#listener.onAddressChange?.();
      this.#listener.onPopState?.();
    }, MOVE_MS);
  }

  #add(entry: HistoryEntry) {
    this.index += 1;
    this.entries.splice(this.index, Infinity, entry);
  }
}
