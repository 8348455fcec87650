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
  for (const line of ["Wren: Bitten forearm", "Oda → Wren: Spurned my help", "Oda owes The Last Lamp: Keep Ysolde alive", "We left the rope burning"]) {
    await expect(table.dialog.getByText(line)).toBeVisible();
  }
  await table.tap("Play on");
  await table.add("New scene detail", "Smoke");
  await table.go("Journal");
  await expect(page.getByRole("heading", { name: "The drowned belfry, continued" })).toBeVisible();
  await expect(page.locator(".entry")).toHaveText(["In the scene: Smoke."]);
});

test("the journal is searched in any capitals, and exported as Markdown without secrets", async ({ page }) => {
  const table = await Table.sample(page);
  await prepareSecrets(table);
  await table.go("Journal");
  await table.add("Note on The drowned belfry", "Ötzi paid <b>*twice*</b>");
  const search = page.getByRole("searchbox", { name: "Search the journal" });
  await search.fill("TWICE ötzi");
  await expect(page.locator(".entry")).toHaveText(["Ötzi paid <b>*twice*</b>"]);
  await search.fill("salt cart");
  await expect(page.getByText("Evening 1: The causeway · Racing the tide")).toBeVisible();
  await table.audit();
  await search.fill("zeppelin");
  await expect(page.getByText("Nothing in the journal has all those words.")).toBeVisible();

  const { name, text } = await table.download("Export Markdown");
  expect(name).toBe("tallow-The-Salt-Marches-journal.md");
  expect(text).toContain("### Racing the tide");
  expect(text).toContain(String.raw`Ötzi paid \<b\>\*twice\*\</b\>`);
  expect(text).not.toContain("HUSH");
});

test("the web is shown as it stood after an evening, and saved as a picture", async ({ page }) => {
  const table = await Table.sample(page);
  await table.go("Web");
  const grudge = page.getByRole("button", { name: /^Oda to Wren/ });
  await expect(grudge).toHaveCount(1);
  await table.go("Journal");
  await table.unfold("Evening 1");
  await table.tap(page.getByRole("link", { name: "The web as it stood" }));
  await expect(page.getByRole("button", { name: /^Wren to Oda/ })).toHaveCount(1);
  await expect(grudge).toHaveCount(0);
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
  await expect(page.locator(".entry")).toHaveText(["The first zeppelin"], { timeout: 120_000 });
});
