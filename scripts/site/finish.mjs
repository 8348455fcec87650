// Trunk's post-build hook: joins the styles, adds the fonts, emblems and licences, lists the table/ folder,
// stamps the worker and packs the site.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { sprite, withEmblems } from "./emblems.mjs";
import { fill } from "./fill.mjs";
import { licences } from "./licences.mjs";
import { writePackages } from "./packages.mjs";
import { appFilesOf, filesOf, stamp } from "./stamp.mjs";

const FIRST_STYLES = ["tokens.css", "base.css", "buttons.css", "words.css", "lists.css", "cards.css"];
const LAST_STYLES = ["print.css"];

/** Stands in under `trunk serve`, to remove a worker that a release left at the same address. */
const RETIRING_WORKER = `skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister());
`;

/** @param {string} folder */
function joinedStyles(folder) {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".css")) : [];
  const middle = names.filter((name) => ![...FIRST_STYLES, ...LAST_STYLES].includes(name)).sort();
  return [...FIRST_STYLES, ...middle, ...LAST_STYLES]
    .filter((name) => names.includes(name))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
}

/**
 * Drops indentation, blank lines and comments that stand on lines of their own.
 * @param {string} source
 */
const tightened = (source) => source.replace(/^\s*(\/\*[^]*?\*\/|\/\/.*)/gm, "").replace(/^\s+/gm, "");

/** @param {string} table */
function listTable(table) {
  const list = join(table, "index.txt");
  const comments = readFileSync(list, "utf8").split("\n").filter((line) => line.startsWith("#"));
  const names = filesOf(table).filter((name) => !["index.txt", "relays.txt"].includes(name));
  writeFileSync(list, [...comments, ...names, ""].join("\n"));
}

/**
 * Copies the fonts that the page names.
 * @param {string} page
 * @param {string} fonts
 */
function copyFonts(page, fonts) {
  /** @param {string} path */
  const packaged = (path) => fileURLToPath(new URL(`node_modules/@fontsource/alegreya/${path}`, import.meta.url));
  for (const [, name] of page.matchAll(/url\(fonts\/(.+?)\)/g)) cpSync(packaged(`files/${name}`), join(fonts, name));
}

const { TRUNK_STAGING_DIR: site, TRUNK_SOURCE_DIR: source } = process.env;
if (!site || !source) throw new Error("This is a Trunk hook. Run scripts/build.");

const styles = `<style>${tightened(joinedStyles(join(source, "style"))).replace(/(?<=[{};,])\n/g, "")}</style>`;
const drawn = withEmblems(readFileSync(join(site, "index.html"), "utf8"));
const page = fill(drawn, '<style id="app-style"></style>', styles);
const liveReloading = page.includes("__TRUNK_ADDRESS__");
writeFileSync(join(site, "index.html"), liveReloading ? page : tightened(page));
copyFonts(page, join(site, "fonts"));
const emblems = readFileSync(join(source, "src/campaign/likeness/emblems.txt"), "utf8");
writeFileSync(join(site, "emblems.svg"), sprite(emblems));
writeFileSync(join(site, "licences.txt"), licences(source));
const packing = fileURLToPath(new URL("packing.mjs", import.meta.url));
buildSync({ entryPoints: [packing], outfile: join(site, "packing.js"), bundle: true, format: "esm", minify: true });
listTable(join(site, "table"));
// Without this, GitHub Pages hides files whose names start with an underscore.
writeFileSync(join(site, ".nojekyll"), "");

const worker = join(site, "sw.js");
writeFileSync(worker, liveReloading ? RETIRING_WORKER : tightened(readFileSync(worker, "utf8")));
if (!liveReloading) {
  stamp(site);
  writePackages(site, appFilesOf(site), site);
}
