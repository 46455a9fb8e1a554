// The JSON that the page itself stores. Python reads and writes the progress.

/** @param {object} data */
export const writeVersion1 = (data) => JSON.stringify({ version: 1, ...data });

/**
 * @param {string | null | undefined} text
 * @returns {any} undefined if it is missing, damaged or from another version
 */
export function readVersion1(text) {
  try {
    const data = JSON.parse(text ?? "");
    return data.version === 1 ? data : undefined;
  } catch {
    return undefined;
  }
}
