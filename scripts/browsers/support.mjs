// Looks a feature up in MDN's compatibility data. A feature is named by its path there, such as
// "css.selectors.has". A path that is not in the data counts as supported.

import data from "@mdn/browser-compat-data/forLegacyNode";

const OLDEST = { chrome: 112, firefox: 121, safari: 16.4, safari_ios: 16.4 };
/** A browser that lacks one of these skips it, and loses only some polish. */
const HARMLESS = [
  /^css\.properties\.(text-wrap|scrollbar-\w+|resize|forced-color-adjust|cursor)\b/,
  /^css\.(at-rules\.page|properties\.(size|print-color-adjust|break-after))\b/,
  /^api\.WakeLock/, // Reached only through `navigator.wakeLock`, which the code tests for.
  /^api\.Navigator\.audioSession$/, // For an iPhone's silent switch. The code tests for it.
  /^api\.Touch/, // A browser without touch events uses its own click instead.
  /^css\.at-rules\.property$/, // We only use it as an optimisation.
  /^css\.at-rules\.custom-media$/, // The build expands these rules.
  /\.-(webkit|moz)-/,
];

/** @returns {string[]} those of the oldest browsers that lack the feature */
export function browsersLacking(feature) {
  const support = feature.split(".").reduce((node, key) => node?.[key], data)?.__compat?.support;
  if (!support || HARMLESS.some((pattern) => pattern.test(feature))) return [];
  const allowsPrefix = feature.startsWith("css.");
  // A browser has one support statement, or a list of them.
  const isSupported = (browser, version) =>
    [support[browser]].flat().some((statement) => covers(statement, version, allowsPrefix));
  return Object.entries(OLDEST)
    .filter(([browser, version]) => !isSupported(browser, version))
    .map(([browser, version]) => `${browser} ${version}`);
}

function covers(statement, version, allowsPrefix) {
  const { flags, alternative_name, prefix, version_added, version_removed } = statement;
  if (flags || alternative_name || (prefix && !allowsPrefix)) return false;
  // A version that is missing or false becomes NaN, and so is never reached.
  const isReached = (text) => Number.parseFloat(`${text}`.replace("≤", "")) <= version;
  return isReached(version_added) && !isReached(version_removed);
}
