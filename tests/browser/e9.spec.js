// E9 as a table plays it. Real dice make the results known; the app's own dice are used where any result will do.
import { expect, test } from "./fixtures.js";
import { LAPTOP, PHONE, Table } from "./table.js";

const starting = (table, name, within = table.page) => within.getByRole("button", { name: new RegExp(`^${name}`) });
const hitPoints = (table, name) => table.page.getByRole("button", { name: new RegExp(`^${name}: \\d+/\\d+ HP`) });
const verdict = (table) => table.panel.getByRole("heading", { level: 3 });

/** Enters real dice, each written as its sides and face: `"20:17 6:4"`. */
async function enter(table, dice) {
  for (const die of dice.split(" ")) await table.tap(`d${die.replace(":", " shows ")}`);
}

async function useRealDice(table) {
  await table.tap("Dice tray");
  await table.tap("I throw real dice");
  await table.tap("Close");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an evening keeps to its budget of taps", async ({ page }) => {
    const table = await Table.sample(page, "E9");
    await table.audit();

    await table.open("Brann");
    await table.within(1, () => table.tap("Brann: Doom 12+, 45%"));
    await expect(verdict(table)).toHaveText(/Success|Failure/);
    await expect(page.getByRole("log")).toContainText("Brann: save against Doom");
    await table.open("Tansy");
    await table.tap("Hard");
    await table.tap("Tansy: Stealth 3+, 44%");
    await expect(table.panel).toContainText("(Hard: the worse die)");
    await expect(table.button("Normal")).toHaveAttribute("aria-pressed", "true");
    await table.within(1, () => table.tap("Tansy: Finesse 3+, 89%"));
    await expect(table.panel).toContainText("Easier: Expertise");

    await table.within(2, async () => {
      await table.open("Soot goblin");
      await table.tap("Soot goblin: Blast 14+, 35%");
    });
    await expect(verdict(table)).toHaveText(/[0-3] of 3 succeed/);
    for (const attacker of ["Soot goblin", "Brann"]) {
      await table.within(2, async () => {
        await table.tap(`${attacker}: Attack`);
        await table.tap("Roll");
      });
      await expect(verdict(table)).toHaveText(/hit|miss/i);
      await table.within(1, () => table.tap("Undo"));
    }
    await expect(hitPoints(table, "Soot goblin 1")).toHaveText("4/4");

    await table.tap("Wax penitent", table.panel);
    await table.tap("Enter real dice");
    await table.audit();
    await table.within(3, () => enter(table, "20:20 6:2 20:13"));
    await expect(verdict(table)).toHaveText("Critical hit for 6");
    await expect(hitPoints(table, "Wax penitent")).toHaveText("3/9");
    await table.audit();
    await table.within(3, async () => {
      await table.tap("Brann: Attack");
      await enter(table, "20:11 6:6");
    });
    await table.tap("Soot goblin 1", table.panel);
    await expect(hitPoints(table, "Soot goblin 1")).toHaveText("0/4");

    await table.tap(hitPoints(table, "Ilvane"));
    await table.audit();
    await table.tap("6");
    await table.tap("Take damage");
    await expect(table.card("Ilvane")).toContainText("Dying");
    await table.within(1, () => table.tap("Next round"));
    await expect(table.panel).toContainText("Ilvane needs Doom 14+ or dies.");
    await enter(table, "20:14");
    await expect(verdict(table)).toHaveText("Ilvane holds on");
    await table.tap("Dagny: Cast");
    await table.audit();
    await table.tap("Close the wound: Cast");
    await enter(table, "6:4");
    await expect(hitPoints(table, "Ilvane")).toHaveText("3/6");
    await table.tap(hitPoints(table, "Ilvane"));
    await table.tap("1");
    await table.tap("Heal");
    await expect(hitPoints(table, "Ilvane")).toHaveText("4/6");
    await table.tap("Soot goblin: Morale");
    await enter(table, "20:3 20:18");
    await expect(table.card("Soot goblin")).toContainText("#2 panicked");

    for (let turn = 0; turn < 3; turn += 1) await table.within(1, () => table.tap("Next turn"));
    await expect(page.getByText("No torch is lit")).toBeVisible();
    await table.tap("New torch");
    await enter(table, "6:4");
    await expect(verdict(table)).toHaveText("Burns for 5 turns");
    await table.tap("Encounter die");
    await enter(table, "6:5");
    await expect(verdict(table)).toHaveText("Something approaches");
    await table.within(3, async () => {
      await table.tap("Rest");
      await table.tap("Rest at an inn until well");
    });
    await expect(hitPoints(table, "Dagny")).toHaveText("13/13");
    await table.go("Journal");
    await table.tap(/^The sums/, page.getByRole("listitem").filter({ hasText: "Brann lands a critical hit on the wax penitent for 6" }));
    await expect(page.getByRole("main")).toContainText("Brann attacks Wax penitent. Critical hit for 6.");
  });

  test("a throw half entered with real dice is still there after a reload, and Undo takes back a die", async ({ page }) => {
    const table = await Table.sample(page, "E9");
    await useRealDice(table);
    await table.tap("Tansy: Attack");
    await enter(table, "20:15");
    await page.reload();
    await expect(table.panel).toContainText("Tansy: damage (d6)");
    await enter(table, "6:3");
    await expect(hitPoints(table, "Soot goblin 1")).toHaveText("1/4");
    await table.tap("Tansy: Attack");
    await enter(table, "20:15 6:3");
    await table.tap("Undo");
    await expect(hitPoints(table, "Soot goblin 1")).toHaveText("1/4");
    await expect(table.panel).toContainText("Tansy: damage (d6)");
  });

  test("pasted monsters are previewed, corrected, added and kept", async ({ page }) => {
    const table = await Table.sample(page, "E9");
    await table.tap("Add foes");
    const blocks = ["2 Mud Eels (AC 6; HD 1+1; hp 7, 5; #AT 1 bite; D 1-8; ML 8)", "The door is stuck.", "Shade: AC 5, hp 9"];
    await table.box("Paste stat blocks").fill(blocks.join("\n\n"));
    const found = page.getByRole("table", { name: "Creatures found" });
    await expect(found.getByRole("columnheader")).toHaveText(["Name", "Level", "HP", "Armour", "Read as"]);
    await expect(found.getByRole("cell")).toHaveText(["Mud Eels", "1", "7, 5", "1", /bite 1d6\+1 \(was 1-8\).*descending/]);
    await expect(table.dialog).toContainText("Not read: Shade.");
    await table.audit();
    await table.tap("Change Mud Eels");
    await table.box("Name").fill("Eel");
    await table.tap("Raise Armour");
    await table.audit();
    await table.tap("Done");
    await table.tap("Add to the scene");
    await expect(table.card("Eel")).toContainText("armour 2");
    await expect(hitPoints(table, "Eel 2")).toHaveText("5/5");

    await table.tap("New scene");
    await table.tap("Add foes");
    await table.tap(starting(table, "Eel × 2"));
    await expect(hitPoints(table, "Eel 1")).toHaveText("7/7");
    await table.tap("Add foes");
    await table.box("Monster’s name").fill("Orc");
    await table.box("Hit dice").fill("3");
    await table.box("How many").fill("4");
    await table.tap("Add by name");
    await expect(hitPoints(table, "Orc \\d")).toHaveCount(4);
    await table.open("Orc");
    await table.tap("Orc: Edit");
    await table.add("New attack, such as 2 claws 1d4", "2 axes 1d8");
    await table.audit();
    await table.tap("Close");
    await expect(table.card("Orc")).toContainText("Level 3 · 2 × axes 1d6+1");
  });

  test("the dice tray throws an expression, and names what is wrong with one", async ({ page }) => {
    const table = await Table.sample(page, "E9");
    await table.tap("Dice tray");
    await table.add("Dice, such as 2d6+1", "101d6");
    await expect(page.getByRole("alert").last()).toContainText("100");
    await table.audit();
    await table.add("Dice, such as 2d6+1", "2d6+100");
    await expect(verdict(table)).toHaveText(/^Total 1(0[2-9]|1[0-2])$/);
  });
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a fighter is made by hand and rises from level 1 to 9", async ({ page }) => {
    const table = await Table.fresh(page, "Deep", "E9: Handbook");
    await table.tap("New character");
    await table.box("Name").fill("Maud");
    await table.tap(starting(table, "Human"));
    await table.tap("Next");
    await table.add("Or type six totals of 3d6, then Enter", "13 9 16 10 10 7");
    await table.tap("Str");
    await table.tap("Dex");
    await table.tap("Wit 5+");
    await table.tap("Next");
    await table.tap(starting(table, "Fighter"));
    await table.audit();
    await table.tap("Finish");
    await expect(hitPoints(table, "Maud")).toHaveText("9/9");
    for (const name of ["Melee 12+, 45%", "Doom 13+, 40%", "Wit 6+, 17%"]) await expect(table.button(`Maud: ${name}`)).toBeVisible();

    await useRealDice(table);
    const feats = { 2: "Cleave", 4: "Talent Training: Bearing", 6: "Weapon Expertise: Blades", 8: "Defender" };
    for (let level = 2; level <= 9; level += 1) {
      await table.add("Experience", String(level));
      await table.tap("Level up");
      await enter(table, Array(level).fill("6:4").join(" "));
      await expect(verdict(table)).toHaveText(`Level ${level}`);
      if (feats[level]) await table.tap(starting(table, feats[level], table.panel));
      await expect(page.getByText("Choose a feat")).toHaveCount(0);
      await table.tap("Done");
    }
    await expect(hitPoints(table, "Maud")).toHaveText("63/63");
    for (const name of ["Melee 5+, 80%", "Bearing 4+, 50%"]) await expect(table.button(`Maud: ${name}`)).toBeVisible();
    await expect(table.button("Level up")).toHaveCount(0);
    await table.unfold("Thresholds, armour and slots");
    await table.tap("Raise Doom");
    await expect(table.button("Maud: Doom 6+, 75%")).toBeVisible();
    await table.audit();
  });

  test("one tap makes a character or a retainer, and an award reaches everyone", async ({ page }) => {
    const table = await Table.sample(page, "E9");
    await table.go("Sheets");
    await table.within(1, () => table.tap("Random character"));
    await expect(page.getByRole("heading", { name: "Talents" })).toBeVisible();
    await table.tap("Hire a retainer");
    await expect(page.getByRole("heading", { name: "Talents" })).toHaveCount(0);
    await table.go("Scene");
    await expect(page.getByRole("region", { name: "Party" }).getByRole("article")).toHaveCount(6);
    await table.tap("Award experience (XP)");
    await table.tap("Everyone");
    await table.tap("Close");
    await table.tap("Level up", table.card("Tansy"));
    await table.tap("Stealth 3+", table.panel);
    await table.open("Tansy");
    await expect(table.button("Tansy: Stealth 2+, 83%")).toBeVisible();
    await table.audit();
  });

  test("an evening's throws open again from the exported file", async ({ page, browser, baseURL }) => {
    const table = await Table.sample(page, "E9");
    await useRealDice(table);
    await table.open("Brann");
    await table.tap("Brann: Doom 12+, 45%");
    await enter(table, "20:12");
    const file = await table.exported();
    const other = new Table(await (await browser.newContext({ baseURL })).newPage());
    await other.page.goto("./");
    await other.choose(file);
    await other.tap("Open");
    await other.go("Journal");
    await expect(other.page.getByRole("main")).toContainText("Brann saves against Doom.");
    await other.page.context().close();
  });

  test("no screen speaks of the other engine, and the Handbook is credited", async ({ page }) => {
    const table = await Table.sample(page, "E9");
    for (const screen of ["Scene", "Sheets", "Web", "Journal", "More"]) {
      await table.go(screen);
      await expect(page.getByRole("main")).not.toContainText(/Tough|Precise|Clever|Dark Die|Light Die|Masters|Fates|Fallen|[Ee]xploit|Indie/);
    }
    await expect(page.getByRole("main")).toContainText("CC BY-SA 4.0");
  });
});

test("nothing scrolls sideways at 320 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const table = await Table.sample(page, "E9");
  await table.tap("Brann: Attack");
  await table.audit();
  await table.tap("Roll");
  await table.go("Sheets");
  await table.audit();
  await table.tap("New character");
  await table.audit();
});
