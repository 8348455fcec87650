// Evenings, recaps, notes, search, Markdown and the web of the past.
import { expect, test } from "./fixtures.js";
import { PHONE, Table } from "./table.js";
import { prepareSecrets } from "./workshop.js";

test.use(PHONE);

test("an evening ends, and the next opens with its recap in the scene where play stopped", async ({ page }) => {
  const table = await Table.sample(page);
  await table.go("Journal");
  await table.add("Note on The drowned belfry", "We left the rope burning");
  await table.audit();
  await table.tap("End the evening");
  await expect(table.dialog.getByRole("button", { name: /Export/ }).first()).toBeVisible();
  await table.audit();
  await table.tap("Close");
  await page.reload();
  await table.tap("Start the next evening");
  for (const line of ["Wren carries a wound (Bitten forearm)", "Oda bears a grudge against Wren: Spurned my help", "Oda owes The Last Lamp: Keep Ysolde alive", "We left the rope burning"]) {
    await expect(table.dialog.getByText(line)).toBeVisible();
  }
  await table.tap("Play on");
  await table.add("New scene detail", "Smoke");
  await table.go("Journal");
  await expect(page.getByRole("heading", { name: "The drowned belfry, continued" })).toBeVisible();
  await expect(page.locator(".entry-words")).toHaveText(["Smoke."]);
});

test("the journal is searched in any capitals, and exported as Markdown without secrets", async ({ page }) => {
  const table = await Table.sample(page);
  await prepareSecrets(table);
  await table.go("Journal");
  await table.add("Note on The drowned belfry", "Ötzi paid <b>*twice*</b>");
  const search = page.getByRole("searchbox", { name: "Search the journal" });
  await search.fill("TWICE ötzi");
  await expect(page.locator(".entry-words")).toHaveText(["Ötzi paid <b>*twice*</b>"]);
  await expect(page.locator("mark")).toHaveText(["Ötzi", "twice"]);
  await search.fill("salt cart");
  await expect(page.getByText("Evening 1: The causeway · Racing the tide")).toBeVisible();
  await table.audit();
  await search.fill("zeppelin");
  await expect(page.getByText("Nothing in the journal has all those words.")).toBeVisible();

  const { name, text } = await table.download("Export Markdown");
  expect(name).toBe("tallow-The-Salt-Marches-journal.md");
  expect(text).toContain("### Racing the tide");
  expect(text).toContain(String.raw`Ötzi paid \<b\>\*twice\*\</b\>`);
  expect(text).toContain("- Pell takes aim at the bell ghoul and leaves a wound: Split jaw.\n  - Pell attacks Bell ghoul: Dark wins by 2");
  expect(text).not.toContain("HUSH");
});

test("a roll reads as story, and its arithmetic is a tap or a search away", async ({ page }) => {
  const table = await Table.sample(page);
  await table.go("Journal");
  await expect(page.locator(".scene-line")).toHaveText("Knee-deep black water. Swinging bell rope. Lantern on the stair.");
  const entry = page.getByRole("listitem").filter({ hasText: "Pell takes aim at the bell ghoul and leaves a wound: Split jaw." });
  await expect(entry.locator(".portrait")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("wins by");
  await table.within(1, () => table.tap(/^The sums/, entry));
  await expect(entry).toContainText("Dark wins by 2 (5 + 1 = 6 against 3 + 1 = 4)");
  await table.audit();
  await page.getByRole("searchbox").fill("dark wins");
  await expect(entry.locator("mark")).toHaveText(["Dark", "wins"]);

  await page.getByRole("searchbox").fill("");
  await page.setViewportSize({ width: 320, height: 640 });
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await table.audit();
});

test("a note is changed, made secret and removed, and the evening is named", async ({ page }) => {
  const table = await Table.sample(page);
  await table.go("Journal");
  await table.add("Note on The drowned belfry", "The abbot lies");
  await table.tap("Edit the note");
  await table.box("Note").fill("The abbot drowned");
  await table.tap("Secret");
  await table.audit();
  await table.tap("Close");
  await table.tap("Name the evening");
  await table.box("Title of the evening").fill("Wet hems");
  await table.tap("Close");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Wet hems" })).toBeVisible();
  await expect(page.locator(".entry.secret")).toContainText("Secret The abbot drowned");
  await table.audit();
  expect((await table.download("Export Markdown")).text).not.toContain("The abbot drowned");
  await expect(page.getByText("The file leaves out the secret entries.").first()).toBeVisible();
  await table.tap("Edit the note");
  await table.tap("Remove the note");
  await expect(page.getByText("The abbot drowned")).toHaveCount(0);
});

test("a note is written from the scene", async ({ page }) => {
  const table = await Table.sample(page);
  await table.within(1, () => table.tap("Note"));
  await expect(table.box("Note on The drowned belfry")).toBeFocused();
  await table.audit();
  await page.keyboard.type("The bell has no tongue");
  await page.keyboard.press("Enter");
  await expect(table.dialog).toBeHidden();
  await table.go("Journal");
  await expect(page.locator(".margin-note")).toContainText("The bell has no tongue");
});

test("a player's journal gives a foe's harm in words, and has none of the GM's controls", async ({ page }) => {
  const table = await Table.sample(page, "E9");
  await table.go("Journal");
  await table.tap(/^The sums/);
  await expect(page.locator(".entry-sums")).toContainText("Soot goblin 2 has 2 of 5 HP.");
  await table.sit("Tansy");
  await page.reload();
  await table.tap(/^The sums/);
  await expect(page.locator(".entry-sums")).toContainText("Soot goblin 2 is badly hurt.");
  await expect(page.getByRole("main")).not.toContainText("HP");
  await expect(table.button(/^(End the evening|Name the evening|Reopen)/)).toHaveCount(0);
});

test("the web is shown as it stood after an evening, and saved as a picture", async ({ page }) => {
  const table = await Table.sample(page);
  await table.go("Web");
  const grudge = page.getByRole("button", { name: /Oda to Wren/ });
  await expect(grudge).toHaveCount(1);
  await table.go("Journal");
  await table.unfold("Evening 1");
  await table.tap(page.getByRole("link", { name: "The web as it stood" }));
  await expect(page.getByRole("button", { name: /^Wren to Oda/ })).toHaveCount(1);
  await expect(grudge).toHaveCount(0);
  await table.unfold("Filter, tidy or save");
  const past = await table.download("Save picture");
  await table.pick("As it stood", "Now");
  const { name, text } = await table.download("Save picture");
  expect(name).toMatch(/\.svg$/);
  expect([past.text, text].map((svg) => svg.includes("Spurned"))).toEqual([false, true]);
  const width = await page.evaluate(async (svg) => {
    const picture = new Image();
    picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await picture.decode();
    return picture.naturalWidth;
  }, text);
  expect(width).toBeGreaterThan(340);
});

test("a journal of 100 evenings builds only the open one, and is searched to its beginning", async ({ page }) => {
  const table = await Table.sample(page);
  const file = JSON.parse(await table.exported());
  const id = (number) => (0x1000 + number).toString(16).padStart(16, "0");
  const roll = file.records.find(({ kind }) => kind === "roll");
  for (let evening = 0; evening < 100; evening += 1) {
    const first = evening * 200;
    const scene = id(first + 1);
    file.records.push({ id: id(first), kind: "evening", done: true, order: first + 1 });
    file.records.push({ id: scene, kind: "scene", name: `Room ${evening}`, evening: id(first), order: first + 2 });
    for (let number = first + 2; number < first + 102; number += 1) {
      file.records.push({ ...roll, id: id(number), chosen: id(number), owner: scene, scene, order: number + 1 });
    }
  }
  file.records.push({ id: id(199), kind: "note", owner: id(1), text: "The first zeppelin", order: 150 });
  await table.choose(JSON.stringify({ ...file, id: id(0) }));
  await table.tap("Open");
  await table.go("Journal");
  await expect(page.locator(".evening")).toHaveCount(102);
  expect(await page.locator(".entry").count()).toBeLessThan(40);
  await page.getByRole("searchbox").fill("zeppelin");
  await expect(page.locator(".entry-words")).toHaveText(["The first zeppelin"], { timeout: 120_000 });
});
