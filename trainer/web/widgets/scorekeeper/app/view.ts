// Lays a screen out: a bar at the top, a body that scrolls, the next action, and the tabs.

import { savingNotice } from "../../../components/saving-notice.ts";
import type { ScreenState, Shell } from "../../../components/shell.ts";
import { type Child, html, setAttributes } from "../../../lib/dom.ts";
import { SCOREKEEPER_TEXT } from "./text.ts";

export interface ScreenParts {
  /** Gives the screen the CSS class `at-NAME`. */
  name: string;
  /**
   * Distinguishes screens with the same name, such as two heats. Each has its own scroll position.
   */
  variant?: string | number;
  state?: ScreenState;
  top?: Child[];
  body: Child[];
  foot?: Child[];
  hidesTabs?: boolean;
  /** Whether the screen has a score or a form, and so must say if that is not being saved. */
  saves?: boolean;
}

const CONTROLS = "button, input, select";

export class ScreenView {
  #shell: Shell;
  #shownKey = "";
  #body: HTMLElement | undefined;
  #scrollPositions = new Map<string, number>();

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /**
   * Restores the scroll position of a screen that was shown before, and keeps the focus in a
   * redraw.
   */
  show(parts: ScreenParts, message: Child, tabs: Child) {
    const shell = this.#shell;
    const { name, variant = "", state = "ready", top, foot = [] } = parts;
    const key = `${name} ${variant}`;
    const isRedraw = key === this.#shownKey;
    this.#scrollPositions.set(this.#shownKey, this.#body?.scrollTop ?? 0);

    const body = html("div", "screen-body", html("div", "column", ...parts.body));
    // A keyboard must be able to scroll a screen that has only text.
    setAttributes(body, { tabindex: body.querySelector(CONTROLS) ? null : 0 });
    const footer = html("div", "foot", message, ...foot);
    const draw = () =>
      shell.show(
        state,
        `scorekeeper at-${name}`,
        top && html("div", "top", ...top),
        body,
        footer,
        tabs,
      );
    if (isRedraw) keepingFocus(shell.root, draw);
    else draw();
    if (parts.saves)
      footer.append(shell.placement === "embed" ? frameNotice() : savingNotice(shell));

    const scrollTop = name === "form" ? 0 : this.#scrollPositions.get(key);
    if (scrollTop) body.scrollTop = scrollTop;
    if (!isRedraw) shell.say(body.querySelector("h2")?.textContent ?? "");
    this.#shownKey = key;
    this.#body = body;
  }
}

/** Nothing is stored in an iframe, so warn before a whole class's results are lost. */
const frameNotice = () => html("p", "notice in-frame", SCOREKEEPER_TEXT.notKeptInFrame);

/** Redraw what is in `area`, and move the focus to the control that takes the focused one's place. */
export function keepingFocus(area: HTMLElement, redraw: () => void) {
  const controls = () => [...area.querySelectorAll<HTMLElement>(CONTROLS)];
  const index = controls().indexOf(document.activeElement as HTMLElement);
  const before = controls()[index];
  redraw();
  if (!before) return;
  const after = controls().at(index);
  const isSameKind =
    after?.tagName === before.tagName && after.dataset.action === before.dataset.action;
  if (isSameKind) after.focus({ preventScroll: true });
}
