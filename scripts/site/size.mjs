// Sums the gzipped size of the site given. The worker fetches each of its files once on a first visit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { appFilesOf } from "./stamp.mjs";

/** The site is over this. docs/performance.md says by how much, and why. */
const TARGET_BYTES = 1_200_000;

/** A little above the site's size, so that any large growth is noticed. */
const ALARM_BYTES = 2_250_000;

/** @type {(bytes: number, label: string) => void} */
const print = (bytes, label) => console.log(`${(bytes / 1000).toFixed(1).padStart(8)} KB  ${label}`);

const site = process.argv[2];
const parts = [...appFilesOf(site), "table/index.txt"]
  .map((path) => ({ path, bytes: gzipSync(readFileSync(join(site, path))).length }))
  .sort((a, b) => b.bytes - a.bytes);
const total = parts.reduce((sum, { bytes }) => sum + bytes, 0);

for (const { path, bytes } of parts) print(bytes, path);
print(total, `first visit, gzipped; the alarm is at ${ALARM_BYTES / 1000} KB`);
if (total > TARGET_BYTES) print(total - TARGET_BYTES, `over the target of ${TARGET_BYTES / 1000} KB`);
if (total > ALARM_BYTES) {
  console.error("The first visit is past the alarm. Look above for a file that has grown, or that should not be there.");
  process.exitCode = 1;
}
