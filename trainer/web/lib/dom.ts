// Building elements. Strings always become text nodes, never markup.

export type Child = Node | string | null | undefined | false;

export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** How long `painted` waits for a frame. A hidden tab never paints one. */
const NO_FRAME_MS = 100;

/** Make an HTML element. A string in place of the attributes is its class. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
) {
  return fill(document.createElement(tag), attributes, children);
}

/** Make an SVG element, as `html` does. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill<Kind extends Element>(
  element: Kind,
  attributes: Attributes | string,
  children: Child[],
) {
  setAttributes(element, typeof attributes === "string" ? { class: attributes } : attributes);
  return setChildren(element, ...children);
}

/** Set attributes. Null, undefined and false remove the attribute. */
export function setAttributes(element: Element, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value == null || value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** Replace the children, unless they are the same nodes as before. Falsy ones are skipped. */
export function setChildren<Kind extends Element>(element: Kind, ...children: Child[]) {
  const wanted = children.flatMap((child) => (child ? [child] : []));
  const current = element.childNodes;
  const unchanged =
    wanted.length === current.length && wanted.every((child, index) => child === current[index]);
  if (!unchanged) element.replaceChildren(...wanted);
  return element;
}

/**
 * Set an element's text. Writing to its text node would not do, because a browser that translates
 * the page replaces text nodes with elements.
 */
export function setText(element: Element, text: string) {
  if (element.textContent !== text) element.textContent = text;
}

let nextFrame: Promise<void> | undefined;

/**
 * Resolves after the next frame, for work that the player is not waiting to see. The promise also
 * resolves when the page is left, because that work may be to save something.
 */
export function painted() {
  nextFrame ??= new Promise((resolve) => {
    const finish = () => {
      removeEventListener("pagehide", finish, true);
      resolve();
    };
    addEventListener("pagehide", finish, true);
    const onFrame = () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      nextFrame = undefined;
      setTimeout(finish); // An animation frame runs before the paint, and a timer after it.
    };
    const frame = requestAnimationFrame(onFrame);
    const timer = setTimeout(onFrame, NO_FRAME_MS);
  });
  return nextFrame;
}

/**
 * @param action the button's `data-action`
 * @param onPress if this returns a promise, further presses are ignored until it settles
 * @param kind more CSS classes, such as "primary" for the one obvious next action
 */
export function button(
  label: string,
  action: string,
  onPress: (event: MouseEvent) => unknown,
  kind = "",
) {
  const element = html(
    "button",
    { type: "button", class: `button ${kind}`, "data-action": action },
    label,
  );
  let busy = false;
  element.addEventListener("click", async (event) => {
    if (busy) return;
    busy = true;
    try {
      await onPress(event);
    } finally {
      busy = false;
    }
  });
  return element;
}

/** An HTML table. The first cell of each row is that row's heading. */
export function table(columns: Child[], rows: Child[][]) {
  const headings = columns.map((name) => html("th", { scope: "col" }, name));
  const bodyRows = rows.map(([heading, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, heading),
      ...cells.map((cell) => html("td", {}, cell)),
    ),
  );
  return html(
    "table",
    "figures",
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...bodyRows),
  );
}

/** The digit on a key, whatever the keyboard's layout, or NaN. */
export const digit = (event: KeyboardEvent) =>
  Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]);
