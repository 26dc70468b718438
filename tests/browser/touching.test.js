import assert from "node:assert/strict";
import { test } from "node:test";
import { challenges, enumerate, init } from "../../dist/mazeways.js";
import { becomes } from "./sight.js";
import { PHONE, useSite } from "./site.js";

await init();
const open = useSite();

/** Slides fingers from these points of the window, in ten moves. */
async function slide(page, points, [right, down]) {
  const session = await page.context().newCDPSession(page);
  for (let moves = 0; moves <= 10; moves++) {
    await session.send("Input.dispatchTouchEvent", {
      type: moves ? "touchMove" : "touchStart",
      touchPoints: points.map(([x, y], id) => ({
        id,
        x: x + (right * moves) / 10,
        y: y + (down * moves) / 10,
      })),
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const wallsOf = async (maze) => (await maze.grid()).join("").replaceAll(".", "").length;

test("two fingers scroll past the board, as the page says, and so does one with Move on", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [5, 5] }, ...PHONE });
  await maze.shows(".hint", /Two scroll/);
  await maze.counts(8512);
  await slide(page, [await maze.pointAt([3, 1]), await maze.pointAt([3, 3])], [0, -100]);
  await page.waitForFunction(() => scrollY > 50);
  await maze.press("Scroll and move without drawing");
  await page.evaluate(() => scrollTo(0, 0));
  await slide(page, [await maze.pointAt([3, 2])], [0, -100]);
  await page.waitForFunction(() => scrollY > 50);
  assert.equal(await wallsOf(maze), 0);
});

test("with Move on, a finger pans a zoomed board without painting", async (t) => {
  const puzzle = { size: [25, 25], moves: "right-down" };
  const { page, maze } = await open(t, { puzzle, ...PHONE });
  await maze.press("Heat map");
  await maze.press("Zoom in");
  await maze.press("Zoom in");
  await maze.press("Scroll and move without drawing");
  await maze.shows(".share", /\w/);
  const middle = await maze.pointAt([12, 12]);
  await page.touchscreen.tap(...middle);
  await maze.shows(".hint", /^Row 13, column 13:/);
  await slide(page, [middle], [-100, 0]);
  await page.touchscreen.tap(...middle);
  await maze.shows(".hint", /^Row 13, column 1[5-9]:/);
  assert.equal(await wallsOf(maze), 0);
});

test("a tap on the heat map reads the cell, and only a second builds on it", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [3, 3] }, ...PHONE });
  await maze.press("Heat map");
  await maze.shows(".share", /tap it/);
  await page.touchscreen.tap(...(await maze.pointAt([1, 1])));
  await maze.shows(".share", "This cell is on 10 of 12 paths.");
  await page.touchscreen.tap(...(await maze.pointAt([1, 1])));
  await becomes(() => wallsOf(maze), 1);
});

for (const title of ["Leapfrog", "On thin ice"]) {
  test(`${title} is solved in one drag, over the cells that its moves pass`, async (t) => {
    const { puzzle } = challenges().find((each) => each.title === title);
    const [{ cells }] = enumerate({ ...puzzle, paths: "shortest" }, { limit: 1 });
    const { page, maze } = await open(t);
    await maze.openPuzzle(title);
    await maze.hover(cells[0]);
    await page.mouse.down();
    for (const cell of cells) await page.mouse.move(...(await maze.pointAt(cell)), { steps: 8 });
    await page.mouse.up();
    await maze.shows(".standing", "Solved!");
  });
}
