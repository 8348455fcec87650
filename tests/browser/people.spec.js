// People who stand in a scene without being foes.
import { expect } from "./fixtures.js";
import { enter, owed, suggest } from "./indie-hack.js";
import { test } from "./live.js";
import { PHONE, Table } from "./table.js";

test.use(PHONE);

const people = (table) => table.page.getByRole("region", { name: "People", exact: true });
const target = (table) => table.page.getByRole("combobox", { name: "Target" }).locator("option:checked");

async function introduce(table, name, { hidden = false } = {}) {
  await table.tap("Add people");
  if (hidden) await table.tap("Add hidden");
  await table.add("Someone new", name);
  await table.tap("Close");
}

test("a lie lands on an abbess, wounds no one, and becomes a relationship", async ({ page }) => {
  const table = await Table.sample(page);
  await table.tap("New scene");
  await expect(people(table)).toHaveCount(0);
  await introduce(table, "Abbess Orla");
  await table.open("Pell");
  await table.tap("Barefaced lie");
  await expect(target(table)).toHaveText("Abbess Orla");
  await expect(table.button("Talk")).toHaveAttribute("aria-pressed", "true");
  await table.audit();
  await enter(table, 2, 5, "Light wins by 2");
  await expect(table.button("On Abbess Orla")).toHaveAttribute("aria-pressed", "true");
  const words = await suggest(table);
  expect(words).toMatch(/Smells a lie|Wants proof|Plays along|Knows the true story|Sends someone|every word/);
  await expect(table.card("Abbess Orla")).toContainText(words);
  await table.within(1, () => table.tap("Make it a relationship"));
  await expect(table.panel).toContainText(new RegExp(`Abbess Orla.*→.*Pell.*${words}`));

  await page.reload();
  await table.tap("Pell: Clever +1");
  await table.tap(new RegExp(`${words} \\(Abbess Orla\\)`), table.panel);
  await expect(table.button(/^Light \+1 for/)).toBeVisible();
  await table.tap("Cancel");
  await table.go("Journal");
  await expect(page.getByRole("main")).toContainText("Abbess Orla is here.");
});

test("a feat wounds only once it is marked dangerous", async ({ page }) => {
  const table = await Table.sample(page);
  await table.tap("New scene");
  await table.tap("Wren: Tough +1");
  await enter(table, 2, 5, "Light wins by 2");
  const effect = owed(table).getByRole("combobox", { name: "Effect" }).locator("option:checked");
  await expect(effect).toHaveText("Negative");
  await table.unfold("Exploit, or change the sums");
  await table.within(1, () => table.tap("Danger"));
  await expect(effect).toHaveText("Damage");
});

test("people come from the region, are offered in the next scene, leave and turn foe", async ({ page }) => {
  const table = await Table.sample(page);
  await table.within(4, async () => {
    await table.tap("Add people");
    await table.tap(/^Mother Teal/, table.dialog);
    await table.tap(/^Abbot Sile/, table.dialog);
    await table.audit();
    await table.tap("Close");
  });
  await table.open("Abbot Sile");
  await table.audit();
  await table.tap("Becomes a foe");
  await expect(page.getByRole("region", { name: "Foes" })).toContainText("Abbot Sile");
  await expect(people(table).getByRole("article")).toHaveCount(1);
  await table.open("Abbot Sile");
  await table.tap("No longer a foe");
  await expect(people(table).getByRole("article")).toHaveCount(2);

  await table.tap("New scene");
  await table.tap("Add people");
  await table.tap("Mother Teal In the last scene");
  await table.tap("Close");
  await table.open("Mother Teal");
  await table.tap("Leaves");
  await expect(people(table)).toHaveCount(0);
  await table.tap("Undo");
  await page.goto("./#/table");
  await expect(page.locator(".tv").getByRole("article", { name: "Mother Teal" })).toBeVisible();
});

test("a player's phone talks to whoever is in sight, and learns nothing of someone hidden", async ({ gather }) => {
  const { gm, players } = await gather("Indie Hack", ["Pell"]);
  const [pell] = players;
  await gm.tap("New scene");
  await introduce(gm, "Zorgle the spy", { hidden: true });
  await introduce(gm, "Abbess Orla");
  await expect(pell.card("Abbess Orla")).toBeVisible();
  await expect(pell.button("Add people")).toHaveCount(0);
  await pell.tap("Pell: Clever +1");
  await expect(pell.page.getByRole("combobox", { name: "Target" }).locator("option")).toHaveText(["Abbess Orla", "No target"]);
  await enter(pell, 4, 3, "Dark wins by 2");
  const words = await suggest(pell);
  await expect(gm.card("Abbess Orla")).toContainText(words);
  await pell.tap("Make it a relationship");
  await gm.open("Abbess Orla");
  await expect(gm.card("Abbess Orla").locator(".relationship")).toContainText(words);
  await expect(pell.page.locator("body")).not.toContainText("Zorgle");
  await gm.tap("Hidden: reveal");
  await expect(pell.card("Zorgle the spy")).toBeVisible();
});
