// Stars, checkpoints, arrows, terrain and loops, against paths found without the solver.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { encodeLink, init } from "../../dist/mazeways.js";
import { FOUR, walk } from "./brute-force.js";
import { outOfSight } from "./sight.js";
import { PHONE, useSite } from "./site.js";

await init();
const open = useSite();

const grid = Array(4).fill("....");
const around = (row, column) => FOUR.map(([down, right]) => [row + down, column + right]);
const ALL = walk(grid, [0, 0], [3, 3], around);
const placeOf = (path, cell) => path.findIndex((at) => String(at) === String(cell));
const through = (...cells) => ALL.filter((path) => cells.every((at) => placeOf(path, at) >= 0));
/** Keeps the paths that leave `from` only for one of these cells. */
const leaving = (paths, from, ...cells) =>
  paths.filter((path) => {
    const at = placeOf(path, from);
    return at < 0 || cells.some((to) => placeOf(path, to) === at + 1);
  });
const tap = async (maze, cell) => maze.page.touchscreen.tap(...(await maze.pointAt(cell)));

test("stars are placed by mouse and key, join the question, and are removed from it", async (t) => {
  const { maze } = await open(t, { puzzle: { grid } });
  const plain = await maze.puzzle();
  await maze.pick("Drawing tool", "Stars");
  await maze.drag([0, 3]);
  await maze.counts(through([0, 3]).length);
  await maze.paints([0, 3], "star");
  await maze.stage.focus();
  await maze.keys("Home", "PageDown", "Space");
  await maze.counts(through([0, 3], [3, 0]).length);
  await maze.shows(".board [aria-live]", /column 1: open, star/);
  await maze.press("Remove the rule: through 2 stars");
  assert.deepEqual(await maze.puzzle(), plain);
  await maze.press("Undo");
  await maze.counts(through([0, 3], [3, 0]).length);
});

test("checkpoints are taken in the order in which they were tapped", async (t) => {
  const { maze } = await open(t, { puzzle: { grid }, ...PHONE });
  const [first, second] = [
    [2, 2],
    [0, 1],
  ];
  await maze.pick("Drawing tool", "Checkpoints");
  await tap(maze, first);
  await maze.counts(through(first).length);
  await tap(maze, second);
  const ordered = through(first, second).filter((it) => placeOf(it, first) < placeOf(it, second));
  await maze.counts(ordered.length);
});

test("a drag lays arrows in one step, a click turns one, and Shift adds a second", async (t) => {
  const { maze } = await open(t, { puzzle: { grid } });
  await maze.pick("Drawing tool", "Arrows");
  await maze.drag([1, 2], [1, 1], [2, 1]);
  await maze.counts(leaving(leaving(ALL, [1, 2], [1, 1]), [1, 1], [2, 1]).length);
  await maze.press("Undo");
  await maze.counts(ALL.length);
  await maze.drag([1, 1]);
  await maze.counts(leaving(ALL, [1, 1], [1, 2]).length);
  await maze.stage.focus();
  await maze.keys("Shift+ArrowUp");
  await maze.counts(leaving(ALL, [1, 1], [1, 2], [0, 1]).length);
  await maze.shows(".board [aria-live]", /arrow right, arrow up/);
});

test("costs are painted and typed, and the cheapest paths go round them", async (t) => {
  const { maze } = await open(t, { puzzle: { grid } });
  await maze.pick("Drawing tool", "Costs");
  await maze.counts(ALL.length);
  await maze.button("Count the cheapest paths").waitFor();
  assert.deepEqual(await outOfSight(maze, ".rule-offer button"), []);
  await maze.press("Count the cheapest paths");
  await maze.press("Paint a higher cost");
  await maze.drag([1, 0], [1, 2]);
  await maze.stage.focus();
  await maze.keys("ArrowDown", "End", "9", "Enter");
  const numbers = [
    [1, 1, 1, 1],
    [6, 6, 6, 1],
    [1, 1, 1, 9],
    [1, 1, 1, 1],
  ];
  assert.deepEqual((await maze.puzzle()).numbers, numbers);
  const costs = ALL.map((path) => path.reduce((sum, [row, at]) => sum + numbers[row][at], 0));
  const least = Math.min(...costs);
  await maze.shows(".count .note", new RegExp(`The cheapest way costs ${least}\\.`));
  await maze.counts(costs.filter((cost) => cost === least).length);
  await maze.pick("Which paths count", "costliest paths");
  await maze.shows(".count .note", new RegExp(`The costliest way costs ${Math.max(...costs)}\\.`));
});

test("heights are painted by finger, and the climb is set under More rules", async (t) => {
  const { maze } = await open(t, { puzzle: { grid }, ...PHONE });
  await maze.pick("Drawing tool", "Heights");
  await maze.press("Allow at most 1 up or down a move");
  await maze.type("The height to paint", "3");
  const touch = await maze.fingers();
  await touch("touchStart", [1, 1]);
  await touch("touchMove", [1, 2]);
  await touch("touchEnd");
  await maze.counts(walk(["....", ".##.", "....", "...."], [0, 0], [3, 3], around).length);
  await maze.press("at most 1 up or down a move");
  await maze.type("Climb, at least", "");
  await maze.type("Climb, at most", "2");
  await maze.counts(ALL.length);
});

test("a cell of the heat map keeps only its paths, by finger and by mouse", async (t) => {
  for (const options of [PHONE, {}]) {
    const { maze } = await open(t, { puzzle: { grid }, ...options });
    await maze.press("Heat map");
    await maze.shows(".share", /Point at a cell/);
    if (options.hasTouch) {
      await tap(maze, [0, 3]);
      await maze.button("Only paths through this cell").tap();
    } else {
      await maze.press("Only paths through a cell");
      await maze.drag([0, 3]);
    }
    await maze.counts(through([0, 3]).length);
  }
});

test("loops are counted and drawn closed, and a rule that clashes is refused with its cause", async (t) => {
  const { maze } = await open(t, { puzzle: { grid } });
  await maze.pick("Which paths count", "loops");
  // OEIS A140517 and A003763.
  await maze.counts(213);
  await maze.pick("Which paths count", "loops that visit every cell");
  await maze.counts(6);
  await maze.shows(".narration", "Loop 1 takes 16 moves.");
  await maze.paints([0.07, 0.62], "accent");
  const before = await maze.puzzle();
  await maze.pick("Moves", "only right and down");
  await maze.shows("[role=alert]", /one-way moves/);
  assert.deepEqual(await maze.puzzle(), before);
  assert.equal(
    await maze.element.getByLabel("Moves", { exact: true }).inputValue(),
    "in four directions",
  );
});

test("a loop is traced from any cell, and is solved only once it is closed", async (t) => {
  const link = encodeLink(
    { grid, shape: "loop", visits: [[2, 2]] },
    { challenge: { kind: "trace" } },
  );
  const { maze } = await open(t, { url: `${open.url}#${link}` });
  await maze.drag([1, 1], [1, 2], [2, 2], [2, 1]);
  await maze.shows(".standing", "3 moves");
  await maze.drag([2, 1], [1, 1]);
  await maze.shows(".standing", "Solved!");
});

test("a Guess and a Sculpt count only the paths through the star", async (t) => {
  const [puzzle, starred] = [{ grid, visits: [[0, 3]] }, through([0, 3])];
  const play = (challenge) => open(t, { url: `${open.url}#${encodeLink(puzzle, { challenge })}` });
  const { maze: guess } = await play({ kind: "guess" });
  await guess.type("Your guess", String(starred.length));
  await guess.shows(".standing", /^Solved/);

  const paths = BigInt(starred.filter((path) => placeOf(path, [1, 1]) < 0).length);
  const { maze: sculpt } = await play({ kind: "sculpt", walls: 1, paths });
  await sculpt.drag([0, 3]);
  await sculpt.shows(".remark.refused", /star/);
  await sculpt.drag([1, 1]);
  await sculpt.shows(".standing", "Solved!");
});

test("Check takes a loop, and draws its closing move", async (t) => {
  const { maze } = await open(t, { puzzle: { grid, shape: "loop" } });
  await maze.counts(213);
  await maze.press("Check");
  await maze.press("A path");
  await maze.type("Moves such as DDRR, or cells from (0, 0)", "RRDDLLUU");
  await maze.shows(".verdict .right", /loop of 8 moves/);
  await maze.paints([0.7, 0], "accent");
});

test("the element's attributes, its snippet, the copied text and a picture keep every rule", async (t) => {
  const { page, maze } = await open(t);
  const rules = {
    arrows: [[1, 1, "R"]],
    visits: [[0, 3]],
    checkpoints: [[2, 2]],
    within: [null, 10],
    climb: [0, null],
  };
  await maze.setPuzzle({ grid, ...rules });
  const puzzle = await maze.puzzle();
  const wanted = leaving(through([0, 3], [2, 2]), [1, 1], [1, 2]).filter((it) => it.length <= 11);
  await maze.counts(wanted.length);

  const [file] = await Promise.all([page.waitForEvent("download"), maze.command("Save as SVG")]);
  const svg = await readFile(await file.path(), "utf8");
  assert.match(svg, /fill="rgb\(255,197,51\)"/);
  assert.match(svg, />1<\/text>/);

  await maze.command("Copy as text");
  const text = await maze.output("the maze");
  await maze.press("Close");
  await maze.setPuzzle({ size: [2, 2] });
  await maze.paste(text);
  await maze.counts(wanted.length);

  await maze.command("Share");
  await maze.unfold("Embed in a page");
  const [element] = (await maze.output("the script snippet")).match(/<maze-ways.*<\/maze-ways>/s);
  assert.match(element, / within="\[null,10\]"/);
  const embedded = await page.evaluate((html) => {
    const box = document.body.appendChild(document.createElement("div"));
    box.innerHTML = html;
    return box.firstChild.puzzle;
  }, element);
  assert.deepEqual(embedded, puzzle);
});

test("judges are searched for, and the paste dialog keeps its text meanwhile", async (t) => {
  const { page, maze } = await open(t);
  await maze.command("Paste");
  await maze.element.getByLabel("Maze as text").fill("..\n..");
  await maze.press("Read as: any format");
  await maze.keys("Escape");
  await maze.press("Read as: any format");
  await page.keyboard.type("grazing KOMAL");
  await maze.shows(".judges [role=status]", "1 found.");
  await maze.keys("Enter");
  await maze.shows(".judge-menu", /KöMaL/);
  assert.equal(await maze.element.getByLabel("Maze as text").inputValue(), "..\n..");
});
