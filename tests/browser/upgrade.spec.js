// A phone that has the first release installed takes this one, and finds everything.
import { resolve } from "node:path";
import { DIST, expect, ROOT, test } from "./fixtures.js";
import { enter, suggest } from "./indie-hack.js";
import { PHONE, Table } from "./table.js";

/** `scripts/test` builds it. */
const RELEASED = process.env.TALLOW_BASELINE_DIST;

test.use(PHONE);

const recordsOf = async (table) => JSON.parse(await table.exported()).records;

test("the first release, installed offline with a campaign of each game, updates and keeps them whole", async ({ page, server }) => {
  test.skip(!RELEASED && !process.env.CI, "TALLOW_BASELINE_DIST names no build of the first release");
  server.serve(resolve(ROOT, RELEASED));
  const table = await Table.sample(page, "Indie Hack");
  await table.add("New scene detail", "A bell tolls under the ice");
  await table.tap("Wren: Attack");
  await enter(table, 1, 6);
  const wound = await suggest(table);
  const before = { "Indie Hack": await recordsOf(table) };
  const name = await page.getByRole("heading", { level: 1 }).innerText();

  await table.tap("Switch campaign");
  await table.tap("Try the E9 sample");
  await table.tap("Brann: 12/15 HP");
  await table.tap("5");
  await table.tap("Take damage");
  await table.tap("Dagny: Cast");
  await table.tap("Close the wound: Cast");
  await expect(table.status.filter({ hasText: "ready offline" })).toBeVisible();
  await server.stop();
  await page.reload();
  await table.add("New scene detail", "Written with no network");
  before.E9 = await recordsOf(table);

  server.serve(DIST);
  await server.start();
  await page.reload();
  await expect(table.button("Update now")).toBeVisible();
  await server.stop();
  await Promise.all([page.waitForEvent("load"), table.tap("Update now")]);

  expect(await recordsOf(table)).toEqual(before.E9);
  await table.go("Scene");
  await expect(table.button("Brann: 7/15 HP")).toBeVisible();
  await table.tap("Dagny: Cast");
  await expect(table.dialog).toContainText("1 of 2 prepared");
  for (const button of ["Close the wound: Cast", "Roll"]) await table.tap(button);
  await expect(table.panel.getByRole("heading", { level: 3 })).toHaveText(/^Heals [4-8]$/);

  await page.goto("./#/welcome");
  await table.tap(new RegExp(`^${name}`));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  expect(await recordsOf(table)).toEqual(before["Indie Hack"]);
  await table.go("Scene");
  await expect(page.getByRole("main")).toContainText(wound);
});
