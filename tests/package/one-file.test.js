// dist/mazeways.html, which has a solver of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../browser/chromium.js";

const FILE = new URL("../../dist/mazeways.html", import.meta.url);

test("the playground in one file is at most 300 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(FILE));
  assert.ok(length <= 300_000, `it is ${length} bytes`);
});

test("it counts from file://, offline", { timeout: 60_000 }, async (t) => {
  const browser = await launchChromium();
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
