import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useSite } from "./site.js";

const open = useSite();

const told = (maze, text) => maze.shows(".told", text);
const lit = (maze, text) => maze.shows(".code [aria-current]", text);
const position = (maze, text) => maze.shows(".scrubber span", text);

async function openSteps(t, puzzle, options) {
  const opened = await open(t, { puzzle, ...options });
  await opened.maze.press("Steps");
  return opened;
}

const grid = ["S..", ".#.", "...", "..G"];
for (const [name, rules, count, ending] of [
  ["Table", { moves: "right-down" }, 4, /on the goal: 4 paths/],
  ["Breadth-first", { paths: "shortest" }, 4, /4 shortest paths, of 5 moves/],
  ["Backtracking", {}, 7, /tried: 7 paths/],
]) {
  test(`${name} goes forward and back the same way, and hides the count until the end`, async (t) => {
    const { maze } = await openSteps(t, { grid, ...rules });
    await maze.shows("[aria-label=Algorithm] [aria-pressed=true]", name);
    await position(maze, /^Step 0 of \d+$/);
    const sentence = maze.element.locator(".told").filter({ hasText: /\S/ });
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
    await lit(maze, /^answer =/);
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
    ["Breadth-first", /cover the board/, "Count the paths of fewest moves", /6 shortest/],
    ["Backtracking", /not just the shortest/, "Count all paths", /12 paths/],
  ]) {
    if (name === "Breadth-first") await maze.press("Undo");
    await maze.press(name);
    await maze.shows(".told", why);
    await maze.press(remedy);
    await position(maze, /^Step 0 of \d+$/);
    await told(maze, /./);
    await maze.keys("End");
    await told(maze, ending);
  }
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
