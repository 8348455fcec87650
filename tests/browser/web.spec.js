import { expect, test } from "./fixtures.js";
import { LAPTOP, PHONE, Table } from "./table.js";

const graph = (page) => page.getByRole("group", { name: "Relationship graph" });
const node = (page, name) => graph(page).getByRole("button", { name, exact: true });
const places = (page) => graph(page).locator(".node").evaluateAll((nodes) => nodes.map((one) => one.getAttribute("transform")));
const width = async (page) => Number((await graph(page).getAttribute("viewBox")).split(" ")[2]);

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function openWeb(page) {
  const table = await Table.sample(page);
  await table.go("Web");
  await expect(node(page, "Abbot Sile")).toBeVisible();
  return table;
}

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a drag redraws one person and their lines, and is kept", async ({ page }) => {
    await openWeb(page);
    const before = await places(page);
    const { x, y } = await centre(node(page, "Abbot Sile"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 20, y + 10);
    await graph(page).evaluate((svg) => {
      window.redrawn = new Set();
      const note = ({ target }) => window.redrawn.add((target.closest ? target : target.parentElement).closest("[aria-label]").ariaLabel);
      new MutationObserver((changes) => changes.forEach(note)).observe(svg, { subtree: true, attributes: true, characterData: true, childList: true });
    });
    await page.mouse.move(x + 70, y + 40, { steps: 4 });
    expect((await page.evaluate(() => [...window.redrawn])).sort()).toEqual(["Abbot Sile", "Abbot Sile to Pell: − Wants him hanged"]);
    await page.mouse.up();
    const after = await places(page);
    expect(after.filter((place, index) => place !== before[index])).toHaveLength(1);
    await page.reload();
    await expect.poll(() => places(page)).toEqual(after);
  });

  test("a line is turned, crossed out and exploited by keyboard", async ({ page }) => {
    const table = await openWeb(page);
    await node(page, "Wren to Oda: + Trusts her").press("Enter");
    await table.tap("Turn");
    await node(page, "Wren to Oda: − Soured: Trusts her").press("Enter");
    await table.tap("Cross out");
    await expect(graph(page).getByRole("button", { name: /^Wren to Oda/ })).toHaveCount(0);
    const before = await places(page);
    await node(page, "Pell").press("ArrowLeft");
    await expect.poll(() => places(page)).not.toEqual(before);
    await node(page, "Pell to Oda: + Owes a life").press("Enter");
    await table.tap("Exploit");
    await expect(table.panel).toContainText("Owes a life −1");
  });

  test("people and relationships are added, bundled, filtered and listed", async ({ page }) => {
    const table = await openWeb(page);
    await table.add("New person", "<i>Eel</i>");
    await table.tap(node(page, "<i>Eel</i>"));
    for (const words of ["Sells her bait", "Hides her boat"]) {
      await table.tap("Add relationship");
      await table.add("Relationship", words, table.dialog);
    }
    await expect(node(page, "<i>Eel</i> to Wren: + Hides her boat (2)")).toBeAttached();
    await table.tap("Focus");
    await expect(graph(page).locator(".node")).toHaveCount(2);
    await table.unfold("As a list");
    await expect(page.locator("details").getByRole("listitem")).toHaveText([/Sells her bait/, /Hides her boat/]);
    await table.pick("Focus on", "Everyone");
    await table.tap("− Negative");
    await expect(graph(page).locator(".thread:not(.negative)")).toHaveCount(0);
    await expect(graph(page).locator(".thread")).toHaveCount(3);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("fingers drag, pinch and tap", async ({ page, context }) => {
    const table = await openWeb(page);
    const screen = await context.newCDPSession(page);
    const swipe = async (...frames) => {
      for (const [index, touchPoints] of frames.entries()) {
        await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const [before, fitted] = [await places(page), await width(page)];
    const { x, y } = await centre(node(page, "Wren"));
    await swipe([{ x, y }], [{ x: x + 15, y }], [{ x: x + 30, y: y + 10 }]);
    await expect.poll(async () => (await places(page))[0]).not.toBe(before[0]);
    const apart = (gap) => [{ x: 195 - gap, y: 400, id: 0 }, { x: 195 + gap, y: 400, id: 1 }];
    await swipe(apart(30), apart(50), apart(90));
    await expect.poll(() => width(page)).toBeLessThan(fitted * 0.6);
    await table.tap("Fit");
    await node(page, "Oda").tap();
    await expect(table.box("Name")).toHaveValue("Oda");
  });
});
