import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { encodeLink, shortestLength } from "../../dist/mazeways.js";
import { becomes, outOfSight } from "./sight.js";
import { Maze, PHONE, useSite } from "./site.js";

const open = useSite();

const ROOM = { grid: ["S....", ".....", "....G"], paths: "shortest", length: "cost" };

/** Opens the comparison, and returns a driver for each of its two boards. */
async function openComparison(t, puzzle, options) {
  const view = { name: "compare", step: Number.MAX_SAFE_INTEGER };
  const { page, maze } = await open(t, {
    url: `${open.url}#${encodeLink(puzzle, { view })}`,
    ...options,
  });
  await maze.shows(".narration", /Both found/);
  const boards = [0, 1].map((side) =>
    Object.assign(new Maze(maze.element), { stage: maze.stage.nth(side) }),
  );
  const scores = async () =>
    (await maze.element.locator(".score span").allTextContents()).map((it) => it.trim());
  return { page, maze, boards, scores };
}

test("both scores follow a stroke on either board before it ends, and no control moves", async (t) => {
  const { page, maze, boards, scores } = await openComparison(t, ROOM);
  const places = () =>
    maze.element
      .locator(":is(button, select, .stage)")
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  // Dijkstra explores the whole room, and A* only one path.
  assert.deepEqual(await scores(), ["15 explored", "cost 7", "7 explored", "cost 7"]);
  const before = await places();
  await boards[1].hover([0, 2]);
  await page.mouse.down();
  await boards[1].hover([2, 2]);
  await becomes(scores, ["6 explored", "no path", "6 explored", "no path"]);
  await page.mouse.up();
  assert.deepEqual(await places(), before);
  await boards[0].paints([1, 2], "wall");

  await maze.press("Undo");
  await maze.pick("Drawing tool", "Costs");
  await boards[0].drag([0, 3], [2, 3]);
  assert.equal(shortestLength(await maze.puzzle()), 11);
  await becomes(async () => (await scores()).filter((_, at) => at % 2), ["cost 11", "cost 11"]);
});

test("one scrubber moves both searches, which can be chosen and set apart", async (t) => {
  const { maze, scores } = await openComparison(t, ROOM);
  await maze.element.getByRole("slider").fill("9");
  await becomes(scores, ["9 explored", "searching", "7 explored", "cost 7"]);
  await maze.shows(".narration", /only A\* has a path/);
  const second = new Maze(maze.element.getByRole("group", { name: "Second search" }));
  await second.element.getByRole("combobox", { name: "Heuristic" }).selectOption("Zero");
  await maze.pick("First", "Greedy");
  await maze.element.getByRole("slider").focus();
  await maze.keys("End");
  await becomes(scores, ["7 explored", "cost 7", "15 explored", "cost 7"]);
  const names = await maze.element.locator(".score b").allTextContents();
  assert.deepEqual(names, ["Greedy, Manhattan", "A*, Zero"]);
});

test("each board takes keys, and announces its own search to a screen reader", async (t) => {
  const { maze, boards } = await openComparison(t, ROOM);
  assert.match(await boards[1].stage.getAttribute("aria-label"), /searched by A\*/);
  await boards[0].stage.focus();
  await maze.keys("End");
  await maze.shows(".board [aria-live]", /column 5: open, cost 1, g = 5, explored$/);
  await maze.keys("Tab", "End");
  await maze.shows(".board [aria-live]", /column 5: open, cost 1, not reached$/);
  await maze.keys("Space");
  await boards[0].paints([0, 4], "wall");
});

for (const size of [
  [7, 7],
  [4, 9],
]) {
  test(`a phone holds two boards of ${size.join(" x ")} with their scores and driver`, async (t) => {
    const puzzle = { size, moves: "eight", paths: "shortest", length: "distance" };
    const { page, maze, boards } = await openComparison(t, puzzle, PHONE);
    assert.deepEqual(
      await outOfSight(maze, ".stage", ".score > *", ".transport > *", ".narration"),
      [],
    );
    await page.touchscreen.tap(...(await boards[1].pointAt([1, 1])));
    await maze.shows(".hint", /g ≈ 1.41, h /);
  });
}

test("a saved picture has both boards and their scores", async (t) => {
  const { page, maze } = await openComparison(t, ROOM);
  const [file] = await Promise.all([page.waitForEvent("download"), maze.command("Save as SVG")]);
  const picture = await readFile(await file.path(), "utf8");
  assert.match(
    picture,
    />Dijkstra<.*>15 explored, cost 7<.*>A\*, Manhattan<.*>7 explored, cost 7</,
  );
  const starts = Array.from(picture.matchAll(/ x="([\d.]+)"[^>]*>S</g), ([, x]) => Math.round(x));
  assert.deepEqual([starts.length, starts[1] - starts[0]], [2, 800]);
});
