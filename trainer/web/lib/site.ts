// What the page knows about the site that it is part of, its own link, and the time.

type PageConfig = Omit<Py.PageConfig, "runtime"> & {
  runtime: Runtime;
  /** The site's root, relative to this page. */
  root: string;
};

let config: PageConfig | undefined;
/** What `setLinkParams` last put in the address. */
let writtenParams: Params | undefined;
/** The formatter is made on first use, because a date format takes a slow phone long to set up. */
let osloCalendar: Intl.DateTimeFormat | undefined;

/** What the build has written into the page's head (`PageConfig` in speed_site/assets.py). */
export function pageConfig(): PageConfig {
  config ??= JSON.parse(document.getElementById("speed-config")?.textContent ?? "") as PageConfig;
  return config;
}

/** @param path from the site's root */
export function siteUrl(path: string, params?: Params) {
  const url = new URL(path, new URL(pageConfig().root, location.href));
  if (params) url.search = String(new URLSearchParams(params));
  return url.href;
}

/** @param name of a file that the build puts in the release's folder, such as a sprite */
export const assetUrl = (name: string) => siteUrl(`${pageConfig().folder}/${name}`);

/** The link's parameters as they were written. Only Python knows what they mean. */
export const linkParams = (query = location.search) =>
  Object.fromEntries(new URLSearchParams(query));

/** Test the link against a pattern from `pageConfig`, for what is needed before Python starts. */
export function linkMatches(pattern: string) {
  const query = [...new URLSearchParams(location.search)].map((pair) => `&${pair.join("=")}`);
  return RegExp(pattern, "i").test(query.join(""));
}

/** Change the query in the address bar, without adding a history entry. */
export function setLinkParams(params: Params) {
  writtenParams = params;
  const query = String(new URLSearchParams(params));
  history.replaceState(history.state, "", query ? `?${query}` : location.pathname);
}

/** Each history entry has an address of its own, so Back can bring an outdated query back. */
export function restoreLinkParams() {
  if (!writtenParams) return;
  const shown = String(new URLSearchParams(location.search));
  if (shown !== String(new URLSearchParams(writtenParams))) setLinkParams(writtenParams);
}

/** Whether this page was reloaded or reached by Back or Forward, and not opened anew. */
export const cameBack = () =>
  performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type !== "navigate");

/** The date in Norway, as YYYY-MM-DD. The page supplies it because Pyodide has no time zones. */
export function today() {
  osloCalendar ??= new Intl.DateTimeFormat("en", {
    timeZone: "Europe/Oslo",
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  const parts = osloCalendar.formatToParts(Date.now());
  return ["year", "month", "day"]
    .map((type) => parts.find((part) => part.type === type)?.value)
    .join("-");
}

/** Whole milliseconds since the page opened, which is the time that Python is given. */
export const now = () => Math.round(performance.now());

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
