// A search field with its status and its list of hits. The header has one, and a page may have one.

import { setChildren, setText } from "../../lib/dom.ts";
import { SEARCH_TEXT } from "./text.ts";

/** Gives the list items for a query. */
export type FindItems = (query: string) => HTMLElement[];

/** The field has the same limit, but a link can hold a longer query. */
const MAX_QUERY_LENGTH = 200;

export class SearchBox {
  readonly field: HTMLInputElement;
  readonly list: HTMLElement;
  private readonly status: HTMLElement;
  private findItems?: FindItems;
  private shownQuery?: string;

  /**
   * @param root holds a form with one input, an element with the role "status", and an `ol`
   * @param load fetches the search. It is first called when the field is used
   * @param hint the status while the field is empty
   */
  constructor(
    readonly root: HTMLElement,
    private readonly load: () => Promise<FindItems>,
    private readonly hint = "",
  ) {
    this.field = root.querySelector("input") as HTMLInputElement;
    this.list = root.querySelector("ol") as HTMLElement;
    this.status = root.querySelector("[role=status]") as HTMLElement;

    this.field.addEventListener("focus", () => this.update());
    this.field.addEventListener("input", () => this.update());
    root.addEventListener("reset", () => this.clear());
    root.addEventListener("submit", (event) => this.submit(event));
    root.addEventListener("keydown", (event) => this.moveFocus(event));
    // The reader may have started typing before this script arrived.
    if (document.activeElement === this.field) this.update();
  }

  /** Shows the hits for what the field holds. */
  async update(): Promise<void> {
    if (!this.findItems) {
      setText(this.status, this.query() ? SEARCH_TEXT.loading : this.hint);
      try {
        this.findItems = await this.load();
      } catch {
        setText(this.status, SEARCH_TEXT.failed);
        return;
      }
    }
    const query = this.query();
    if (query !== this.shownQuery) setChildren(this.list, ...this.findItems(query));
    this.shownQuery = query;
    setText(this.status, this.statusText(query));
  }

  private query(): string {
    return this.field.value.slice(0, MAX_QUERY_LENGTH).trim();
  }

  private statusText(query: string): string {
    const count = this.list.childElementCount;
    if (count) return SEARCH_TEXT.hitCount(count);
    return query ? SEARCH_TEXT.noHits : this.hint;
  }

  private clear(): void {
    this.field.value = "";
    this.field.focus();
    this.update();
  }

  /**
   * Enter follows the first hit. Enter only focuses the hit if it is a sentence that answers the
   * query, or on a touch screen, where the keyboard may have covered the hits.
   */
  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    await this.update();
    const first = this.list.querySelector("a");
    const isAnswer = Boolean(first?.querySelector("[data-fits]"));
    if (isAnswer || matchMedia("(pointer: coarse)").matches) first?.focus();
    else first?.click();
  }

  /** The up and down arrows cycle through the field and the hits. */
  private moveFocus(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    event.preventDefault();
    const stops = [this.field, ...this.list.querySelectorAll("a")];
    const current = stops.indexOf(event.target as HTMLAnchorElement | HTMLInputElement);
    const step = event.key === "ArrowDown" ? 1 : -1;
    stops.at((current + step) % stops.length)?.focus();
  }
}
