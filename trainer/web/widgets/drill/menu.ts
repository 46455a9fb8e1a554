// The menu around the widget, where the player chooses the drill, the cards to practise and the
// rule without a reload. speed_site/figures/drill_menu.py makes the form, whose fields are named
// after link parameters.

import { option } from "../../components/option.ts";
import { setAttributes } from "../../lib/dom.ts";
import { linkParams } from "../../lib/site.ts";

interface MenuActions {
  choose: (params: Params) => unknown;
  /** Move the keyboard focus from the menu to the drill. */
  focusDrill: () => void;
}

export class DrillMenu {
  readonly #form: HTMLFormElement;
  readonly #actions: MenuActions;
  /** The form's links, and the page's shortcut to the sprint. */
  readonly #links = [...document.querySelectorAll<HTMLAnchorElement>("a[data-type]")];
  readonly #fields: (HTMLInputElement | HTMLSelectElement)[];

  constructor(form: HTMLFormElement, actions: MenuActions) {
    this.#form = form;
    this.#actions = actions;
    this.#fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
    const { signal: forever } = new AbortController();
    form.append(option("real", forever), option("auto", forever));
    for (const field of this.#fields) field.addEventListener("change", () => this.#submit());
    for (const link of this.#links)
      link.addEventListener("click", (event) => this.#follow(link, event));
    this.#focusDrillAfterChange();
  }

  /** Make the menu's links and fields match the drill that is open. */
  show({ drill, link }: Py.OpenedDrill) {
    this.#selectDrill(drill);
    const foldedChoice = this.#form.querySelector("details [aria-current]");
    foldedChoice?.closest("details")?.setAttribute("open", "");
    for (const field of this.#fields) setField(field, link[field.name] ?? "");
  }

  /** Mark the drill's link, and disable the fields that do not go with the drill. */
  #selectDrill(drill = "") {
    for (const link of this.#links)
      setAttributes(link, { "aria-current": link.dataset.type === drill && "true" });
    for (const field of this.#form.querySelectorAll<HTMLElement>("[data-drills]"))
      setAttributes(field, { disabled: !field.dataset.drills?.split(" ").includes(drill) });
  }

  #submit(overrides?: Params) {
    const params: Params = {};
    for (const [name, value] of new FormData(this.#form)) if (value) params[name] = `${value}`;
    this.#actions.choose({ ...params, ...overrides });
  }

  #follow(link: HTMLAnchorElement, event: MouseEvent) {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensElsewhere) return;
    event.preventDefault();
    this.#selectDrill(link.dataset.type);
    this.#submit(linkParams(link.search));
    this.#actions.focusDrill();
    scrollTo({ top: 0 });
  }

  /**
   * A change made with a pointer moves the focus to the drill. A change made with the keyboard does
   * not, because each arrow key in a list fires a change.
   */
  #focusDrillAfterChange() {
    let usesKeyboard = false;
    for (const type of ["keydown", "pointerdown"])
      this.#form.addEventListener(type, () => {
        usesKeyboard = type === "keydown";
      });
    this.#form.addEventListener("change", () => usesKeyboard || this.#actions.focusDrill());
  }
}

function setField(field: HTMLInputElement | HTMLSelectElement, value: string) {
  if (field instanceof HTMLSelectElement) {
    // A link can name several ranks, which the list has no option for.
    const isListed = [...field.options].some((each) => each.value === value);
    if (!isListed) field.add(new Option(value.replaceAll(",", ", "), value));
    field.value = value;
  } else if (field.type === "checkbox") field.checked = Boolean(value);
  else field.value = value;
}
