// What a tab keeps through a reload, until it is closed. An embedded frame keeps nothing.

export const EMBEDDED = document.documentElement.matches(".embed");
const PREFIX = "speedskolen.";

/**
 * @param {string} name
 * @returns {any} what was written, or undefined if it is gone, damaged or of another version
 */
export function readTab(name) {
  try {
    const { version, value } = JSON.parse(EMBEDDED ? "{}" : sessionStorage[PREFIX + name]);
    return version === 1 ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value undefined takes it away
 */
export function writeTab(name, value) {
  if (EMBEDDED) return;
  try {
    sessionStorage.removeItem(PREFIX + name);
    if (value !== undefined) sessionStorage[PREFIX + name] = JSON.stringify({ version: 1, value });
  } catch {
    // Blocked or full storage: all goes on, but not through a reload.
  }
}
