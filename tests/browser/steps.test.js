import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink } from "../../dist/mazeways.js";
import { becomes } from "./sight.js";
import { PHONE, useSite } from "./site.js";

const open = useSite();

const told = (maze, text) => maze.shows(".narration", text);
const lit = (maze, text) => maze.shows(".code [aria-current]", text);
const position = (maze, text) => maze.shows(".scrubber span", text);
const viewIn = (page) => (page.url().includes("#") ? decodeLink(page.url()).view : undefined);

async function openSteps(t, puzzle, options) {
  const opened = await open(t, { puzzle, ...options });
  await opened.maze.press("Steps");
  return opened;
}

const grid = ["S..", ".#.", "...", "..G"];
for (const [name, rules, count, ending] of [
  ["Table", { moves: "right-down" }, 4, /on the goal: 4 paths/],
  ["Breadth-first", { paths: "shortest" }, 4, /a shortest path, of 5 moves/],
  ["Dijkstra", { paths: "shortest", length: "cost" }, 4, /cost 6, and is a cheapest one/],
  ["Cost table", { paths: "shortest", length: "cost", moves: "right-down" }, 4, /has cost 6/],
  ["Backtracking", {}, 7, /tried: 7 paths/],
]) {
  test(`${name} goes forward and back the same way, and hides the count until the end`, async (t) => {
    const { maze } = await openSteps(t, { grid, ...rules });
    await maze.shows("[aria-label=Algorithm] [aria-pressed=true]", name);
    await position(maze, /^Step 0 of \d+$/);
    const sentence = maze.element.locator(".narration").filter({ hasText: /\S/ });
    const sentences = [await sentence.textContent()];
    for (let step = 1; step <= 6; step++) {
      await maze.press("Step forward");
      await sentence.filter({ hasNotText: sentences.at(-1) }).waitFor();
      sentences.push(await sentence.textContent());
    }
    for (const earlier of sentences.slice(0, -1).reverse()) {
      await maze.press("Step back");
      await sentence.filter({ hasText: earlier }).waitFor();
    }
    await maze.shows(".figure", /^\?$/);
    await maze.keys("End");
    await told(maze, ending);
    await lit(maze, /answer =/);
    await maze.counts(count);
  });

  test(`${name} ends on no path where there is none`, async (t) => {
    const { maze } = await openSteps(t, { grid: ["S.#.", "..#G"], ...rules });
    await position(maze, /^Step 0 of \d+$/);
    await maze.keys("End");
    await told(maze, /0 paths|no path/);
  });
}

test("the player plays to the end, pauses and scrubs, by buttons and by keys", async (t) => {
  const { maze } = await openSteps(t, { size: [3, 3], moves: "right-down" });
  await position(maze, "Step 0 of 10");
  await maze.pick("Speed", "30 steps a second");
  await maze.press("Play");
  await told(maze, /6 paths/);
  await maze.shows(".play span", "Play");
  await maze.element.getByRole("slider").fill("6");
  await told(maze, /column 3, 1 \+ 2 = 3 ways/);
  await maze.keys(",", "[");
  await position(maze, "Step 5 of 10");
  await maze.shows(".steps .menu span", "10 steps a second");

  await maze.setPuzzle({ size: [8, 8] });
  await maze.press("Steps");
  await maze.keys("p");
  await position(maze, /^Step [1-9]\d* of over a million/);
  await maze.keys("p");
  await maze.shows(".play span", "Play");
  await maze.keys("<");
  await position(maze, "Step 0 of over a million");
});

test("the table shows what a cell sums, in either direction, and follows edits", async (t) => {
  const { maze } = await openSteps(t, { size: [3, 4], moves: "right-down" });
  await position(maze, "Step 0 of 13");
  await maze.keys("End");
  await maze.hover([1, 2]);
  await maze.shows(".hint", /column 3: 1 \+ 2 = 3 ways/);
  await maze.press("To the goal");
  await maze.hover([1, 0]);
  await maze.shows(".hint", /column 1: 1 \+ 3 = 4 ways/);
  await maze.drag([1, 1]);
  await told(maze, /on the start: 4 paths/);
  await maze.drag([1, 1]);
  await told(maze, /on the start: 10 paths/);

  await maze.stage.focus();
  await maze.keys("ArrowUp");
  await maze.shows(".board [aria-live]", /^Row 1, column 2: open, 3 \+ 3 = 6 ways$/);
});

test("in the million trap, a tap selects a cell far above the answer", async (t) => {
  const { page, maze } = await open(t, PHONE);
  await maze.openExample("The million trap");
  await told(maze, /14 paths/);
  await page.touchscreen.tap(...(await maze.pointAt([0, 2])));
  // The cell is 12 up and 11 left of the start, in an open room: 23 choose 11.
  await maze.shows(".hint", /= 1,352,078 ways/);
});

test("backtracking takes another order, and fewer steps when pruned", async (t) => {
  const { maze } = await openSteps(t, { size: [3, 3] });
  await maze.shows(".totals tr:last-child", /\d+\s*does not apply\s*$/);
  const [plain, pruned] = await maze.element.locator(".totals td:not(:empty)").allTextContents();
  assert.ok(Number(pruned) < Number(plain));
  await position(maze, `Step 0 of ${plain}`);
  await maze.press("Try R first");
  await maze.element.getByRole("slider").fill("3");
  await told(maze, /Mark row 1, column 2/);
  await maze.shows(".steps pre", /^1 1 0\s0 0 0\s0 0 0$/);
  await maze.shows(".workings dd", /^\(1,2\) \(1,1\)$/);
  await maze.element.getByLabel("Pruning").check();
  await position(maze, `Step 0 of ${pruned}`);
  await maze.keys(">");
  await told(maze, /12 paths/);
});

test("an algorithm that does not apply says why, and one click makes it apply", async (t) => {
  const { maze } = await openSteps(t, { size: [3, 3], paths: "cover" });
  for (const [name, why, remedy, ending] of [
    ["Table", /cover the board/, "Count all paths that move only right and down", /6 paths/],
    ["Breadth-first", /cover the board/, "Count the paths of fewest moves", /path, of 4 moves/],
    ["Backtracking", /not just the shortest/, "Count all paths", /12 paths/],
  ]) {
    if (name === "Breadth-first") await maze.press("Undo");
    await maze.press(name);
    await maze.shows(".narration", why);
    await maze.press(remedy);
    await position(maze, /^Step 0 of \d+$/);
    await told(maze, /./);
    await maze.keys("End");
    await told(maze, ending);
  }
});

test("a refusal offers the algorithm that suits the rules", async (t) => {
  const costs = {
    size: [2, 3],
    numbers: [
      [1, 5, 1],
      [1, 1, 1],
    ],
    paths: "shortest",
    length: "cost",
  };
  const { maze } = await open(t);
  for (const [rules, refused, remedy, chosen] of [
    [{}, "Breadth-first", "Use Dijkstra", "Dijkstra"],
    [{}, "Cost table", "Use Dijkstra", "Dijkstra"],
    [{}, "Cost table", "Move only right and down", "Cost table"],
    [{}, "Backtracking", "Use Dijkstra", "Dijkstra"],
    [{ moves: "right-down" }, "Table", "Use the cost table", "Cost table"],
    [{ paths: "longest" }, "A*", "Look for the cheapest path", "A\\*"],
    [{ paths: "all", visits: [[0, 1]] }, "Greedy", "Use backtracking", "Backtracking"],
  ]) {
    await maze.setPuzzle({ ...costs, ...rules });
    await maze.press("Steps");
    await maze.press(refused);
    await maze.press(remedy);
    await maze.shows("[data-status=shown] [aria-label=Algorithm] [aria-pressed=true]", chosen);
  }
});

test("breadth-first search counts ways only when asked, and its link says which", async (t) => {
  const { page, maze } = await openSteps(t, { size: [3, 3], paths: "shortest" });
  await position(maze, "Step 0 of 22");
  await becomes(() => viewIn(page)?.ways, false);
  await maze.keys("End");
  await maze.element.getByLabel("Count ways").check();
  await told(maze, /6 shortest paths/);
  await maze.hover([1, 1]);
  await maze.shows(".hint", /distance 2, 2 shortest ways$/);
});

test("A* shows its frontier in order and each cell's numbers, and warns of a bad weight", async (t) => {
  const puzzle = {
    grid: ["S.G", "..."],
    numbers: [
      [1, 4, 1],
      [1, 1, 1],
    ],
    length: "cost",
  };
  const { page, maze } = await openSteps(t, puzzle);
  await maze.press("A*");
  await maze.shows(".upshot", /^Manhattan never overestimates/);
  await maze.element.getByRole("slider").fill("3");
  await maze.shows(".cells", /^\(2,1\)5 \(1,2\)6$/);
  await maze.stage.focus();
  await maze.keys("ArrowRight");
  await maze.shows(".board [aria-live]", /cost 4, g = 5, h = 1, f = 6, number 2 in the frontier$/);
  await maze.keys(">");
  await told(maze, /cost 5, and is a cheapest one/);

  await maze.pick("Weight", "3");
  await maze.shows(".upshot", /^3 × Manhattan can overestimate/);
  await told(maze, /cost 6, but the cheapest has cost 5/);
  await maze.pick("Heuristic", "Zero");
  await told(maze, /is a cheapest one/);
  await becomes(() => viewIn(page)?.heuristic, "zero");
  await page.reload();
  await maze.shows(".upshot", /^3 × Zero never/);
});

test("the recursion tree shows every call, and a memo cuts it short where that is sound", async (t) => {
  const { maze } = await openSteps(t, { size: [3, 3], moves: "right-down" });
  const nodes = (look = "") => maze.element.locator(`.tree g${look}`).count();
  await maze.press("Backtracking");
  await maze.press("Tree");
  await maze.shows(".upshot", /takes 40 steps, and without one 71/);
  await maze.keys("End");
  // A call for each way to each cell: the sum of the table of ways.
  await becomes(nodes, 19);
  await maze.shows(".tree g:first-of-type", /\(1,1\)6/);
  await maze.element.getByLabel("Memo").check();
  await position(maze, "Step 0 of 40");
  await maze.keys(">");
  // One for the start and one for each move, of which all but one to each cell are recalled.
  await becomes(async () => [await nodes(), await nodes(".recalled")], [13, 4]);

  await maze.pick("Moves", "in four directions");
  await told(maze, /memo is unsound/);
  await maze.press("Do without the memo");
  await told(maze, /No cell is marked/);
});

test("the steps keep to one worker of the pool, even through a long pause", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [3, 3], paths: "shortest" } });
  await maze.counts(6);
  await maze.shows(".count .note", /4 moves/);
  await maze.showsMoves("DDRR");
  await page.clock.install();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.steppers = new Set();
    Worker.prototype.postMessage = function (message) {
      if (message.kind === "step") window.steppers.add(this);
      postMessage.call(this, message);
    };
  });
  await maze.press("Steps");
  await told(maze, /queue begins/);
  await page.clock.runFor(60_000);
  await maze.press("Step forward");
  await told(maze, /^Take/);
  assert.equal(await page.evaluate(() => window.steppers.size), 1);
});

test("a walk has a small board for each layer, and the main board stays put when they change", async (t) => {
  const { page, maze } = await openSteps(t, {
    grid: ["...#.", "#S..G"],
    keys: [[0, 0, "a"]],
    doors: [[1, 3, "a"]],
    shape: "walk",
    paths: "shortest",
  });
  const labels = () => maze.element.locator(".layers .label").allTextContents();
  await becomes(labels, ["no keys", "key a"]);
  await maze.element.locator(".small-board canvas").nth(1).waitFor();
  await maze.keys("End");
  await told(maze, /a shortest walk, of 7 moves/);
  await maze.press("Layer: key a");
  await maze.hover([1, 1]);
  await maze.shows(".hint", /key a, distance 4/);

  const stage = maze.element.locator(".stage");
  const before = await stage.boundingBox();
  await maze.drag([0, 1]);
  await becomes(labels, ["no keys"]);
  assert.deepEqual(await stage.boundingBox(), before);

  await maze.press("Undo");
  await maze.press("Mark cells");
  await told(maze, /gives up, which is wrong/);
  await becomes(() => viewIn(page)?.marks, "cells");
});
