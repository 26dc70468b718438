import assert from "node:assert/strict";
import { test } from "node:test";
import { allPaths } from "./brute-force.js";
import { PHONE, useSite } from "./site.js";

const open = useSite();

const grid = [".....", ".#...", ".....", "...#.", "....."];
const ALL = allPaths(grid);
const LENGTHS = [...new Set(ALL.map(({ length }) => length))].sort((a, b) => a - b);
const between = (least, most = least) =>
  ALL.filter(({ length }) => length >= least && length <= most);
const barsOf = (maze) => maze.element.locator(".histogram:not(.outdated) [role=option]");

async function openLengths(t, options) {
  const { page, maze } = await open(t, { puzzle: { grid }, ...options });
  await maze.ready();
  await maze.press("Lengths");
  await barsOf(maze).first().waitFor();
  return { page, maze };
}

test("selecting a bar or a range counts only its paths, and no bar moves", async (t) => {
  const { page, maze } = await openLengths(t);
  const seen = () =>
    barsOf(maze).evaluateAll((bars) =>
      bars.map((bar) => [bar.ariaLabel, bar.offsetLeft, bar.offsetTop]),
    );
  const before = await seen();
  assert.deepEqual(
    before.map(([label]) => label),
    LENGTHS.map((moves) => `${moves} moves: ${between(moves).length} paths`),
  );
  await barsOf(maze).nth(2).click();
  await maze.counts(between(12).length);
  await barsOf(maze).nth(3).dragTo(barsOf(maze).nth(1));
  await maze.counts(between(10, 14).length);
  assert.deepEqual(await seen(), before);

  await page.reload();
  await maze.counts(between(10, 14).length);
  await barsOf(maze).first().waitFor();
  await maze.press("Next path");
  await maze.press("Paths");
  await maze.showsMoves(between(10, 14)[1]);
});

test("the keys select a bar, extend a range and clear it", async (t) => {
  const { maze } = await openLengths(t);
  await maze.element.locator(".histogram").focus();
  await maze.keys("ArrowRight", "ArrowRight");
  await maze.counts(between(10).length);
  await maze.keys("Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowLeft");
  await maze.counts(between(10, 12).length);
  await maze.keys("End");
  await maze.counts(between(LENGTHS.at(-1)).length);
  await maze.keys("Escape");
  await maze.counts(ALL.length);
  assert.ok(!("within" in (await maze.puzzle())));
});

test("a tap selects a bar, and a second tap removes the limit", async (t) => {
  const { maze } = await openLengths(t, PHONE);
  await barsOf(maze).nth(1).tap();
  await maze.counts(between(10).length);
  await barsOf(maze).nth(1).tap();
  await maze.counts(ALL.length);
  await maze.type("Moves kept, at least", "15");
  await maze.counts(between(15, 99).length);
});

test("the shortest are picked from the lengths that are kept", async (t) => {
  const { maze } = await openLengths(t, { puzzle: { grid, paths: "shortest" } });
  await barsOf(maze).nth(1).dragTo(barsOf(maze).nth(2));
  await maze.counts(between(10).length);
  await maze.press("Keep all of these, not only the shortest paths");
  await maze.counts(between(10, 12).length);
});

test("Most moves is a rule, so it follows the next wall", async (t) => {
  const { maze } = await openLengths(t, { puzzle: { size: [3, 3] } });
  await maze.press("Most moves");
  await maze.shows(".axis b", "8 moves: 2 paths");
  await maze.drag([1, 1]);
  await maze.shows(".axis b", "4 moves: 2 paths");
  await maze.counts(2);
  await maze.press("Any length");
  assert.equal((await maze.puzzle()).paths, "all");
});

test("the longest of 10^15 paths are browsed", async (t) => {
  const { maze } = await openLengths(t, { puzzle: { size: [9, 9] } });
  // OEIS A007764 and A001184.
  await maze.shows(".exact", "16 to 80 moves: 3,266,598,486,981,642 paths, exactly.");
  await maze.press("Most moves");
  await maze.counts(2688307514);
  await maze.press("Random path");
  await maze.shows(".narration", /Path [\d,]{2,} takes 80 moves/);
});

test("an example keeps its caption under Fewest moves", async (t) => {
  const { maze } = await open(t);
  await maze.openExample("Dead ends");
  await maze.press("Lengths");
  await maze.press("Fewest moves");
  await maze.shows(".unit", /shortest/);
  await maze.shows(".caption b", "Dead ends");
});

test("a board too wide for every length shows the short end, whose bars can be selected", async (t) => {
  const { maze } = await openLengths(t, { puzzle: { size: [24, 24] }, ...PHONE });
  // The shortest paths take 23 of their 46 steps down.
  const shortest = 8233430727600;
  assert.equal(
    await barsOf(maze).first().getAttribute("aria-label"),
    `46 moves: ${shortest.toLocaleString("en")} paths`,
  );
  await maze.shows(
    ".short-end",
    /The bars go up to \d+ moves, and are exact\. The longer ones are too much work/,
  );
  await barsOf(maze).first().click();
  await maze.counts(shortest);
  await maze.shows(".short-end", /The bars go up to/);
});
