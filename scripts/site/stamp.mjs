// Ties a built site's page and service worker to the exact bytes of its files.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const PAGE_STAMP = /<meta name="tallow-build" content="\w*"/;
const WORKER_STAMP = /^const BUILD = .*;/m;

/**
 * Every file of a site but the hidden ones, as sorted relative paths.
 * @param {string} site
 */
export function filesOf(site) {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(site, path)).isFile())
    .sort();
}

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

/**
 * Stamps a site, or stamps it afresh. The table/ folder is the GM's, and no part of a build.
 * @param {string} site
 * @returns {string} the build's id
 */
export function stamp(site) {
  /** @type {(path: string, marker: RegExp, replacement: string) => void} */
  const rewrite = (path, marker, replacement) =>
    writeFileSync(join(site, path), fill(readFileSync(join(site, path), "utf8"), marker, replacement));
  /** @type {(id: string, files: Record<string, string>) => void} */
  const write = (id, files) => {
    rewrite("index.html", PAGE_STAMP, `<meta name="tallow-build" content="${id}"`);
    rewrite("sw.js", WORKER_STAMP, `const BUILD = ${JSON.stringify({ id, files })};`);
  };
  /** @param {string} path */
  const digest = (path) => createHash("sha256").update(readFileSync(join(site, path))).digest("base64");

  write("", {});
  const paths = filesOf(site).filter((path) => !path.startsWith("table/"));
  const files = Object.fromEntries(paths.map((path) => [path, digest(path)]));
  const id = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
  delete files["sw.js"];
  write(id, files);
  return id;
}
