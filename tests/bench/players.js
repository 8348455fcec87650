// What the benchmarks share: a browser that holds a played campaign, and the taps of a turn.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { probe } from "./probe.js";

/** @import { Browser, Page } from "@playwright/test" */

/**
 * A turn of play in each engine, as buttons' names or selectors.
 * @type {Record<string, string[]>}
 */
export const TURNS = {
  "indie-hack": [": Attack$", "^Roll$", ".owed .offer", "^Undo$", "^Done$"],
  e9: [": Attack$", "^Roll$", "^Undo$"],
};

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * A browser with empty storage and the probe in every page.
 * @param {Browser} browser
 * @param {string} baseURL
 */
export async function device(browser, baseURL) {
  const context = await browser.newContext({ baseURL, viewport: { width: 1366, height: 768 } });
  await context.addInitScript(probe);
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  return page;
}

/** @param {Page} page */
export async function visit(page) {
  await page.goto("about:blank");
  await page.goto("./");
}

/**
 * A device on which a campaign of $TALLOW_BENCH was played, with the app in its offline cache.
 * @param {Browser} browser
 * @param {string} baseURL
 * @param {string} name such as "e9-usual"
 */
export async function played(browser, baseURL, name) {
  const page = await device(browser, baseURL);
  await visit(page);
  await page.waitForSelector("html[data-offline=ready]");
  const entries = JSON.parse(readFileSync(join(process.env.TALLOW_BENCH, `${name}.storage.json`), "utf8"));
  await page.evaluate((entries) => {
    Object.entries(entries).forEach(([key, value]) => localStorage.setItem(key, value));
    localStorage.setItem("tallow:preference:last-campaign", JSON.stringify(Object.keys(entries)[0].split(":")[2]));
  }, entries);
  return page;
}
