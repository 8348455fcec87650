// What is typed in the dice tray, and pasted into Add foes.
import { expect, test } from "./fixtures.js";
import { PHONE, Table } from "./table.js";

test.use(PHONE);

const verdict = (table) => table.panel.getByRole("heading", { level: 3 });
const found = (page) => page.getByRole("table", { name: "Creatures found" });

/** @param {number} count */
const moths = (count) => Array.from({ length: count }, (_, number) => `Moth No${number} (AC 12, HD 1, hp 3, bite 1d6)\n`);

async function throwTyped(table, dice) {
  await table.tap("Dice tray");
  await table.add("Dice, such as 2d6+1", dice);
}

test("the tray drops dice and reads a d66, with the app's dice and with real ones", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await throwTyped(table, "4d6kh3");
  await expect(table.panel.getByRole("img", { name: /dropped$/ })).toHaveCount(1);

  await table.tap("Dice tray");
  await table.tap("I throw real dice");
  await table.add("Dice, such as 2d6+1", "4d6-L");
  for (const face of [5, 1, 6, 3]) await table.tap(`d6 shows ${face}`);
  await expect(verdict(table)).toHaveText("Total 14");
  await expect(table.panel.getByRole("img", { name: "a 1, dropped" })).toBeVisible();
  await table.audit();

  await throwTyped(table, "d66");
  await expect(table.panel).toContainText("the tens");
  for (const face of [4, 2]) await table.tap(`d6 shows ${face}`);
  await expect(verdict(table)).toHaveText("Total 42");

  await throwTyped(table, "d% x 10");
  await table.add("What the die shows", "57");
  await expect(verdict(table)).toHaveText("Total 570");
});

test("a block in E9's own form is read, and one of Cairn's is named", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await table.tap("Add foes");
  const ox = "Fen Ox\n(Level 2)\nDoom 11+ Hold 13+\nArmor: 1 (0) HP: (2d6+2)x2\nAttacks (13+ x2): gore (d6 piercing)";
  await table.box("Paste stat blocks").fill(`${ox}\n\nRoot Hound\n4 HP, 8 STR, 14 DEX, 8 WIL, bite (d8)`);
  await expect(found(page).getByRole("cell")).toHaveText(["Fen Ox", "2", "(2d6+2)×2", "1", /2 × gore.*Doom 13\+ \(not 11\+\)/]);
  await expect(table.dialog).toContainText("Not read: Root Hound.");
  await table.audit();
});

test("lines that come in a rush are previewed once, and what is added is what was typed", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await table.tap("Add foes");
  await table.box("Paste stat blocks").fill(moths(1)[0]);
  await expect(found(page).getByRole("row")).toHaveCount(2);
  const rows = await table.box("Paste stat blocks").evaluate(async (box, lines) => {
    for (const line of lines) {
      document.execCommand("insertText", false, line);
      await Promise.resolve();
    }
    const dialog = box.closest("dialog");
    const drawn = dialog.querySelectorAll("tbody tr").length;
    dialog.querySelector(".under-thumb .primary").click();
    return drawn;
  }, moths(6).slice(1));
  expect(rows).toBe(1);
  await expect(table.card("Moth No5")).toBeVisible();
});

test("a paste too large to keep is shown a page at a time, and refused with its limit", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await table.tap("Add foes");
  // `fill` inserts a line at a time, which Chromium itself is slow at.
  await table.box("Paste stat blocks").evaluate((box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }, moths(2000).join(""));
  await expect(table.dialog).toContainText("Showing 1 to 500 of 2000.");
  await table.tap("Next page");
  await expect(page.locator(".found tbody tr").first()).toContainText("Moth No500");
  await expect(page.locator(".found tbody tr")).toHaveCount(500);
  await table.tap("Only keep in the bestiary");
  await expect(page.getByRole("alert").last()).toContainText("at most 5,000 entries");
});

test("a full hack takes no more entries, and its file opens again", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await page.goto("./#/more/hack");
  const items = Array.from({ length: 5000 }, (_, number) => `Nail ${number}`);
  const choose = (text) => page.getByLabel("Hack file").setInputFiles({ name: "hack.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await choose(JSON.stringify({ format: "tallow-pack", version: 1, engine: "e9", items }));
  await page.getByText("Replace my hack").click();
  await page.getByLabel("New feat", { exact: true }).fill("One too many");
  await page.keyboard.press("Enter");
  await expect(page.locator("[role=alert]").last()).toContainText("at most 5,000 entries");
  await choose((await table.download(page.getByText("Export hack", { exact: true }))).text);
  await expect(page.getByText("Replace my hack")).toBeVisible();
});
