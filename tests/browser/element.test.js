import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDLESS, stubEndlessCount } from "./endless.js";
import { Maze, serve, useSite } from "./site.js";

const open = useSite();
const puzzle = { grid: ["....", "....", "....", "...."] };

test("a bad or oversized puzzle throws, and the maze stays", async (t) => {
  const { maze } = await open(t, { puzzle });
  await assert.rejects(maze.setPuzzle({ ...puzzle, moves: "sideways" }), /sideways/);
  await assert.rejects(maze.setPuzzle({ size: [2, 2_000_000_000] }));
  await maze.counts(184);
});

test("the rules survive an edit", async (t) => {
  const fences = [[0, 0, "R"]];
  const rules = { moves: "eight", corners: "never", length: "distance", fences };
  const { maze } = await open(t, { puzzle: { ...puzzle, ...rules } });
  await maze.drag([2, 1]);
  await maze.press("Add a row");
  const { moves, corners, length, fences: kept } = await maze.puzzle();
  assert.deepEqual({ moves, corners, length, fences: kept }, rules);
});

test("two elements are independent, and a removed one ends its workers", async (t) => {
  const { page } = await open(t, { puzzle, initScript: stubEndlessCount });
  await page.evaluate(() => {
    const second = document.createElement("maze-ways");
    second.puzzle = { size: [3, 3] };
    document.body.append(second);
  });
  const [first, second] = (await page.locator("maze-ways").all()).map((each) => new Maze(each));
  await second.drag([1, 1]);
  await second.counts(2);
  await page.keyboard.press("Control+z");
  await second.counts(12);
  await first.counts(184);

  await second.setPuzzle(ENDLESS);
  await second.element.getByRole("progressbar").waitFor();
  await second.shows(".count .note", /shortest way takes 36 moves/);
  const ended = Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
  await page.evaluate(() => document.body.replaceChildren());
  assert.ok((await ended).length > 0);
});

test("the board follows the theme and the host's colours", async (t) => {
  const { page, maze } = await open(t, { puzzle: { grid: ["..#", "...", "..."] } });
  await maze.paints([0, 2], "wall");
  const figure = await page.locator(".figure").elementHandle();
  const lightInk = await figure.evaluate((figure) => getComputedStyle(figure).color);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction(
    ([figure, ink]) => getComputedStyle(figure).color !== ink,
    [figure, lightInk],
  );
  await maze.paints([0, 2], "wall");
  await page.addStyleTag({
    content: ":root { --mazeways-wall: var(--mazeways-goal); --mazeways-goal: teal }",
  });
  await maze.paints([0, 2], "goal");
});

test("the page works from a file", async (t) => {
  const url = new URL("../../dist/index.html", import.meta.url).href;
  const { maze } = await open(t, { puzzle, url });
  await maze.counts(184);
});

test("the server moves off a busy port", async (t) => {
  const first = await serve();
  t.after(first.stop);
  const second = await serve(new URL(first.url).port);
  t.after(second.stop);
  assert.notEqual(second.url, first.url);
  assert.match(await (await fetch(second.url)).text(), /<maze-ways/);
});
