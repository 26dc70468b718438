import assert from "node:assert/strict";
import { test } from "node:test";
import { allPaths } from "./brute-force.js";
import { PHONE, useSite } from "./site.js";

const open = useSite({ painted: true });
const EMPTY = Array(5).fill(".....");
const puzzle = { grid: EMPTY };
// OEIS A007764.
const EMPTY_COUNT = 8512;

test("a click paints a wall, and another erases it", async (t) => {
  const { maze } = await open(t, { puzzle });
  await maze.drag([1, 3]);
  await maze.counts(allPaths(EMPTY.with(1, "...#.")).length);
  await maze.paints([1, 3], "wall");
  await maze.drag([1, 3]);
  await maze.counts(EMPTY_COUNT);
});

test("the count follows a drag, and the stroke is undone as one", async (t) => {
  const { page, maze } = await open(t, { puzzle });
  await maze.drag([4, 0]);
  const before = EMPTY.with(4, "#....");
  await maze.hover([2, 0]);
  await page.mouse.down();
  await maze.hover([2, 1]);
  await maze.counts(allPaths(before.with(2, "##...")).length);
  await maze.hover([2, 4]);
  await page.mouse.up();
  await maze.counts(0);
  assert.deepEqual(await maze.grid(), before.with(2, "#####"));

  await maze.press("Undo");
  assert.deepEqual(await maze.grid(), before);
  await maze.counts(allPaths(before).length);
  await maze.press("Redo");
  assert.deepEqual(await maze.grid(), before.with(2, "#####"));
});

test("a stroke leaves the start and goal open, and ends when released off the board", async (t) => {
  const { page, maze } = await open(t, { puzzle });
  await maze.drag([4, 2], [4, 7]);
  await page.mouse.move(...(await maze.pointAt([1, 1])), { steps: 5 });
  assert.deepEqual(await maze.grid(), EMPTY.with(4, "..##."));
});

test("dragging the start or goal leaves the walls that it crosses", async (t) => {
  const grid = EMPTY.with(1, ".#...");
  const { maze } = await open(t, { puzzle: { grid } });
  await maze.drag([0, 0], [1, 1]);
  await maze.counts(0);
  await maze.shows(".count .note", /wall/i);
  await maze.drag([1, 1], [2, 1]);
  await maze.drag([4, 4], [0, 9]);
  await maze.counts(allPaths(grid, [2, 1], [0, 4]).length);
  assert.deepEqual(await maze.grid(), grid);
});

test("resizing keeps the walls and the corner goal, and Clear empties the board", async (t) => {
  const { maze } = await open(t, { puzzle: { grid: ["...", ".#.", "..."] } });
  await maze.press("Add a row");
  await maze.type("columns", "4");
  const grid = ["....", ".#..", "....", "...."];
  await maze.counts(allPaths(grid).length);
  for (const refused of ["0", "2.5", "9999999999", ""]) await maze.type("rows", refused);
  assert.deepEqual(await maze.grid(), grid);
  await maze.press("Clear");
  await maze.counts(184);
  await maze.type("rows", "1");
  await maze.counts(1);
  await maze.type("rows", "4");
  await maze.counts(184);
});

test("the keyboard edits the board, and the cursor is announced", async (t) => {
  const { maze } = await open(t, { puzzle });
  await maze.stage.focus();
  await maze.keys("ArrowDown", "ArrowRight", "ArrowRight", "Space");
  await maze.shows(".board [aria-live]", "Row 2, column 3: wall");
  await maze.keys("End", "g", "Home", "ArrowLeft", "s");
  const grid = EMPTY.with(1, "..#..");
  await maze.counts(allPaths(grid, [1, 0], [1, 4]).length);
  await maze.keys("Control+z", "Control+z", "Control+z");
  await maze.counts(EMPTY_COUNT);
  await maze.keys("Control+Shift+z");
  assert.deepEqual(await maze.grid(), grid);
});

test("on a phone a finger paints without scrolling, on a sharp board that fits", async (t) => {
  const { page, maze } = await open(t, { puzzle, ...PHONE });
  const touch = await maze.fingers();
  await touch("touchStart", [3, 2]);
  await touch("touchMove", [2, 2]);
  await touch("touchMove", [1, 2]);
  await touch("touchEnd");
  await maze.counts(allPaths([".....", "..#..", "..#..", "..#..", "....."]).length);
  await maze.setPuzzle({ size: [1e9, 1e9] });
  await maze.shows(".figure", "Too large");
  assert.deepEqual(
    await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]),
    [0, 360],
  );
  const canvas = maze.stage.locator("canvas").first();
  assert.equal(await canvas.evaluate((canvas) => canvas.width / canvas.clientWidth), 3);
});

test("a board of a million cells is drawn, painted and undone", async (t) => {
  const grid = Array(1000)
    .fill(`.${"#".repeat(999)}`)
    .with(999, ".".repeat(1000));
  const { maze } = await open(t, { puzzle: { grid, moves: "right-down" } });
  await maze.counts(1);
  await maze.paints([500, 500], "wall");
  await maze.drag([300, 300], [300, 400]);
  assert.match((await maze.grid()).join("\n"), /#\.{95,105}#/);
  await maze.press("Undo");
  assert.deepEqual(await maze.grid(), grid);

  // The start's badge is far larger than its cell, and any part of it can be grabbed.
  await maze.drag([6, 6], [500, 500]);
  await maze.counts(0);
  assert.deepEqual(await maze.grid(), grid);
});
