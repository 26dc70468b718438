import assert from "node:assert/strict";
import { test } from "node:test";
import { allPaths } from "./brute-force.js";
import { ANIMATED, CLIPBOARD, useSite } from "./site.js";

const open = useSite({ painted: true });
const puzzle = { grid: Array(5).fill(".....") };
const paths = allPaths(puzzle.grid);

test("next, previous and a typed number choose paths in order", async (t) => {
  const { page, maze } = await open(t, { puzzle, ...CLIPBOARD });
  await maze.counts(paths.length);
  await maze.press("Next path");
  await maze.showsMoves(paths[1]);
  await maze.type("Path number", "5,001");
  await maze.showsMoves(paths[5000]);
  await maze.press("Previous path");
  await maze.showsMoves(paths[4999]);

  const field = maze.element.getByLabel("Path number");
  for (const [refused, cause] of [
    ["0", /1 to 8,512/],
    ["8513", /1 to 8,512/],
    ["many", /not a number/],
  ]) {
    await maze.type("Path number", refused);
    assert.match(await field.evaluate((input) => input.validationMessage), cause);
  }
  await maze.press("Copy the path");
  await maze.shows(".chosen .copy", /Copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), paths[4999]);
});

test("the list scrolls on past its scrollbar's span, by wheel and by key", async (t) => {
  const { page, maze } = await open(t, { puzzle });
  await maze.counts(paths.length);
  await maze.press("All as letters");
  const list = maze.element.getByRole("listbox");
  const rowHeight = (await list.getByRole("option").first().boundingBox()).height;
  const topRank = () => list.evaluate((list) => list.querySelector("[id]").id.replace("path-", ""));
  await list.hover();
  for (const rank of [1950, 2850]) {
    await maze.wheelAway(async () => (rank - (await topRank())) * rowHeight);
    await maze.shows(`#path-${rank} code`, paths[rank]);
  }
  await list.locator("#path-2852").click();
  await maze.showsMoves(paths[2852]);
  await page.keyboard.press("End");
  await maze.showsMoves(paths.at(-1));
  await page.keyboard.press("ArrowUp");
  await maze.shows("[aria-selected=true] code", paths.at(-2));
});

test("the neighbouring paths are pictures that can be chosen", async (t) => {
  const { maze } = await open(t, { puzzle });
  await maze.press("Path 3");
  await maze.showsMoves(paths[2]);
  await maze.type("Path number", "20");
  await maze.shows(".neighbours", "1718192021222324");
  await maze.shows(".neighbours [aria-pressed=true]", "20");
  await maze.setPuzzle({ size: [2, 2] });
  await maze.shows(".neighbours:not(.outdated)", "12");
});

test("a rank beyond 2^64 is reached exactly", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [41, 41], moves: "right-down" } });
  const eightyChooseForty = 107507208733336176461620n;
  await maze.counts(eightyChooseForty);
  await maze.type("Path number", String(eightyChooseForty - 1n));
  await maze.showsMoves(`${"R".repeat(39)}DR${"D".repeat(39)}`);
});

test("Play walks the path to its end, and an edit stops it", async (t) => {
  const { page, maze } = await open(t, { puzzle, ...ANIMATED });
  await maze.showsMoves(paths[0]);
  await maze.counts(paths.length);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await maze.press("Play");
  // Half of the shortest animation puts the walker on the turn of DDDDRRRR.
  await page.clock.runFor(760);
  await maze.shows(".play span", "Stop");
  await maze.paints([3.875, 0.125], "on-accent");
  await page.clock.runFor(1000);
  await maze.shows(".play span", "Play");
  await maze.paints([4, 3], "accent");

  await maze.press("Play");
  await maze.drag([1, 3]);
  await maze.shows(".play span", "Play");
});

test("a random path is a real one that shows its number, and they differ", async (t) => {
  const { maze } = await open(t, { puzzle });
  await maze.counts(paths.length);
  const drawn = new Set();
  for (let press = 0; press < 4; press++) {
    await maze.press("Random path");
    const number = await maze.element.getByLabel("Path number").inputValue();
    const moves = paths[Number(number.replaceAll(",", "")) - 1];
    await maze.showsMoves(moves);
    drawn.add(moves);
  }
  assert.ok(drawn.size > 1 && [...drawn].every((moves) => paths.includes(moves)));
  await maze.type("Path number", "3");
  await maze.showsMoves(paths[2]);
});

test("the path shows as a 0/1 matrix, and a denied clipboard selects it instead", async (t) => {
  const { page, maze } = await open(t, {
    puzzle: { grid: [".##", "...", "##."] },
    permissions: [],
  });
  await maze.showsMoves("DRRD");
  await maze.press("0/1 matrix");
  await maze.press("Copy the path");
  await maze.shows(".chosen .copy", /Selected/);
  assert.equal(await page.evaluate(() => String(getSelection())), "1 0 0\n1 1 1\n0 0 1");
});

test("the heat map gives exact shares, and marks dead and unavoidable cells", async (t) => {
  const grid = ["...#.", "....#", "...#.", "#.#..", "#...."];
  const all = allPaths(grid);
  const { maze } = await open(t, { puzzle: { grid } });
  await maze.press("Heat map");
  await maze.hover([3, 1]);
  await maze.shows(".hint", "Row 4, column 2: every path lands here");
  await maze.shows(".share", `This cell is on ${all.length} of ${all.length} paths.`);
  await maze.hover([1, 3]);
  await maze.shows(".hint", "Row 2, column 4: no path lands here");
  await maze.paints([4, 1], "heat-high");
  await maze.paints([0, 4], "muted");

  // With the cell to its right walled off, every path leaves the start downwards.
  await maze.drag([0, 1]);
  await maze.stage.focus();
  await maze.keys("Home", "ArrowDown");
  const left = allPaths(grid.with(0, ".#.#.")).length;
  await maze.shows(".share", `This cell is on ${left} of ${left} paths.`);

  await maze.setPuzzle({ size: [3, 3], moves: "right-down" });
  await maze.press("Heat map");
  await maze.hover([1, 1]);
  await maze.shows(".hint", /66.7% of paths land here/);
  await maze.shows(".share", "This cell is on 4 of 6 paths.");
});

test("paths with the same moves from different starts have different rows", async (t) => {
  const { maze } = await open(t, { puzzle: { grid: ["SG", "SG"], moves: [[0, 1]] } });
  await maze.press("All as letters");
  await maze.shows("#path-0", /from \(1,1\)R$/);
  await maze.shows("#path-1", /from \(2,1\)R$/);
  await maze.shows(".narration", "Path 1 takes 1 move from row 1, column 1.");
});
