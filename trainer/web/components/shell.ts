// The frame that every widget draws in. It shows one screen at a time, and looks after the screen's
// state, the focus, the keys, messages for screen readers, and the screen for errors.

import { button, type Child, html, painted, setAttributes, setChildren } from "../lib/dom.ts";
import { logError, onUncaughtError } from "../lib/errors.ts";
import { Failure, InputError, linkOutOfFrame } from "../lib/failure.ts";
import { python } from "../lib/python/client.ts";
import { siteUrl } from "../lib/site.ts";
import { COMMON_TEXT } from "../lib/text.ts";
import { chooseDeck } from "./deck.ts";

/** Also shown as the root's `data-state`, which is a public hook. */
export type ScreenState = "loading" | "ready" | "playing" | "paused" | "finished" | "error";

/** Where a widget is: on its own page, within a reading page, or in another site's iframe. */
type Placement = "page" | "inline" | "embed";

/** A button that one part of the code describes, and another draws. */
export interface LabelledAction {
  label: string;
  go: () => unknown;
}

type Verdict = "right" | "wrong";

const ERROR_TEXT = { title: "Noe gikk galt", badLink: "Lenken virker ikke" };
const SPOKEN_MESSAGES_KEPT = 8;

const shellsByRoot = new WeakMap<Element, Shell>();
/** The shell that gets the keys while nothing has the focus. */
let pageShell: Shell | undefined;
/** The shell that shows an uncaught error. A reading page can have several. */
let lastUsedShell: Shell | undefined;
let lastInputWasTouch = false;

/** Fires "change" when the screen or the verdict has changed. */
export class Shell extends EventTarget {
  readonly root: HTMLElement;
  readonly placement: Placement;
  /** The current screen's key handler, which returns true if it used the key. */
  onKey: (event: KeyboardEvent) => boolean = () => false;
  /** Enter is ignored until this time, because such a press was meant for the previous screen. */
  ignoreEnterUntil = 0;
  #state: ScreenState = "loading";
  #verdict: Verdict | null = null;
  /** What "Prøv igjen" does after an uncaught error. */
  #reopen: () => unknown = () => location.reload();
  #screen = new AbortController();
  #view = html("div", { class: "view", tabindex: -1 });
  #log = html("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });

  constructor(root: HTMLElement) {
    super();
    this.root = root;
    this.placement = (root.dataset.placement ?? "inline") as Placement;
    root.replaceChildren(this.#view, this.#log);
    shellsByRoot.set(root, this);
    if (!lastUsedShell) {
      lastUsedShell = this;
      onUncaughtError((error) => (lastUsedShell ?? this).#showUncaught(error));
      addEventListener("pointerdown", notePointerType);
      addEventListener("keydown", routeKey, { capture: true });
    }
    // These events bubble, so the outer shell wins over one that is nested in it.
    for (const type of ["pointerdown", "focusin"])
      root.addEventListener(type, () => {
        lastUsedShell = this;
      });
    root.addEventListener("click", () => this.#takeFocusAfterTap(), { capture: true });
  }

  get state() {
    return this.#state;
  }

  /** Null unless the screen shows whether an answer was right. */
  get verdict() {
    return this.#verdict;
  }

  /** Aborts when the current screen is replaced. */
  get signal() {
    return this.#screen.signal;
  }

  get focused() {
    return this.root.contains(document.activeElement);
  }

  /** The screen's one obvious next action. A button that must not stand out has `data-default`. */
  get primary(): HTMLElement | null {
    return this.#view.querySelector(".primary, [data-default]");
  }

  /**
   * Open the widget. After an uncaught error, "Prøv igjen" calls `open` again, so it must carry on
   * from what the widget has saved. A widget that never calls this has its page reloaded instead.
   */
  async run(open: () => unknown) {
    this.#reopen = () => this.run(open);
    try {
      await open();
    } catch (error) {
      this.fail(error, this.#reopen);
    }
  }

  /** End the screen's listeners and timers, but leave it in view until the next one is shown. */
  freezeScreen() {
    this.#screen.abort();
  }

  /** @param layout the view's CSS classes */
  show(state: ScreenState, layout: string, ...children: Child[]) {
    const hadFocus = this.focused;
    // Scrolling makes the browser lay out what has changed, so it is done before any changes.
    const isNewLayout = children.find(Boolean) !== this.#view.firstChild;
    if (isNewLayout) this.#view.scrollTop = 0;
    this.#screen.abort();
    this.#screen = new AbortController();
    this.#state = state;
    this.#verdict = null;
    this.onKey = () => false;
    if (this.placement !== "inline") pageShell = this;
    setAttributes(this.root, { "data-state": state, "data-verdict": null, "data-winner": null });
    setAttributes(this.#view, { class: `view ${layout}` });
    setChildren(this.#view, ...children);
    if (hadFocus) this.focus();
    this.dispatchEvent(new Event("change"));
  }

  /** The verdict lasts until the next screen, and is also the root's public `data-verdict`. */
  showVerdict(verdict: Verdict | null) {
    this.#verdict = verdict;
    setAttributes(this.root, { "data-verdict": verdict });
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Focus the obvious next action, or else the screen. After a touch the screen always gets the
   * focus, so that no button shows a focus ring.
   */
  focus() {
    const target = (!lastInputWasTouch && this.primary) || this.#view;
    if (target !== document.activeElement) target.focus({ preventScroll: true });
  }

  /** Move the focus to the screen itself, before the button that has it goes away. */
  holdFocus() {
    if (this.focused && document.activeElement !== this.#view) this.focusScreen();
  }

  focusScreen() {
    this.#view.focus({ preventScroll: true });
  }

  /** Show a screen with a drill in it, and return the drill's shell. It closes with that screen. */
  nestDrill(layout: string, header?: Child) {
    const root = html("div", {
      class: "speed",
      role: "group",
      "aria-label": COMMON_TEXT.drill,
      "data-speed": "drill",
      "data-placement": this.placement,
    });
    // The outer widget keeps its `data-state` and `data-winner`, which are public.
    const { winner } = this.root.dataset;
    this.show(this.#state, `holds-drill ${layout}`, header, root);
    setAttributes(this.root, { "data-winner": winner });
    const nested = new Shell(root);
    this.signal.addEventListener("abort", () => nested.freezeScreen());
    nested.focus();
    return nested;
  }

  /** Do some work after the next frame, unless the screen has been replaced by then. */
  async afterPaint(work: () => void) {
    const { signal } = this;
    await painted();
    if (!signal.aborted) work();
  }

  /** Have a screen reader say something. */
  async say(text: string) {
    await painted();
    this.#log.append(html("p", {}, text));
    if (this.#log.childElementCount > SPOKEN_MESSAGES_KEPT) this.#log.firstChild?.remove();
  }

  /**
   * Show what went wrong, whatever the error, with "Prøv igjen".
   * @param alternative a second button, which starts afresh. If the link is at fault, it is the only
   * button.
   */
  fail(error: unknown, retry: () => unknown, alternative?: LabelledAction) {
    const tryAgain = { label: COMMON_TEXT.retry, go: retry };
    if (error instanceof InputError) {
      const title = alternative ? ERROR_TEXT.badLink : ERROR_TEXT.title;
      return this.#showError(
        title,
        error,
        recoveryButton(alternative ?? tryAgain, "retry", "primary"),
      );
    }
    if (!(error instanceof Failure)) logError(error);
    const failure = error instanceof Failure ? error : new Failure("unexpected");
    if (failure.kind === "sandboxed")
      return this.#showError(ERROR_TEXT.title, failure, linkOutOfFrame());
    const retryButton = recoveryButton(tryAgain, "retry", "primary");
    const freshButton = alternative && recoveryButton(alternative, "fresh");
    this.#showError(ERROR_TEXT.title, failure, retryButton, freshButton);
    if (failure.mayPassWithNetwork)
      addEventListener("online", () => retryButton.click(), { signal: this.signal });
  }

  #showError(title: string, { message }: Error, ...recoveryControls: Child[]) {
    const rulesLink = { href: siteUrl("regler/"), target: this.placement === "embed" && "_blank" };
    this.show(
      "error",
      "panel",
      html("h2", {}, title),
      html("p", { role: "alert" }, message),
      ...recoveryControls,
      html("a", rulesLink, COMMON_TEXT.readRules),
    );
  }

  #showUncaught(error: unknown) {
    // A timer that throws again and again must not keep replacing the button under the finger.
    if (this.#state !== "error") this.fail(error, this.#reopen);
  }

  /**
   * Keys go to the widget that has the focus, and a tap does not move it there by itself
   * (lib/input/press.ts).
   */
  #takeFocusAfterTap() {
    if (lastInputWasTouch && !this.focused) this.focusScreen();
  }
}

/** Open a widget that shows cards, unless the link asks for a deck that does not exist. */
export function withDeck(shell: Shell, open: () => unknown) {
  const run = () => shell.run(open);
  const problem = chooseDeck();
  if (problem)
    shell.fail(new InputError(problem), run, { label: COMMON_TEXT.continueAnyway, go: run });
  else run();
}

function recoveryButton({ label, go }: LabelledAction, action: string, kind?: string) {
  const recover = () => {
    python.clearFailure();
    go();
  };
  return button(label, action, recover, kind);
}

function notePointerType(event: PointerEvent) {
  lastInputWasTouch = event.pointerType === "touch";
}

/** Give a key to the widget that has the focus. Enter presses the screen's main button. */
function routeKey(event: KeyboardEvent) {
  lastInputWasTouch = false;
  const target = event.target instanceof Element ? event.target : document.body;
  const shell = shellFor(target);
  if (!shell?.root.isConnected) return;
  // Some letters open the site's search, so a key that is meant for a widget goes no further.
  event.stopImmediatePropagation();
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut || target.matches("input, select, textarea")) return;

  if (event.key === "Enter") {
    const meantForEarlierScreen = event.repeat || event.timeStamp < shell.ignoreEnterUntil;
    if (meantForEarlierScreen) return event.preventDefault();
    if (!target.matches("a, button, summary, [role=status]")) {
      event.preventDefault();
      return shell.primary?.click();
    }
  }
  if (shell.onKey(event)) event.preventDefault();
}

function shellFor(target: Element) {
  if (target === document.body) return pageShell;
  const root = target.closest(".speed");
  return root ? shellsByRoot.get(root) : undefined;
}
