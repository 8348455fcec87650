// Ties a built site's page and service worker to the exact bytes of its files.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fill } from "./fill.mjs";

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
 * The files of a site that are the app. The table/ folder is the GM's, and the packages are made of the rest.
 * @param {string} site
 */
export const appFilesOf = (site) => filesOf(site).filter((path) => !/^(table\/|tallow\.(zip|html)$)/.test(path));

/**
 * Stamps a site, or stamps it afresh.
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
  const files = Object.fromEntries(appFilesOf(site).map((path) => [path, digest(path)]));
  const id = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
  write(id, files);
  return id;
}
