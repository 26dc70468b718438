import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useSite } from "./site.js";

const open = useSite({ painted: true });
const puzzle = { size: [41, 41], moves: "right-down" };

/** Clicks where a cell would be without zoom, and returns the cell that was really there. */
async function cellAt(maze, cell) {
  await maze.drag(cell);
  const grid = await maze.grid();
  await maze.keys("Control+z");
  const row = grid.findIndex((line) => line.includes("#"));
  return [row, grid[row].indexOf("#")];
}

test("buttons and keys zoom, and a click still lands on the cell under it", async (t) => {
  const { maze } = await open(t, { puzzle });
  await maze.press("Zoom in");
  await maze.press("Zoom in");
  assert.deepEqual(await cellAt(maze, [10, 38]), [16, 27]);
  await maze.press("Show the whole board");
  assert.deepEqual(await cellAt(maze, [10, 38]), [10, 38]);

  // The view follows the cursor.
  await maze.keys("+", "+", "+", "PageDown", "Home");
  const [row, column] = await cellAt(maze, [20, 20]);
  assert.ok(row > 33 && column < 7);
  await maze.keys("-", "-", "-");
  assert.deepEqual(await cellAt(maze, [10, 38]), [10, 38]);
});

test("the wheel scrolls the page, zooms with Ctrl, and then pans", async (t) => {
  const { page, maze } = await open(t, { puzzle });
  await page.addStyleTag({ content: "body { padding-bottom: 200vh }" });
  await maze.hover([10, 10]);
  await maze.wheelAway(() => page.evaluate(() => 40 - scrollY));
  await maze.hover([10, 10]);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -240);
  await page.keyboard.up("Control");
  await maze.element.locator(".zoomed").waitFor();
  assert.deepEqual(await cellAt(maze, [10, 10]), [10, 10]);
  assert.deepEqual(await cellAt(maze, [30, 30]), [15, 15]);

  await maze.pick("Drawing tool", "Move");
  await maze.drag([30, 30], [10, 10]);
  await maze.pick("Drawing tool", "Walls");
  assert.deepEqual(await cellAt(maze, [10, 10]), [15, 15]);

  await page.mouse.wheel(0, 300);
  const [row] = await cellAt(maze, [10, 10]);
  assert.ok(row > 18);
  assert.equal(await page.evaluate(() => scrollY), 40);
});

test("a pinch zooms and never paints, even if the first finger has begun a stroke", async (t) => {
  const { page, maze } = await open(t, { puzzle, ...PHONE });
  const before = await maze.grid();
  const touch = await maze.fingers();
  await touch("touchStart", [20, 20]);
  await touch("touchMove", [20, 15]);
  await page.waitForFunction(() => document.querySelector("maze-ways").puzzle.grid[20][15] === "#");
  await touch("touchStart", [20, 15], [20, 25]);
  await touch("touchMove", [20, 5], [20, 35]);
  await touch("touchEnd", [20, 35]);
  await touch("touchMove", [30, 5]);
  await touch("touchEnd");
  await maze.element.locator(".zoomed").waitFor();
  assert.deepEqual(await maze.grid(), before);
  assert.equal(await maze.button("Redo").getAttribute("aria-disabled"), "true");
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test("a stroke on a big board redraws only its own rows, and leaves what a full redraw would", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [1000, 1000], moves: "right-down" } });
  await maze.paints([500, 500], "surface");
  await maze.shows(".count[data-status=answered] .digits", /\d/);
  await page.evaluate(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    window.heights = [];
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
      window.heights.push(image.height);
      putImageData.call(this, image, ...place);
    };
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      window.asked.push(message.kind);
      postMessage.call(this, message);
    };
  });
  await maze.hover([500, 300]);
  await page.mouse.down();
  await maze.hover([503, 700]);
  // The solver waits for the stroke to end.
  await maze.element.locator(".count[data-status=asked]").waitFor();
  assert.ok(!(await page.evaluate(() => window.asked)).includes("count"));
  await page.mouse.up();
  await maze.shows(".count[data-status=answered] .digits", /\d/);
  await page.waitForFunction(() => window.heights.length > 0);
  assert.ok(Math.max(...(await page.evaluate(() => window.heights))) < 10);

  const walls = () =>
    maze.stage.evaluate(async (stage) => {
      await new Promise(requestAnimationFrame);
      return stage.querySelectorAll("canvas")[3].toDataURL();
    });
  const patched = await walls();
  await maze.press("Zoom in");
  assert.notEqual(await walls(), patched);
  await maze.press("Zoom out");
  assert.equal(await walls(), patched);
});

test("a board too large to store is squeezed, answered and edited", async (t) => {
  const side = 1_000_000_000;
  const walls = [[0, 1]];
  const { maze } = await open(t, { puzzle: { size: [side, side], walls } });
  await maze.shows(".count .note", /The shortest way takes 1,999,999,998 moves/);
  await maze.shows(".figure", "Too large");
  maze.slots = [5, 6];
  await maze.paints([0, 1], "wall");
  await maze.hover([3, 4]);
  await maze.shows(".hint", "Row 999,999,999, column 999,999,999");
  await maze.drag([3, 5], [3, 4], [4, 4]);
  await maze.shows(".count .note", /No goal can be reached/);
  const near = side - 2;
  assert.equal(
    (await maze.puzzle()).walls.join(" "),
    `0,1 ${near},${side - 1} ${near},${near} ${side - 1},${near}`,
  );
  await maze.type("rows", "2");
  await maze.type("columns", "3");
  assert.deepEqual(await maze.grid(), [".#.", "..."]);
});

test("long boards open, and one too large to store is counted modulo a prime", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [2, 100_000], moves: "right-down" } });
  await maze.counts(100_000);
  await maze.setPuzzle({ size: [10, 1_000_000], moves: "right-down" });
  let binomial = 1n;
  for (let down = 1n; down < 10n; down++) binomial = (binomial * (999_999n + down)) / down;
  await maze.counts(binomial % 1_000_000_007n);
});
