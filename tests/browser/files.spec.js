// Files as people bring them, and the frozen files of each format version.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, ROOT, test } from "./fixtures.js";
import { Table } from "./table.js";

const frozen = (name) => readFileSync(join(ROOT, "tests/formats/v1", name), "utf8");

/** Every value and stamp of `file` is in `exported`. */
function expectWhole(exported, file) {
  const [{ records: found, id }, wanted] = [JSON.parse(exported), JSON.parse(file)];
  const byId = new Map(found.map((record) => [record.id, record]));
  expect(id).toBe(wanted.id);
  expect(wanted.records.length).toBeGreaterThan(100);
  expect(wanted.records.map((record) => byId.get(record.id))).toMatchObject(wanted.records);
}

for (const game of ["indie-hack", "e9"]) {
  for (const form of ["json", "storage.json"]) {
    test(`the frozen ${game}.${form} is imported whole`, async ({ page }) => {
      const table = new Table(page);
      await page.goto("./");
      await table.choose(frozen(`${game}.${form}`));
      await table.tap("Open");
      await page.reload();
      expectWhole(await table.exported(), frozen(`${game}.json`));
    });
  }

  test(`a browser that holds the frozen ${game} storage opens it whole`, async ({ page }) => {
    const table = new Table(page);
    await page.goto("icons/icon.svg");
    await page.evaluate((entries) => void Object.assign(localStorage, entries), JSON.parse(frozen(`${game}.storage.json`)).entries);
    await page.goto("./");
    expectWhole(await table.exported(), frozen(`${game}.json`));
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("other encodings, layouts and names read as the clean file does", async ({ page }) => {
  const table = await Table.sample(page);
  const clean = await table.exported();
  const reversed = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value);
  const forms = {
    "marked.txt": `\uFEFF${clean}`,
    "no extension": Buffer.from(`\uFEFF${clean}`, "utf16le"),
    "Kopie (2) – ü.JSON": Buffer.from(`\uFEFF${clean}`, "utf16le").swap16(),
    "windows.json.txt": clean.replaceAll("\n", "\r\n"),
    "minified.json": JSON.stringify(JSON.parse(clean), reversed),
  };
  for (const [name, contents] of Object.entries(forms)) {
    await table.choose(contents, name);
    await expect(table.dialog, name).toContainText("There is nothing new here");
    await table.tap("Close");
  }
  await table.tap("Paste a link");
  await table.box("A link, or the text of a file").fill(forms["minified.json"]);
  await table.tap("Read it");
  await expect(table.dialog).toContainText("There is nothing new here");
});

test("a value edited by hand is a new edit, and markup in it stays text", async ({ page }) => {
  const markup = "<img src=x onerror=window.ran=true><b>Wren</b>";
  const table = await Table.sample(page);
  await table.choose((await table.exported()).replace('"name": "Wren"', `"name": "${markup}"`));
  await expect(table.dialog.getByRole("listitem")).toHaveText([`Wren becomes “${markup}”.`]);
  await table.tap("Merge");
  await expect(table.card(markup)).toBeVisible();
  expect(await page.evaluate(() => [window.ran, document.images.length])).toEqual([undefined, 0]);
});

test("a bad file is refused with its cause and place, and changes nothing", async ({ page, scratch }) => {
  const table = await Table.sample(page);
  const clean = await table.exported();
  const before = await page.evaluate(() => ({ ...localStorage }));
  for (const [contents, message] of [
    [clean.slice(0, 5000), /cut short: it ends at line \d+/],
    ['{"name": "left-pad"}', /not a tallow-campaign file/],
    [clean.replace('"name": "Wren"', '"name": "Wren", "x": "far"'), /records\[\d+\]\.x \(“Wren”\) should be a whole number/],
    [clean.replace('"name": "Wren"', `"name": "${"W".repeat(201)}"`), /the limit is 200/],
    [clean.replace('"version": 2', '"version": 3'), /newer Tallow/],
    ["[".repeat(100_000), /limit of 64 levels/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not UTF-8/],
    ["", /empty/],
  ]) {
    await table.choose(contents);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("alert")).toContainText("Nothing was changed.");
  }
  writeFileSync(join(scratch, "huge.json"), Buffer.alloc(50_000_001, " "));
  await page.getByLabel("Campaign file").setInputFiles(join(scratch, "huge.json"));
  await expect(page.getByRole("alert")).toContainText("limit of 50 MB");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(before);
});

test("a pack file is offered as a new campaign", async ({ page }) => {
  const table = new Table(page);
  await page.goto("./");
  await table.choose(JSON.stringify({ format: "tallow-pack", version: 1, engine: "indie-hack", name: "Starfall", classes: ["Pilot"] }));
  await expect(table.dialog).toContainText("A hack for The Indie Hack");
  await table.tap("Open");
  await expect(page.getByRole("heading", { name: "Starfall" })).toBeVisible();
  expect(await table.exported()).toContain('"name": "Pilot"');
});
