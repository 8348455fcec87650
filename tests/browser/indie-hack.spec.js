import { expect, test } from "./fixtures.js";
import { create, enter, fallen, owed, suggest } from "./indie-hack.js";
import { PHONE, Table } from "./table.js";

test.use(PHONE);

const starts = (table, words, within = table.page) => within.getByRole("button", { name: new RegExp(`^${words}`) });

/** Rolls an attack whose two sides come to the same, so that the faces alone give the margin. */
async function evenly(table, dark, light, result) {
  await table.unfold("against", table.panel);
  const [, score] = (await table.panel.locator("summary").first().innerText()).match(/([+−]?\d)/);
  await table.box("CL").fill(score);
  await enter(table, dark, light, result);
}

test("an evening on a phone keeps within the tap budgets", async ({ page }) => {
  const table = await Table.fresh(page, "The Fens");
  await table.within(14, () => create(table, "Oda", "Veteran"));
  await table.within(14, () => create(table, "Wren", "Hunter"));
  await table.go("Scene");
  await table.tap("Add foes");
  await table.tap(starts(table, "Bridge troll"));
  await table.tap("Close");

  // A helped attack.
  await table.tap("Oda: Attack");
  await table.within(1, () => table.tap("Wren", table.panel));
  await evenly(table, 1, 3);
  await table.within(1, () => table.tap("Wren’s die 5"));
  await expect(starts(table, "Oda’s 1: Light wins by 2")).toContainText("Wren resents Oda");
  await table.within(1, () => table.tap(starts(table, "Wren’s 5: Dark wins by 2")));
  await expect(table.panel).toContainText("Oda → Wren: + Grateful");
  const wound = await suggest(table);
  await expect(table.card("Wren")).toContainText("Helped this scene");

  // An exploit, and a blow that armour takes.
  await table.tap("Oda: Attack");
  await expect(table.panel).toContainText("rolled last time too");
  await table.within(1, () => table.tap(`− ${wound}`, table.panel));
  await evenly(table, 1, 6, "Light wins by 4");
  await table.within(1, () => table.tap(owed(table).first().getByRole("button", { name: /takes it$/ }).first()));
  await suggest(table);
  await table.within(1, () => table.tap("Name later"));
  await expect(fallen(table, "Oda")).toHaveAccessibleName("1 of 4");
  await expect(table.card("Oda").getByRole("button", { name: /1 of \d$/ })).toBeVisible();

  // The last weapon and target are remembered.
  await table.within(2, async () => {
    await table.tap("Oda: Attack");
    await table.tap("Roll");
  });
  await expect(table.panel).toContainText("Oda attacks Bridge troll");
  await table.within(1, () => table.tap("Undo"));
  await table.tap("Cancel");

  await table.within(3, async () => {
    await table.tap("Rest");
    await table.tap("Rest at an inn");
    await expect(table.dialog).toContainText("Oda attacks Bridge troll: Light wins by 4");
    await table.tap("Close");
  });
  await expect(fallen(table, "Oda")).toHaveAccessibleName("0 of 4");

  await table.within(1, () => table.tap("New scene"));
  await expect(table.card("Wren")).not.toContainText("Helped this scene");
  await table.tap("Bring Bridge troll");
  await expect(table.card("Bridge troll")).toContainText(wound);

  await table.open("Oda");
  await table.tap(table.card("Oda").getByRole("link"));
  await expect(page.getByText("An overthrow can be tried: positive ties count 2, and must outnumber 0.")).toBeVisible();
  await table.tap("Overthrow");
  await enter(table, 6, 1);
  await expect(table.panel).toContainText("destroyed");
  await table.tap(page.getByRole("link", { name: "Name new Masters" }));
  await table.add("New Masters", "The Tide");
  await expect(table.box("Name of Masters")).toHaveValue("The Tide");
});

test("one phone plays with only its own sheet", async ({ page }) => {
  const table = await Table.fresh(page, "Mine");
  await table.tap("Blank sheet");
  await table.box("Name").fill("Pell");
  await table.tap("Pell: Attack");
  await table.unfold("against", table.panel);
  await table.tap("Raise CL");
  await table.tap("Exploit an unnamed detail");
  await table.tap("Another’s die");
  await table.box("Who helps?").fill("Oda");
  await table.tap("Oda’s die 6");
  await enter(table, 1, 4);
  await table.tap(starts(table, "Oda’s 6: Dark wins by 2"));
  await expect(table.panel).toContainText("4 + 1 − 1 = 4");
  await expect(table.panel).toContainText("Pell → Oda");

  await table.open("Pell");
  await table.tap("I helped someone");
  await table.tap("Oda", table.dialog);
  await table.tap("They kept their own");
  await expect(table.card("Pell")).toContainText("Helped this scene");
  await table.open("Pell");
  await table.tap("Take a detail");
  await suggest(table, table.dialog);
  await expect(fallen(table, "Pell")).toHaveAccessibleName("1 of 4");
});

test("a foe's move opens saves, and the GM holds a wound in reserve", async ({ page }) => {
  const table = await Table.sample(page);
  await table.open("Bell ghoul");
  await table.tap(page.getByRole("button", { name: /Drop from above/ }));
  await table.unfold("Several at once");
  for (const name of ["Pell", "Wren"]) await table.tap(name, table.dialog.locator("details"));
  await table.tap("Open their saves");
  await expect(starts(table, "Wren saves against Drop from above")).toBeVisible();
  await enter(table, 1, 4, "Light wins by 2");
  await table.unfold("Bounce");
  await table.tap("Hold in reserve");
  await expect(table.box("Write the detail")).toBeFocused();
  await table.add("Write the detail", "Slow poison");
  await expect(fallen(table, "Pell")).toHaveAccessibleName("2 of 4");
  await table.tap("Reveal…");
  await table.tap("Reveal");
  await expect(fallen(table, "Pell")).toHaveAccessibleName("3 of 4");

  await table.open("Pell");
  await table.tap("Take a detail");
  await suggest(table, table.dialog);
  await table.tap("Face the Goddesses");
  await table.box("The price, as a detail").fill("Owes them a name");
  await table.tap("Scar Slow poison");
  await expect(fallen(table, "Pell")).toHaveAccessibleName("3 of 4");
  await expect(table.card("Pell")).toContainText("Owes them a name");
});

test("details are bounced, softened, and spent on moving", async ({ page }) => {
  const table = await Table.sample(page);
  await table.tap("Wren: Attack");
  await enter(table, 5, 3, "Dark wins by 3");
  await table.tap("Move off: very far", owed(table, /^Scene detail/));
  await expect(table.card("Bell ghoul")).toContainText("far, Wren very far");
  await table.unfold("Bounce");
  await table.tap("Pell", page.getByRole("group", { name: "Bounce to" }));
  await table.tap("Scene", page.getByRole("group", { name: "Make it" }));
  const words = await suggest(table, owed(table, "Scene detail · Pell writes"));
  await expect(table.button(words, page.locator("#place"))).toBeVisible();
});

test("an investigation asks, a skill is lost, and a rough rest heals and restores", async ({ page }) => {
  const table = await Table.sample(page);
  const challenge = async (name) => {
    await table.open("Wren");
    await table.tap(name, table.card("Wren"));
  };
  await challenge("Investigate");
  await enter(table, 3, 3, "Dark wins by 2");
  await table.add("Write the detail", "Who rang it?");
  await table.tap("Answer…");
  await table.box("The GM’s answer").fill("No one");
  await table.tap("Done", table.dialog);
  await expect(table.button("Who rang it? No one")).toBeVisible();

  await challenge("Run to ground");
  await enter(table, 1, 5, "Light wins by 2");
  await table.tap("Loses Run to ground until a rest");
  await challenge(table.card("Wren").getByRole("button", { name: /used:.*Run to ground/ }));
  await expect(table.panel).toContainText("lost until a rest");

  await challenge("Rough rest");
  await enter(table, 6, 3, "Dark wins by 2");
  await table.tap("Heal Pell’s Cracked ribs");
  await expect(fallen(table, "Pell")).toHaveAccessibleName("1 of 4");
  await challenge("Run to ground");
  await expect(table.panel).not.toContainText("lost until a rest");
});

test("items are mended and given, and an absent player sits out", async ({ page }) => {
  const table = await Table.sample(page);
  await table.tap(starts(table, "Mail"));
  await table.tap("Mend");
  await table.pick("Give to", "Pell");
  await expect(table.button("Mail 1 of 3", table.card("Pell"))).toBeVisible();
  await table.tap("Pell: Precise +1");
  await expect(table.panel).toContainText("unfamiliar armour −1");
  await table.open("Oda");
  await table.tap("Sit out");
  await expect(table.card("Oda")).toHaveCount(0);
  await table.unfold("Sitting out");
  await table.tap("Oda rejoins");
  await expect(table.card("Oda")).toBeVisible();
});

test("a region holds a scene, and its notable becomes a Master and a foe", async ({ page }) => {
  const table = await Table.sample(page);
  await table.go("Sheets");
  await table.tap(page.getByRole("link", { name: "People and regions" }));
  await table.add("New region", "The Weald");
  const weald = page.locator("section.card", { has: table.button("Remove The Weald") });
  await table.add("New feature", "Hollow oak", weald);
  await table.add("New notable", "Lady Thorn", weald);
  await table.tap("Set this scene here", weald);
  await table.tap("Lady Thorn");
  await table.pick("Becomes Master of", "Wren");
  await table.tap("Becomes a foe");
  await expect(table.card("Lady Thorn")).toBeVisible();
  await table.tap("Wren: Tough +1");
  await table.tap("Others…");
  await expect(table.panel.getByRole("button", { name: /^Hollow oak \(/ })).toBeVisible();
  await expect(table.button("Lady Thorn", table.panel)).toBeVisible();
});

test("a shotgun is Deadly, and a pistol in one hand uses the lowest attribute", async ({ page }) => {
  const table = await Table.fresh(page, "Night shift", /Modern/);
  await table.tap("Blank sheet");
  await table.box("Name").fill("Kit");
  await table.box("Clever").fill("-2");
  await table.box("Proficient with").fill("firearms");
  for (const gun of ["Shotgun", "Pistol"]) await table.pick("Add from the pack", gun);
  await table.tap("Kit: Attack");
  await expect(table.panel).toContainText("Shotgun is Deadly");
  await table.tap("Pistol");
  await table.tap("In one hand");
  await expect(table.panel).toContainText("Clever −2 (in one hand");
});
