// Compares visits from a slow phone to this build and to $TALLOW_BASELINE_DIST. docs/performance.md gives the method.
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { StaticServer } from "../../scripts/site/server.mjs";
import { DIST, ROOT } from "../browser/fixtures.js";
import { chromiumOptions } from "../engines/installed.js";
import { device, median, played, visit } from "./players.js";

/** @import { Page } from "@playwright/test" */

const ROUNDS = 5;
/** Storage is tidied once the table has been idle. */
const TIDYING_MS = 4000;
const TARGETS = {
  welcome: ["First visit, until the welcome can be tapped", 0.35],
  scene: ["First visit, until a sample's scene", 1.8],
  answer: ["Return, until the last scene answers a tap", 0.9],
};

const sites = [resolve(ROOT, process.env.TALLOW_BASELINE_DIST), DIST];
const servers = await Promise.all(sites.map((site) => new StaticServer(site, "/tallow/").start()));
const browser = await chromium.launch(chromiumOptions);

/**
 * Opens the site as a slow phone, and gives what one of the probe's instruments measures from the start.
 * @param {Page} page
 * @param {string} instrument
 */
async function slowly(page, instrument) {
  await page.goto("about:blank");
  await page.setViewportSize({ width: 390, height: 844 });
  await page.addInitScript((instrument) => void (window.measured = window.bench[instrument]()), instrument);
  const phone = await page.context().newCDPSession(page);
  await phone.send("Network.enable");
  await phone.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
  await phone.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto("./", { waitUntil: "commit" });
  const measured = await page.evaluate(() => window.measured);
  await page.context().close();
  return measured;
}

/**
 * A new tab on a device that has had the usual campaign open before, so that no upgrade of its storage is timed.
 * @param {string} url
 */
async function returning(url) {
  const earlier = await played(browser, url, "indie-hack-usual");
  await visit(earlier);
  await earlier.evaluate(() => window.bench.started);
  await earlier.waitForTimeout(TIDYING_MS);
  await earlier.close();
  return earlier.context().newPage();
}

try {
  const times = sites.map(() => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [build, { url }] of servers.entries()) {
      const first = await slowly(await device(browser, url), "trySample");
      times[build].push({ ...first, answer: await slowly(await returning(url), "answered") });
    }
  }
  const rows = Object.entries(TARGETS).map(([key, [name, target]]) => {
    const [baseline, current] = times.map((rounds) => Math.round(median(rounds.map((round) => round[key]))));
    return [name, { "baseline, ms": baseline, "this build, ms": current, ratio: +(current / baseline).toFixed(2), target }];
  });
  console.log("A slow phone");
  console.table(Object.fromEntries(rows));
} finally {
  await browser.close();
  await Promise.all(servers.map((server) => server.stop()));
}
