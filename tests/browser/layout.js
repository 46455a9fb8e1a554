// What is wrong with the page's layout, in words: text or cards that are cut off or cover each
// other, and controls too small for a finger.

export default () => {
  const faults = new Set();
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".visually-hidden, .sprite, .md-search, .md-skip, .result > .board");
  const name = (element) =>
    `${element.getAttribute("class") || element.tagName} ${element.textContent.trim().slice(0, 20)}`;

  const floating = (element) =>
    element &&
    (getComputedStyle(element).position === "sticky" ? element : floating(element.parentElement));

  /** The part of a box that shows. What cannot be scrolled to is a fault. */
  function seen(element, { left, right, top, bottom }) {
    for (let around = element; around; around = around.parentElement) {
      const { overflowX, overflowY, textOverflow, position, clipPath } = getComputedStyle(around);
      if (clipPath === "inset(50%)") return []; // Only there for a screen reader.
      const edge = around.getBoundingClientRect();
      if (around === document.documentElement) {
        if (left < -1 || right > around.clientWidth + 1) faults.add(`too wide: ${name(element)}`);
      } else if (overflowX !== "visible") {
        const across = left < edge.left - 1 || right > edge.right + 1;
        const down = top < edge.top - 2 || bottom > edge.bottom + 2;
        const meant = textOverflow === "ellipsis" || around.matches("table, .who small");
        if (!meant && (across || (down && overflowY !== "auto")))
          faults.add(`cut: ${name(element)}`);
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
        if (left >= right || top >= bottom) return [];
      }
      if (position === "fixed") break;
    }
    return [{ element, left, right, top, bottom }];
  }

  const boxes = [];
  for (const element of [...document.body.querySelectorAll(":not(svg *)")].filter(shown)) {
    const box = element.getBoundingClientRect();
    const control = element.matches("button, select, summary, .button, label:has(input)");
    if (control && Math.min(box.width, box.height) < 43.5 && !element.disabled)
      faults.add(`small: ${name(element)} ${Math.round(box.width)}×${Math.round(box.height)}`);
    if (element.matches(".slot, .button, select, .field > input"))
      boxes.push(...seen(element, box));
    for (const text of element.childNodes) {
      if (!(text instanceof Text) || !text.data.trim()) continue;
      const range = new Range();
      range.selectNode(text);
      // A line's box is taller than its letters.
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const letters = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        boxes.push(...seen(element, letters));
      }
    }
  }

  for (const [index, a] of boxes.entries())
    for (const b of boxes.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across <= 1 || down <= 1 || a.element.contains(b.element)) continue;
      const [one, other] = [a.element, b.element];
      const fanned = one.matches(".hand > .slot") && one.parentElement === other.parentElement;
      const floats = floating(one) !== floating(other);
      if (!fanned && !floats) faults.add(`overlap: ${name(one)} / ${name(other)}`);
    }
  return [...faults];
};
