// Gathers the licences of all that a built site holds, from the packages' own files.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ name: string, version: string, license: string | null, authors: string[], repository: string | null, manifest_path: string }} Crate */
/** @typedef {{ work: string, terms: string }} Notice */

const WASM = "wasm32-unknown-unknown";
const LICENCE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice)/i;
const ALTERNATIVE_TO_MIT = /apache|unlicense|0bsd|zlib/i;

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} name */
const npmLicence = (name) => read(fileURLToPath(new URL(`node_modules/${name}/LICENSE`, import.meta.url)));

/**
 * Puts each paragraph on one line, for a phone to wrap. A list keeps its lines.
 * @param {string} text
 */
const unwrapped = (text) =>
  text
    .replace(/^[ \t]+|[ \t\r]+$/gm, "")
    .replace(/(?<=.)\n(?=.)(?!- |\d\) |Copyright\b)/g, " ")
    .trim();

/**
 * The crates that are linked into the wasm, which macros and build scripts are not.
 * @param {string} source
 */
function linkedCrates(source) {
  /** @param {string} command */
  const cargo = (command) => execFileSync("cargo", command.split(" "), { cwd: source, encoding: "utf8", maxBuffer: Infinity });
  const tree = cargo(`tree --color never --target ${WASM} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").slice(1).map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${WASM}`));
  return packages.filter(({ name, version }) => linked.has(`${name} v${version}`));
}

/**
 * Where a crate offers a choice of licences that includes MIT, Tallow takes MIT.
 * @param {Crate} crate
 * @param {string} mit the terms of that licence, for a crate that names it and ships no copy
 * @returns {Notice}
 */
function noticeOf({ name, version, license, authors, repository, manifest_path }, mit) {
  const folder = dirname(manifest_path);
  const offersMit = license?.split(/ OR |[/()]/).includes("MIT");
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && LICENCE_FILE.test(file.name))
    .filter((file) => !(offersMit && ALTERNATIVE_TO_MIT.test(file.name)))
    .map((file) => file.name)
    .sort();
  const work = `${name} ${version} (${license})`;
  if (files.length) return { work, terms: files.map((file) => read(join(folder, file))).join("\n\n") };
  if (!offersMit || license?.includes(" AND ")) throw new Error(`${work} ships no licence file, so the site cannot carry its notice`);
  const owners = authors.map((author) => author.replace(/ *<.*/, "")).join(", ") || "its authors";
  return { work: `${work}, copyright ${owners}${repository ? `, ${repository}` : ""}`, terms: mit };
}

/**
 * The text of licences.txt.
 * @param {string} source the top of the checkout
 */
export function licences(source) {
  const own = read(join(source, "LICENSE"));
  const mit = own.match(/Permission is hereby granted[^]*?DEALINGS IN THE\sSOFTWARE\./)?.[0];
  if (!mit) throw new Error("LICENSE lacks the terms of the MIT licence");
  /** @type {Notice[]} */
  const notices = [
    { work: "Tallow", terms: own },
    { work: "The Alegreya typeface", terms: npmLicence("@fontsource/alegreya") },
    { work: "fflate", terms: npmLicence("fflate") },
    { work: "Rust's standard library (MIT OR Apache-2.0), copyright The Rust Project Contributors", terms: mit },
    ...linkedCrates(source).map((crate) => noticeOf(crate, mit)),
  ];
  /** @type {Map<string, string[]>} */
  const worksUnder = new Map();
  for (const { work, terms } of notices) {
    const text = unwrapped(terms);
    worksUnder.set(text, [...(worksUnder.get(text) ?? []), work]);
  }
  return [...worksUnder].map(([terms, works]) => `${works.join("\n")}\n\n${terms}\n`).join(`\n${"=".repeat(24)}\n\n`);
}
