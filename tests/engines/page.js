// Finding things in a page, the same way in every browser.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(ROOT, process.env.TALLOW_DIST ?? "dist");

export const button = (name) => `//button[normalize-space()="${name}" or @aria-label="${name}"]`;
export const field = (name) => `//*[@aria-label="${name}"]`;

/** Text is edited in place, so it may be the value of a field. */
export function pageShows(text) {
  const fields = [...document.querySelectorAll("input, textarea")];
  const written = fields.filter((field) => field.getAttribute("aria-label") !== "New scene detail");
  return document.body.textContent.includes(text) || written.some(({ value }) => value.includes(text));
}
