/**
 * Replaces a marker in a text, and fails if it has gone.
 * @param {string} text
 * @param {RegExp | string} marker
 * @param {string} replacement
 */
export function fill(text, marker, replacement) {
  const found = typeof marker === "string" ? text.includes(marker) : marker.test(text);
  if (!found) throw new Error(`The built site lacks ${marker}`);
  return text.replace(marker, () => replacement);
}
