// What the page says is true of what is set.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { count, encodeLink, heatmap, init } from "../../dist/mazeways.js";
import { ENDLESS, stubEndlessCount } from "./endless.js";
import { useSite } from "./site.js";

await init();
const open = useSite();
const textOf = (maze, selector) => maze.element.locator(selector).textContent();

test("Check takes a table of distances and a grouped number, and cuts a long answer short", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [3, 3], paths: "shortest" } });
  await maze.press("Check");
  await maze.press("A table");
  await maze.type("Your table, a row to a line", "0 1 2\n1 2 3\n2 3 4");
  await maze.press("Check my answer");
  await maze.shows(".verdict .right", /./);

  await maze.setPuzzle({ size: [5, 5] });
  await maze.press("Check");
  await maze.type("What your program printed", "8,512");
  await maze.shows(".verdict .right", /./);
  await maze.unfold("More rules");
  await maze.pick("Judge", "GeeksforGeeks: Rat in a Maze, every path");
  await maze.shows(".verdict .expected", /^Expected: DDDDRRRR /);
  assert.ok((await textOf(maze, ".verdict")).length < 1000);
});

test("the note about links is not shown after the user's own Stop, nor for their own reloaded maze", async (t) => {
  const { page, maze } = await open(t, {
    url: `${open.url}#${encodeLink(ENDLESS)}`,
    initScript: stubEndlessCount,
  });
  const stop = async () => {
    await maze.element.locator(".count").getByRole("button", { name: "Stop" }).click();
    await maze.shows(".figure", "Stopped");
  };
  await page.clock.install();
  await page.reload();
  await maze.element.locator(".count[data-status=slow]").waitFor();
  await page.clock.fastForward("01:00");
  await maze.shows(".note", /from a link/);
  await maze.press("Count again");
  await stop();
  assert.doesNotMatch(await textOf(maze, ".note"), /link/);

  await maze.drag([5, 5]);
  await page.reload();
  await maze.element.locator(".count[data-status=slow]").waitFor();
  await page.clock.fastForward("01:00");
  assert.equal(await textOf(maze, ".figure"), "Counting…");
});

test("a saved picture says which paths it is one of", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [2, 3], paths: "shortest" } });
  await maze.counts(3);
  await maze.showsMoves("DRR");
  const [file] = await Promise.all([page.waitForEvent("download"), maze.command("Save as SVG")]);
  assert.match(await readFile(await file.path(), "utf8"), /One of 3 shortest paths/);
});

test("Steps hides the count until its last step, and says that it takes no modulus", async (t) => {
  const link = encodeLink({ size: [4, 4], moves: "right-down" }, { mod: 7n });
  const { maze } = await open(t, { url: `${open.url}#${link}` });
  await maze.counts(6);
  await maze.press("Steps");
  await maze.shows(".steps[data-status=shown]", /not remainders modulo 7/);
  assert.doesNotMatch(await textOf(maze, ".answers"), /\d/);
  await maze.keys("End");
  await maze.counts(6);
});

test("“Shortest by distance” takes more moves than the way of fewest moves", async (t) => {
  const { maze } = await open(t);
  await maze.openExample("Shortest by distance");
  await maze.shows(".narration", /takes 8 moves/);
  await maze.unfold("More rules");
  await maze.pick("Length", "measured in moves");
  await maze.shows(".narration", /takes 7 moves/);
});

test("a random path is announced with its number", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [7, 7] } });
  await maze.counts(count({ size: [7, 7] }));
  await maze.press("Random path");
  await maze.shows(".narration[role=status]", /^Path \d+(,\d{3})+ takes/);
});

test("a Sculpt without its rules shows its target, and says too many or too few", async (t) => {
  const extras = { challenge: { kind: "sculpt", walls: 1, paths: 3n }, embed: { controls: [] } };
  const link = encodeLink({ size: [3, 3], moves: "right-down" }, extras);
  const { maze } = await open(t, { url: `${open.url}#${link}` });
  await maze.shows(".challenge", /exactly 3 paths.*3 too many/s);
  await maze.drag([1, 1]);
  await maze.shows(".standing", /1 too few/);
});

test("a locked board invites no edit", async (t) => {
  const link = encodeLink({ size: [3, 3] }, { embed: { editBoard: false } });
  const { maze } = await open(t, { url: `${open.url}#${link}` });
  await maze.drag([1, 1]);
  await maze.shows(".hint", "This board is fixed.");
  assert.notEqual(await maze.stage.evaluate((stage) => getComputedStyle(stage).cursor), "pointer");
  assert.equal(await maze.element.getByRole("button", { name: /Clear|Add a/ }).count(), 0);
});

test("an order of directions left from other moves does not block Steps", async (t) => {
  const view = { name: "backtracking", order: ["R", "D", "L", "U"] };
  const { maze } = await open(t, { url: `${open.url}#${encodeLink({ size: [2, 2] }, { view })}` });
  await maze.pick("Moves", "in eight directions");
  await maze.shows(".order", /D\s*DL\s*DR/);
});

test("an estimate that made no trial is not mentioned", async (t) => {
  const puzzle = { size: [2000, 2000], moves: "right-down" };
  const { page, maze } = await open(t);
  // Every count seems to take for ever, and each estimate is noted as it comes.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.kind === "estimate")
        this.addEventListener("message", ({ data }) => (window.estimate ??= data.value));
      if (request.kind !== "count") postMessage.call(this, request);
    };
  });
  await maze.setPuzzle(puzzle);
  await maze.element.locator(".count").getByRole("button", { name: "Stop" }).click();
  await page.waitForFunction(() => window.estimate);
  await maze.shows(".figure", "Stopped");
  assert.doesNotMatch(await textOf(maze, ".note"), /\b0 random/);
});

test("the heat map of an open 9 x 9 prints each cell's share, inside the grid's lines", async (t) => {
  const puzzle = { size: [9, 9] };
  const { page, maze } = await open(t, { puzzle });
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.printed = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (text.endsWith("%")) window.printed.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await maze.press("Heat map");
  await page.waitForFunction(() => window.printed.length > 0);
  const shares = heatmap(puzzle).flat().slice(1, -1);
  assert.deepEqual(
    (await page.evaluate(() => window.printed)).slice(0, shares.length),
    shares.map((paths) => `${Math.round((100 * Number(paths)) / Number(count(puzzle)))}%`),
  );
  await maze.paints([4, 4.495], "surface");
});

test("Steps refuses a board that grows far past its limit, and keeps nothing of the last", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [3, 3] } });
  await maze.press("Steps");
  await maze.shows(".steps[data-status=shown]", /Stack/);
  await maze.type("rows", "1,000,000,000");
  await maze.shows(".narration", /up to 10,000 cells/);
});

test("a board too large to count on has 0 paths if its goal is walled off", async (t) => {
  const walls = [
    [0, 1],
    [1, 0],
  ];
  const { maze } = await open(t, { puzzle: { size: [1e6, 1e6], walls } });
  await maze.shows(".figure", "0");
});
