import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGES } from "./packing.mjs";

/**
 * Writes tallow.zip and tallow.html in a folder.
 * @param {string} site
 * @param {string[]} paths the files of the site to pack
 * @param {string} folder
 */
export function writePackages(site, paths, folder) {
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(site, path))]));
  for (const [name, { make }] of Object.entries(PACKAGES)) writeFileSync(join(folder, name), make(files));
}
