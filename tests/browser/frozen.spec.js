// Devices whose storage is as a release left it, in tests/formats/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, ROOT, test } from "./fixtures.js";
import { inStep, presence, withoutWebRtc } from "./live.js";
import { LAPTOP, PHONE, Table } from "./table.js";

const frozen = (name) => readFileSync(join(ROOT, "tests/formats/v2", name), "utf8");

/** Fills a device's storage, with `relay` in place of the one that it names, and opens the app a year later. */
async function restore(page, name, relay) {
  const { entries, pictures } = JSON.parse(frozen(name).replaceAll("wss://mqtt.example.org/mqtt", relay));
  await withoutWebRtc(page);
  await page.clock.setSystemTime(new Date("2028-01-01"));
  await page.goto("./licences.txt");
  await page.evaluate(async ([entries, pictures]) => {
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, value);
    const opening = indexedDB.open("tallow:pictures", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("pictures");
      for (const [key, jpeg] of Object.entries(pictures)) store.put(Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0)), key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, [entries, pictures]);
  await page.goto("./");
  return new Table(page);
}

test("a GM and a phone of format 2 find their pictures, a draft and each other", async ({ newDevice, broker }) => {
  const gm = await restore(await newDevice(LAPTOP), "e9.table.storage.json", broker.url);
  const brann = await restore(await newDevice(PHONE), "e9.phone.storage.json", broker.url);
  await expect(gm.box("New scene detail")).toHaveValue("Half a thou");
  await expect(gm.page.locator(".map image[href^='blob:']")).toHaveCount(8);
  await expect(brann.page.getByRole("img", { name: "The letter" })).toHaveJSProperty("naturalWidth", 60);
  expect(await gm.exported()).toBe(frozen("e9.table.json"));

  for (const table of [gm, brann]) await table.tap("Rejoin");
  await inStep(brann);
  await expect(presence(gm)).toContainText("Brann");
  await gm.go("Scene");
  await brann.add("New scene detail", "A year has passed");
  await expect(gm.button("A year has passed")).toBeVisible();
});
