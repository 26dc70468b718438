// dist/mazeways.html: the playground in one file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findQuickestChromium, launchChromium } from "../browser/chromium.js";

const FILE = new URL("../../dist/mazeways.html", import.meta.url);

test("the single file counts from file://, offline", { timeout: 90_000 }, async (t) => {
  const browser = await launchChromium(findQuickestChromium());
  t.after(() => browser.close());
  const page = await browser.newPage({ offline: true });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(FILE.href);

  const nextCount = (element, puzzle) =>
    new Promise((resolve) => {
      element.puzzle = puzzle;
      element.addEventListener("mazeways-result", ({ detail }) => resolve(detail.count));
    });
  const count = await page.locator("maze-ways").evaluate(nextCount, { size: [9, 9] });
  // OEIS A007764.
  assert.deepEqual([count, faults], [3266598486981642n, []]);
});
