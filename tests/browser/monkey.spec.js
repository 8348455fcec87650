// Whatever is tapped: nothing panics, a reload changes nothing, and undoing everything returns to the start.
// For a longer run, set TALLOW_MONKEY to a range of seeds, such as 1-50.
import { expect, test } from "./fixtures.js";
import { exhaust, monkey } from "./monkey.js";
import { LAPTOP, PHONE, Table } from "./table.js";

/** Undo remembers 200 steps. */
const STEPS = 150;
const [first, last = first] = (process.env.TALLOW_MONKEY ?? "1").split("-").map(Number);

/** What the campaign holds, apart from when it was written and what has been removed. */
async function holdings(table) {
  const { page } = table;
  while (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
  await page.evaluate(() => void (location.hash = "#/scene"));
  if (!(await table.button(/^Seat: Shared/).isVisible())) {
    await table.tap(/^Seat: /);
    await table.tap(/^Shared/, table.dialog);
  }
  const { records } = JSON.parse(await table.exported());
  const byId = new Map(records.map((record) => [record.id, record]));
  const isLive = (record) => !record || (!record.removed && isLive(byId.get(record.owner)));
  const fields = (record) => Object.entries(record).filter(([name, value]) => value !== null && !["stamp", "stamps", "check"].includes(name));
  return Object.fromEntries(records.filter((record) => isLive(record) && record.kind !== "former").map((record) => [record.id, Object.fromEntries(fields(record))]));
}

for (let seed = first; seed <= last; seed += 1) {
  for (const [place, game] of ["Indie Hack", "E9"].entries()) {
    test(`a monkey plays ${game} from seed ${seed}`, async ({ newDevice }) => {
      const page = await newDevice((seed + place) % 2 ? PHONE : LAPTOP);
      const table = await Table.sample(page, game);
      const start = await holdings(table);
      await table.go("Scene");
      const done = await page.evaluate(monkey, { seed, steps: STEPS });
      await test.info().attach("steps", { body: done.join("\n") });
      expect(done, "it was stopped by the rescue page").toHaveLength(STEPS);

      const played = await holdings(table);
      expect(played).not.toEqual(start);
      const canRedo = await table.button("Redo").isVisible();
      await page.evaluate(exhaust, "Undo");
      expect(await holdings(table), "after undoing everything").toEqual(start);
      await page.evaluate(exhaust, "Redo");
      const redone = await holdings(table);
      if (!canRedo) expect(redone, "after redoing it").toEqual(played);
      await page.reload();
      await expect(table.button(/^Seat: /)).toBeVisible();
      expect(await holdings(table), "after a reload").toEqual(redone);
    });
  }
}
