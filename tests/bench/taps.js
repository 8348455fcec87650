// Compares tap to paint in this build and in $TALLOW_BASELINE_DIST. docs/performance.md gives the method.
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { StaticServer } from "../../scripts/site/server.mjs";
import { DIST, ROOT } from "../browser/fixtures.js";
import { chromiumOptions } from "../engines/installed.js";
import { played, TURNS, visit } from "./players.js";

/** A page keeps a pace of its own for as long as it lives, so each build gets several. */
const SITTINGS = 6;
const TURNS_A_SITTING = 20;
/** Not counted: the browser is still compiling. */
const WARMING_TURNS = 3;
/** Past scenes load after the first paint. */
const SETTLING_MS = 1500;

const sites = [resolve(ROOT, process.env.TALLOW_BASELINE_DIST), DIST];
const servers = await Promise.all(sites.map((site) => new StaticServer(site, "/tallow/").start()));
const browser = await chromium.launch(chromiumOptions);

let seed = 0;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** @typedef {number[]} Turn The milliseconds that each of its taps took. */

/**
 * Gives each tap to both builds in turn, so that they meet the same noise and the same dice.
 * @param {string} engine
 * @param {number[]} order which build opens first
 * @returns {Promise<Turn[][]>} the baseline's turns, and this build's
 */
async function sitting(engine, order) {
  const pages = [];
  for (const build of order) {
    pages[build] = await played(browser, servers[build].url, `${engine}-usual`);
    await visit(pages[build]);
    await pages[build].evaluate(() => window.bench.started);
  }
  await pages[0].waitForTimeout(SETTLING_MS);

  const turns = sites.map(() => Array.from({ length: WARMING_TURNS + TURNS_A_SITTING }, () => []));
  for (const turn of turns[0].keys()) {
    for (const what of TURNS[engine]) {
      seed += 1;
      for (const build of turn % 2 ? order.toReversed() : order) {
        await pages[build].evaluate((seed) => window.bench.loadDice(seed), seed);
        const { time } = await pages[build].evaluate((what) => window.bench.tap(what), what);
        turns[build][turn].push(time);
        await pages[build].evaluate(() => window.bench.rested());
      }
    }
  }
  for (const page of pages) await page.context().close();
  return turns.map((all) => all.slice(WARMING_TURNS));
}

/**
 * The mean of the middle half of one tap's times. A median would leap between a hit's time and a miss's.
 * @param {Turn[]} turns
 * @param {number} tap
 */
function usualTime(turns, tap) {
  const quarter = Math.floor(turns.length / 4);
  const times = turns.map((turn) => turn[tap]).sort((a, b) => a - b);
  return mean(times.slice(quarter, times.length - quarter));
}

/** @param {Turn[]} turns */
const meanTap = (turns) => mean(turns[0].map((_, tap) => usualTime(turns, tap)));

/** @param {string} engine */
async function compare(engine) {
  const sittings = [];
  for (let count = 0; count < SITTINGS; count += 1) sittings.push(await sitting(engine, count % 2 ? [1, 0] : [0, 1]));

  /** @param {(turns: Turn[]) => number} summary */
  const row = (summary) => {
    const [baseline, current] = sites.map((_, build) => summary(sittings.flatMap((builds) => builds[build])));
    return { "baseline, ms": +baseline.toFixed(1), "this build, ms": +current.toFixed(1), ratio: +(current / baseline).toFixed(2) };
  };
  const taps = TURNS[engine].map((what, tap) => [`  ${what.replace(/[$^]/g, "")}`, row((turns) => usualTime(turns, tap))]);
  console.log(engine);
  console.table({ "Tap to paint": row(meanTap), ...Object.fromEntries(taps) });
  const ratios = sittings.map(([baseline, current]) => (meanTap(current) / meanTap(baseline)).toFixed(2));
  console.log(`The ratio in each sitting: ${ratios.join(", ")}\n`);
}

try {
  for (const engine of Object.keys(TURNS)) await compare(engine);
} finally {
  await browser.close();
  await Promise.all(servers.map((server) => server.stop()));
}
