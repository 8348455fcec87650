// A round of each game in each seat on a phone, counting taps and scrolls.
import { expect, test } from "./fixtures.js";
import { owed } from "./indie-hack.js";
import { isClear, Thumb } from "./reach.js";
import { PHONE, Table } from "./table.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

async function seated(page, game, seat) {
  await Table.sample(page, game);
  const table = new Thumb(page);
  if (seat) await table.sit(seat);
  await page.evaluate(() => document.fonts.ready);
  return table;
}

/** Five taps: a challenge that Dark wins by 2 on real dice, its one detail, and back to the scene. */
async function challenge(table, button, dark, light) {
  await table.tap(button);
  await table.tap(`Dark ${dark}`);
  await table.tap(`Light ${light}`);
  await expect(table.page.getByRole("heading", { name: "Dark wins by 2" })).toBeVisible();
  await table.tap(owed(table).locator(".offer").first());
  await table.tap("Next roll");
}

async function chooseRealDice(table) {
  await table.tap("Wren: Attack");
  await table.tap("Enter real dice");
  await table.tap("Cancel");
}

for (const seat of [undefined, "GM"]) {
  test(`a round of The Indie Hack takes five taps a character and no scroll in the ${seat ?? "shared"} seat`, async ({ page }) => {
    const table = await seated(page, "Indie Hack", seat);
    await table.fits();
    await expect(page.getByRole("region", { name: "Earlier" }).getByRole("listitem").first()).toBeInViewport({ ratio: 1 });
    await chooseRealDice(table);
    await table.plays(20, async () => {
      await challenge(table, "Wren: Attack", 4, 3);
      await expect(table.card("Wren")).toContainText("acted");
      await challenge(table, "Ysolde: Clever +1", 4, 3);
      await expect(table.card("Wren")).not.toContainText("acted");
      await challenge(table, "Oda: Attack", 4, 3);
      await challenge(table, "Pell: Precise +1", 4, 3);
    });
  });

  test(`a round of E9 takes two taps a creature and no scroll in the ${seat ?? "shared"} seat`, async ({ page }) => {
    const table = await seated(page, "E9", seat);
    await table.fits();
    await expect(page.getByRole("group", { name: "Time and light" })).toContainText(/Turn 7.*Torch.*Round 2/);
    const rows = page.getByRole("region", { name: "Party" }).getByRole("article");
    await expect(rows).toHaveText([/^Tansy.*first/, /^Ilvane.*first/, /^Brann/, /^Dagny/]);
    // Every attack misses, so that the round is the same each time.
    await table.tap("Dice tray");
    await table.tap("I throw real dice");
    await table.tap("Close");
    await table.plays(9, async () => {
      for (const name of ["Tansy", "Ilvane", "Brann", "Dagny"]) {
        await table.tap(`${name}: Attack`);
        await table.tap("d20 shows 3");
        await expect(table.card(name)).toContainText("acted");
        await table.fits();
      }
      await table.tap("Next round");
    });
    await expect(rows.filter({ hasText: "acted" })).toHaveCount(0);
    await table.plays(6, async () => {
      await table.tap("Wax penitent: Attack");
      await table.tap("Roll");
      await table.tap("More for Soot goblin");
      await table.tap(/^Soot goblin: Blast/);
      await table.tap("Roll");
      await table.tap("Done");
    });
  });
}

test("a player's round of The Indie Hack is under the thumb", async ({ page }) => {
  const table = await seated(page, "Indie Hack", "Wren");
  await table.fits();
  expect((await table.button("Wren: Attack").boundingBox()).y).toBeGreaterThan(844 * 0.66);
  await chooseRealDice(table);
  await table.plays(5, () => challenge(table, "Wren: Attack", 4, 3));
  await table.plays(2, async () => {
    await table.tap("Set a snare");
    await table.tap("Roll");
  });
});

test("a player's round of E9 is under the thumb", async ({ page }) => {
  const table = await seated(page, "E9", "Dagny");
  await table.fits();
  await table.plays(1, () => table.tap(/^Dagny: Fear/));
  await table.plays(2, async () => {
    await table.tap("Dagny: Attack");
    await table.tap("Roll");
  });
  await expect(table.card("Dagny")).toContainText("acted");
  await table.plays(3, async () => {
    await table.tap("Dagny: Cast");
    await table.tap("Close the wound: Cast");
    await table.tap("Roll");
  });
});

for (const [size, viewport] of Object.entries({ "360×640": { width: 360, height: 640 }, sideways: { width: 844, height: 390 } })) {
  test(`real dice never cover the set-up at ${size}`, async ({ newDevice }) => {
    const setUps = {
      "Indie Hack": (table) => ["Wren: Attack", table.page.getByRole("combobox", { name: "Target" }), "Knife", "Dark 1", "Light 6", "Roll"],
      E9: () => ["Brann: Attack", "Soot goblin 1", "Wax penitent", /^Shortbow/, "d20 shows 1", "d20 shows 20", "Roll"],
    };
    for (const [game, controls] of Object.entries(setUps)) {
      const table = await Table.sample(await newDevice({ viewport, hasTouch: true, reducedMotion: "reduce" }), game);
      const [attack, ...needed] = controls(table);
      await table.tap(attack);
      await table.tap("Enter real dice");
      for (const control of needed) {
        await expect.poll(() => isClear(control.click ? control : table.button(control, table.panel)), { message: String(control) }).toBe(true);
      }
      const [dice, setUp] = await Promise.all([".cup, .under-thumb", ".set-up"].map((part) => table.panel.locator(part).boundingBox()));
      const overlap = (start, length) => Math.min(dice[start] + dice[length], setUp[start] + setUp[length]) - Math.max(dice[start], setUp[start]);
      expect(Math.min(overlap("x", "width"), overlap("y", "height"))).toBeLessThanOrEqual(0);
    }
  });
}

test("dice that do not count are struck out in both games", async ({ page }) => {
  const table = await Table.sample(page);
  for (const tap of ["Wren: Attack", table.button("Oda", table.panel), "Enter real dice", "Dark 2", "Light 3", "Oda’s die 6", /^Oda’s 6/]) await table.tap(tap);
  await expect(table.panel.getByRole("img", { name: /dropped/ })).toHaveAccessibleName("a 2, dropped");
  await page.goto("./#/welcome");
  for (const tap of ["Try the E9 sample", "More for Brann", "Hard", /^Brann: Doom/, "d20 shows 17", "d20 shows 4"]) await table.tap(tap);
  await expect(table.panel.getByRole("img", { name: /dropped/ })).toHaveAccessibleName("a 17, dropped");
});

test("a detail lands on a face in one tap, and then offers only what that one carries", async ({ page }) => {
  const table = await Table.sample(page);
  for (const tap of ["Wren: Attack", "Enter real dice", "Dark 4", "Light 3"]) await table.tap(tap);
  await expect(page.getByRole("group", { name: "Whom it lands on" }).getByRole("button")).toHaveCount(7);
  await table.within(1, () => table.tap("On Pell"));
  await expect(page.getByRole("combobox", { name: "Lands on" }).getByRole("option")).toHaveText([
    "On Pell",
    "On Pell’s Rapier",
    "On Pell’s Sling",
    "On Pell’s Lockpicks",
  ]);
});
