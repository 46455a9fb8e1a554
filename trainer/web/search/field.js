// The search in the header. Nothing more is fetched until it is opened.
// Material's styles show it while #__search is checked. Its script has no part in it.

const ROOT = new URL("../../../../", import.meta.url);
const OPENING_KEYS = ["s", "f", "/"];

const toggle = /** @type {HTMLInputElement} */ (document.getElementById("__search"));
const box = /** @type {HTMLElement} */ (document.querySelector(".md-search"));
const field = /** @type {HTMLInputElement} */ (box.querySelector(".md-search__input"));
const status = /** @type {HTMLElement} */ (box.querySelector(".md-search-result__meta"));
const list = /** @type {HTMLElement} */ (box.querySelector(".md-search-result__list"));
const opener = /** @type {HTMLElement} */ (document.querySelector(".md-header [for=__search]"));

/** @type {Promise<(query: string) => void> | undefined} */
let ready;

async function load() {
  const [{ results }, index] = await Promise.all([
    import("./results.js"),
    fetch(new URL("search/search_index.json", ROOT)).then((response) => response.json()),
  ]);
  return results(index, ROOT, status, list);
}

async function search() {
  toggle.checked = true;
  ready ??= load();
  try {
    (await ready)(field.value);
  } catch {
    ready = undefined;
    status.textContent = "Fikk ikke hentet søket. Sjekk nettet, og last siden på nytt.";
  }
}

function open() {
  toggle.checked = true;
  field.focus();
  field.select();
}

function close() {
  toggle.checked = false;
  const url = new URL(location.href);
  if (!url.searchParams.has("q")) return;
  url.searchParams.delete("q");
  history.replaceState(history.state, "", url);
}

function leave() {
  close();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  opener.focus({ preventScroll: true });
}

field.addEventListener("focus", search);
field.addEventListener("input", search);
field.addEventListener("click", search);
field.form?.addEventListener("reset", () => {
  field.value = "";
  field.focus();
  search();
});
field.form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  list.querySelector("a")?.click();
});
list.addEventListener("click", close);

// A label's own click would make Material lock the page, and scroll back from the answer afterwards.
for (const label of toggle.labels ?? [])
  label.addEventListener("click", (event) => {
    event.preventDefault();
    if (toggle.checked) leave();
    else open();
  });

addEventListener("focusin", ({ target }) => {
  if (toggle.checked && target instanceof Node && !box.contains(target)) close();
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.isComposing || !(target instanceof Element)) return;
  if (!toggle.checked) {
    if (!OPENING_KEYS.includes(key) || target.matches("input:not([type=radio]), select, textarea"))
      return;
    event.preventDefault();
    open();
  } else if (key === "Escape") leave();
  else if (key === "ArrowDown" || key === "ArrowUp") {
    event.preventDefault();
    /** @type {Element[]} */
    const stops = [field, ...list.querySelectorAll("a")];
    const next = stops.at((stops.indexOf(target) + (key === "ArrowUp" ? -1 : 1)) % stops.length);
    if (next instanceof HTMLElement) next.focus();
  } else if (key.length === 1 || key === "Backspace") field.focus();
});

const linked = new URLSearchParams(location.search).get("q");
if (linked !== null) {
  field.value = linked;
  field.focus();
}
if (linked !== null || document.activeElement === field) search();
