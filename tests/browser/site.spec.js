// The static shell: loading, the service worker, updates, hosted files and packages.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesOf, stamp } from "../../scripts/site/stamp.mjs";
import { DIST, expect, test } from "./fixtures.js";
import { violations } from "./table.js";

const DETAIL = "A bell tolls under the ice";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const newDetail = (page) => page.getByRole("textbox", { name: "New scene detail" });
const buildOf = (page) => page.locator('meta[name="tallow-build"]').getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const isSecondBuild = (page) => page.evaluate(() => window.secondBuild === true);
const readyOffline = (page) => expect(page.getByRole("status").filter({ hasText: "ready offline" })).toBeVisible();
const hosted = (page, name) => page.evaluate(async (name) => (await fetch(`table/${name}`)).text(), name);

/** The sprite is in the page, and all three styles of the book face can be had. */
async function expectFontsAndEmblems(page) {
  await expect(page.locator("#emblem-broadsword")).toBeAttached();
  const load = (styles) => Promise.all(styles.map(async (style) => (await document.fonts.load(`${style} 1em Alegreya`))[0]?.status));
  expect(await page.evaluate(load, ["400", "italic 400", "700"])).toEqual(["loaded", "loaded", "loaded"]);
}

/** Details are edited in place, so one may be the value of a field. */
async function expectDetail(page, draft = "") {
  await expect(newDetail(page)).toHaveValue(draft);
  const words = () => [document.body.innerText, ...[...document.querySelectorAll("input, textarea")].map((f) => f.value)];
  await expect.poll(async () => (await page.evaluate(words)).join()).toContain(DETAIL);
}

async function playSample(page, address = "./") {
  await page.goto(address);
  await button(page, "Try the Indie Hack sample").click();
  await newDetail(page).fill(DETAIL);
  await newDetail(page).press("Enter");
  await expectDetail(page);
  await readyOffline(page);
}

/** Leaves the worker's caches as the only source of the site. */
async function goOffline(page, server) {
  await server.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}

const bindingsOf = (site) => join(site, filesOf(site).find((path) => /^tallow.*\.js$/.test(path)));

/** Gives one file name other bytes, as Trunk can, and returns the new build's id. */
function makeSecondBuild(site) {
  appendFileSync(bindingsOf(site), "\nwindow.secondBuild = true;");
  return stamp(site);
}

/** Resolves with the state in which the new worker comes to rest. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
  });

test("without JavaScript the page says that it needs it", async ({ newDevice }) => {
  const page = await newDevice({ javaScriptEnabled: false });
  await page.goto("./");
  await expect(page.locator("noscript p")).toBeVisible();
});

for (const [part, paths] of Object.entries({ wasm: /\.wasm$/, script: /\/tallow-.*\.js$/ })) {
  test(`a load that fails at the ${part} says so, and Reload mends it`, async ({ page, server }) => {
    server.fail(paths);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("Tallow could not load");
    await expect(button(page, "Download stored data")).toBeVisible();
    server.mend();
    await button(page, "Reload").click();
    await expect(button(page, "Try the Indie Hack sample")).toBeVisible();
    await expect(page.locator("#splash")).toHaveCount(0);
  });
}

test("the page may not call any other origin", async ({ page, server, problems }) => {
  await page.goto("./");
  // Another name for the test's own server is another origin.
  const elsewhere = `${server.url.replace("127.0.0.1", "localhost")}elsewhere`;
  await expect(page.evaluate((url) => fetch(url, { mode: "no-cors" }), elsewhere)).rejects.toThrow("Failed to fetch");
  expect(server.requests).not.toContain("/tallow/elsewhere");
  await page.close();
  expect(problems.found.splice(0).join()).toContain("Content Security Policy");
});

test("after a crash the stored data can be downloaded, and no other site's", async ({ page }) => {
  await playSample(page);
  const ours = await page.evaluate(() => ({ ...localStorage }));
  await page.evaluate(() => {
    localStorage.setItem("another-site", "private");
    window.tallowCrashed("<b>index out of bounds</b>");
  });
  await expect(page.getByRole("alert")).toContainText("Nothing was lost");
  await expect(page.getByText("<b>index out of bounds</b>")).toBeVisible();
  expect(await violations(page)).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download stored data").click()]);
  expect(Object.keys(ours)).not.toEqual([]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual({
    format: "tallow-storage",
    version: 2,
    entries: ours,
  });
  await button(page, "Reload").click();
  await expectDetail(page);
});

test("after one visit the app starts with the server gone", async ({ page, server }) => {
  await playSample(page);
  expect(server.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  expect(server.requests.filter((path) => /tallow\.(zip|html)/.test(path))).toEqual([]);
  await goOffline(page, server);
  await page.goto("./?from=a-chat#/scene");
  await expectDetail(page);
  await readyOffline(page);
  await expectFontsAndEmblems(page);
});

test("the browser finds nothing against installing the app", async ({ page, context }) => {
  await playSample(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a cache that another site empties is filled again", async ({ page, server }) => {
  await playSample(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await readyOffline(page);
  await goOffline(page, server);
  await page.reload();
  await expectDetail(page);
});

test("copies at two paths each keep their own build", async ({ page, server, siteCopy }) => {
  makeSecondBuild(siteCopy);
  server.serve(siteCopy, "/tallow/hack/");
  await playSample(page);
  await page.goto("hack/");
  await readyOffline(page);
  await goOffline(page, server);
  for (const [path, second] of [["./", false], ["hack/", true]]) {
    await page.goto(path);
    await readyOffline(page);
    expect(await isSecondBuild(page)).toBe(second);
  }
});

test("a new release waits until asked, and reloads only the tab that asked", async ({ page, context, server, siteCopy }) => {
  await playSample(page);
  const first = await buildOf(page);
  const other = await context.newPage();
  await other.goto("./");
  await newDetail(other).fill("Half a tho");

  const second = makeSecondBuild(siteCopy);
  server.serve(siteCopy);
  await page.reload();
  await expect(button(page, "Update now")).toBeVisible();
  await page.reload();
  await expect(button(page, "Update now")).toBeVisible();
  expect(await buildOf(page)).toBe(first);
  expect(await isSecondBuild(page)).toBe(false);

  await goOffline(page, server);
  await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
  await expectDetail(page, "Half a tho");
  expect(await buildOf(page)).toBe(second);
  expect(await isSecondBuild(page)).toBe(true);
  expect((await cacheNames(page)).join()).not.toContain(first);
  await expect(button(page, "Update now")).toHaveCount(0);

  expect(await buildOf(other)).toBe(first);
  await expect(newDetail(other)).toHaveValue("Half a tho");
  await Promise.all([other.waitForEvent("load"), button(other, "Update now").click()]);
  expect(await buildOf(other)).toBe(second);
});

const SPOILED_UPDATES = {
  "cut off half-way": (server) => server.fail(/\/tallow-.*\.js$/, "cut"),
  "served with a file of the old build": (server, site) => writeFileSync(bindingsOf(site), readFileSync(bindingsOf(DIST))),
};

for (const [how, spoil] of Object.entries(SPOILED_UPDATES)) {
  test(`an update ${how} leaves the old build working`, async ({ page, server, siteCopy }) => {
    await playSample(page);
    const first = await buildOf(page);
    makeSecondBuild(siteCopy);
    const whole = readFileSync(bindingsOf(siteCopy));
    spoil(server, siteCopy);
    server.serve(siteCopy);
    expect(await lookForUpdate(page)).toBe("redundant");

    await goOffline(page, server);
    await page.reload();
    await expectDetail(page);
    expect(await buildOf(page)).toBe(first);
    await expect(button(page, "Update now")).toHaveCount(0);

    server.mend();
    writeFileSync(bindingsOf(siteCopy), whole);
    await server.start();
    expect(await lookForUpdate(page)).toBe("installed");
    await expect(button(page, "Update now")).toBeVisible();
  });
}

test("files beside the site are fresh online, and kept offline and across updates", async ({ page, server, siteCopy }) => {
  const publish = (name, text) => writeFileSync(join(siteCopy, "table", name), text);
  publish("index.txt", "\uFEFF# A comment\r\nmissing.json\r\n Mörk hack.json \r\nold.json\r\n");
  publish("Mörk hack.json", "first");
  publish("old.json", "old");
  server.serve(siteCopy);
  await playSample(page);
  await goOffline(page, server);
  expect(await hosted(page, "Mörk hack.json")).toBe("first");
  expect(await hosted(page, "old.json")).toBe("old");

  await server.start();
  publish("Mörk hack.json", "second");
  expect(await hosted(page, "Mörk hack.json")).toBe("second");
  for (const fault of ["stall", "refuse", "cut"]) {
    server.fail(/hack\.json$/, fault);
    expect(await hosted(page, "Mörk hack.json"), fault).toBe("second");
    server.mend();
    await server.stop();
    await server.start();
  }

  publish("index.txt", "Mörk hack.json");
  rmSync(join(siteCopy, "table/old.json"));
  makeSecondBuild(siteCopy);
  await page.reload();
  await readyOffline(page);
  await expect(button(page, "Update now")).toBeVisible();
  await goOffline(page, server);
  await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
  expect(await hosted(page, "Mörk hack.json")).toBe("second");
  await expect(hosted(page, "old.json")).rejects.toThrow("Failed to fetch");
});

test("each Tallow hands on tallow.zip, which works at any path, and tallow.html, which runs and saves from disk", async ({ page, server, scratch }) => {
  const save = async (name, as) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, `Download ${name}`).click()]);
    expect(file.suggestedFilename()).toBe(name);
    await file.saveAs(join(scratch, as));
  };
  const unzip = (name) => {
    execFileSync("unzip", ["-q", `${name}.zip`, "-d", name], { cwd: scratch });
    return join(scratch, name);
  };
  const more = () => page.getByRole("link", { name: "More", exact: true }).click();
  writeFileSync(join(scratch, "first.zip"), await (await page.request.get("tallow.zip")).body());
  const first = unzip("first");
  writeFileSync(join(first, "table/index.txt"), "ours.json");
  writeFileSync(join(first, "table/ours.json"), "{}");
  server.serve(first, "/games/friday night/");
  await playSample(page, "/games/friday night/");
  await goOffline(page, server);
  await page.reload();
  await expectDetail(page);
  await more();
  await save("tallow.html", "tallow.html");

  await playSample(page, pathToFileURL(join(scratch, "tallow.html")).href);
  await page.reload();
  await expectDetail(page);
  await expectFontsAndEmblems(page);
  await more();
  await save("tallow.zip", "third.zip");
  const digests = (site) => filesOf(site).map((path) => `${path} ${createHash("sha256").update(readFileSync(join(site, path))).digest("hex")}`);
  expect(digests(unzip("third"))).toEqual(digests(DIST).filter((line) => !/^tallow\.(zip|html) /.test(line)));
});

test("the welcome gives the licences of all that the site holds, and says when a file cannot be had", async ({ newDevice, server }) => {
  const page = await newDevice({ viewport: { width: 320, height: 640 }, serviceWorkers: "block" });
  await page.goto("./");
  await page.getByText("About Tallow").click();
  server.fail(/emblems/);
  await button(page, "Download tallow.zip").click();
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await button(page, "Licences and credits").click();
  for (const notice of [/Handbook.*They are modified.*CC BY-SA 4\.0/, "game-icons.net", "SIL OPEN FONT LICENSE", /leptos 0\.\d/, "Alex Crichton", "UNICODE LICENSE"]) {
    await expect(page.getByRole("dialog")).toContainText(notice);
  }
  expect(await violations(page)).toEqual([]);
});

test("a browser that is too old or has no wasm says so, and still gives up the stored data", async ({ page, context }) => {
  await playSample(page);
  const ours = await page.evaluate(() => Object.keys(localStorage));
  const browsers = [
    ["too old for Tallow", () => (CSS.supports = (query) => !query.includes(":has"))],
    ["too old for Tallow", () => (window.RegExp = new Proxy(RegExp, { construct: (real, [source, flags]) => new real(source === "(?<=a)" ? "(" : source, flags) }))],
    ["WebAssembly switched off", () => delete window.WebAssembly],
  ];
  for (const [title, weaken] of browsers) {
    const old = await context.newPage();
    await old.addInitScript(weaken);
    await old.goto("./");
    await expect(old.getByRole("alert")).toContainText(title);
    const [file] = await Promise.all([old.waitForEvent("download"), button(old, "Download stored data").click()]);
    expect(Object.keys(JSON.parse(readFileSync(await file.path(), "utf8")).entries)).toEqual(expect.arrayContaining(ours));
  }
});
