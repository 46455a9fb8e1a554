// The choice of drill, focus and rule under the widget. A change needs no reload.

import { set } from "../page/dom.js";

/**
 * @param {HTMLFormElement} form
 * @param {(params: Params) => void} choose
 * @returns {(practice: Omit<Practice, "first">) => void} shows what is chosen now
 */
export function drillMenu(form, choose) {
  const focus = /** @type {HTMLSelectElement} */ (form.elements.namedItem("fokus"));
  const [sameRank, untimed] = ["like", "tid"].map(
    (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name)),
  );
  const links = [...form.querySelectorAll("a")];
  let current = "kort";

  /** @param {string} type */
  const send = (type) => {
    const sprint = type === "sprint";
    choose({
      type,
      ...(focus.value && !sprint && { fokus: focus.value }),
      ...(sameRank.checked && { like: "ja" }),
      ...(untimed.checked && sprint && { tid: "av" }),
    });
  };
  form.addEventListener("change", () => send(current));
  for (const link of links) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      send(link.dataset.type ?? current);
      scrollTo({ top: 0 });
      const view = document.querySelector(".speed .view");
      if (view instanceof HTMLElement) view.focus({ preventScroll: true });
    });
  }

  return (practice) => {
    current = practice.drill;
    for (const link of links)
      set(link, { "aria-current": link.dataset.type === current && "true" });
    const ranks = practice.focus.join(",").replace("T", "10");
    if (![...focus.options].some((option) => option.value === ranks)) {
      focus.add(new Option(ranks.replaceAll(",", ", "), ranks));
    }
    focus.value = ranks;
    focus.disabled = current === "sprint";
    sameRank.checked = practice.same_rank;
    untimed.checked = !practice.timed;
    untimed.disabled = current !== "sprint";
  };
}
