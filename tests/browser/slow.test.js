// What the page does when a count takes long, or cannot be done at all.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, encodeLink, heatmap, init } from "../../dist/mazeways.js";
import { ENDLESS, stubEndlessCount, stubEndlessPaths } from "./endless.js";
import { useSite } from "./site.js";

await init();
const open = useSite();

test("a slow count shows progress and an estimate, and gives way to Stop and to an edit", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [4, 4] }, initScript: stubEndlessCount });
  await maze.counts(184);
  const statusAfterEdit = await maze.element.evaluate(async (element, puzzle) => {
    window.heard = [];
    document.addEventListener("mazeways-result", (event) => window.heard.push(event.detail.count));
    element.puzzle = puzzle;
    await Promise.resolve();
    return element.shadowRoot.querySelector(".count").dataset.status;
  }, ENDLESS);
  assert.equal(statusAfterEdit, "asked");
  await maze.element.locator(".count progress[value]").waitFor();
  await maze.shows(".count .progress span", / left$/);
  await maze.shows(".count .note", /The shortest way takes 36 moves/);
  await maze.press("Stop counting");
  await maze.shows(".figure", "Stopped");
  await maze.shows(".estimate", /stimate.*about \d\.\d\s×\s10/);
  await maze.press("Count again");
  await maze.element.getByRole("progressbar").waitFor();
  await maze.type("rows", "2");
  await maze.counts(2 ** 18);
  assert.equal(await maze.element.locator(".estimate").isVisible(), false);
  assert.deepEqual(await page.evaluate(() => window.heard), [2n ** 18n]);
});

test("a count that cannot fit says why, and the simple answers still come", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [22, 22] } });
  await maze.shows(".figure", "Too large");
  await maze.shows(".count .note", /memory/);
  await maze.shows(".estimate", /stimate/);
  await maze.shows(".count .note", /The shortest way takes 42 moves/);
  await maze.showsMoves("D{21}R{21}");
  await maze.press("Heat map");
  await maze.shows(".share", /There is no map/);
});

test("an estimate that a link's few seconds did not allow can be asked for", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [2, 2] } });
  // The first estimate never reaches its worker, so it runs out of time on any machine.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.kind === "estimate") Worker.prototype.postMessage = post;
      else post.call(this, request);
    };
  });
  await page.goto(`${open.url}#${encodeLink({ size: [22, 22] })}`);
  await maze.press("Estimate the count");
  await maze.shows(".estimate", /stimate.*about/);
});

test("Why this count? names the engine", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [9, 9], moves: "right-down" } });
  await maze.press("Why this count?");
  await maze.shows("dialog .engine", /^Dynamic programming\. \w+/);
  await maze.press("Close");
  await maze.pick("Moves", "in four directions");
  await maze.press("Why this count?");
  await maze.shows("dialog .engine", /^Row by row, in one table\. \w+/);
});

test("a worker that grew big is ended as soon as it answers, and a small one is kept", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [4, 4] } });
  await maze.counts(184);
  const endedAfter = (side) =>
    maze.element.evaluate(async (element, side) => {
      const { postMessage, terminate } = Worker.prototype;
      const ended = new Set();
      let counter;
      Worker.prototype.postMessage = function (message) {
        if (message.kind === "count") counter = this;
        postMessage.call(this, message);
      };
      Worker.prototype.terminate = function () {
        ended.add(this);
        terminate.call(this);
      };
      element.puzzle = { size: [side, side], moves: "right-down" };
      await new Promise((heard) => element.addEventListener("mazeways-result", heard));
      return ended.has(counter);
    }, side);
  assert.equal(await endedAfter(5), false);
  assert.equal(await endedAfter(1500), true);
});

/** Runs in the page, after the stub. It keeps the live workers that were asked to count in `counters`. */
function watchCounters() {
  const { postMessage, terminate } = Worker.prototype;
  Object.assign(window, { counters: new Set(), mostCounters: 0 });
  Worker.prototype.postMessage = function (message) {
    if (message.kind === "count") window.counters.add(this);
    window.mostCounters = Math.max(window.mostCounters, window.counters.size);
    postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    window.counters.delete(this);
    terminate.call(this);
  };
}

test("a long count is shared among workers, and Stop ends them all", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [4, 4] }, initScript: stubEndlessCount });
  if ((await page.evaluate(() => navigator.hardwareConcurrency)) < 2)
    return t.skip("This machine has only one core.");
  await maze.counts(184);
  await page.evaluate(watchCounters);
  await maze.setPuzzle(ENDLESS);
  await page.waitForFunction(() => window.counters.size > 1);
  await maze.press("Stop counting");
  await page.waitForFunction(() => window.counters.size === 0);

  const [count, workers] = await maze.element.evaluate(async (element) => {
    window.mostCounters = 0;
    element.puzzle = { size: [15, 15] };
    const event = await new Promise((heard) => element.addEventListener("mazeways-result", heard));
    return [event.detail.count, window.mostCounters];
  });
  // OEIS A007764.
  assert.equal(count, 227449714676812739631826459327989863387613323440n);
  assert.ok(workers > 1, "the real count is shared too");
});

test("a long heat map is shared among workers, and agrees with the package", async (t) => {
  const puzzle = { size: [14, 18], walls: [[6, 6]] };
  const { page, maze } = await open(t, { puzzle });
  if ((await page.evaluate(() => navigator.hardwareConcurrency)) < 2)
    return t.skip("This machine has only one core.");
  await page.evaluate(() => {
    const [{ postMessage }, workers] = [Worker.prototype, new Set()];
    Worker.prototype.postMessage = function (message) {
      if (message.question?.part && message.kind === "heat") workers.add(this);
      this.addEventListener("message", ({ data: { value } }) => {
        if (value?.counts) window.heard = [[value.counts, value.total], workers.size];
      });
      postMessage.call(this, message);
    };
  });
  await maze.press("Heat map");
  await maze.shows(".share", /^Point at a cell/);
  const [heat, workers] = await page.evaluate(() => window.heard);
  await init();
  assert.deepEqual([heat, workers], [[heatmap(puzzle), count(puzzle)], 2]);
});

test("a real worker reports its progress as the stub does", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [4, 4] } });
  // A heat map needs the full solver, whose workers replace those of the small one.
  await maze.press("Heat map");
  await maze.shows(".share", /^Point at a cell/);
  await maze.press("Paths");
  // A worker reports only when some time has passed, so each look at its clock takes a second.
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      let now = 0;
      performance.now = () => (now += 1000);
    });
  }
  const fractions = await maze.element.evaluate(async (element) => {
    const fractions = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.kind === "count")
        this.addEventListener("message", ({ data }) => {
          if (data.status === "progress") fractions.push(data.fraction);
        });
      postMessage.call(this, message);
    };
    element.puzzle = { size: [12, 12] };
    await new Promise((heard) => element.addEventListener("mazeways-result", heard));
    return fractions;
  });
  assert.ok(
    new Set(fractions.filter((fraction) => fraction > 0 && fraction < 1)).size > 1,
    String(fractions),
  );
});

test("a knight's tour shows without a number while the first in order is sought", async (t) => {
  const tour = {
    size: [30, 30],
    moves: "knight",
    paths: "cover",
    starts: [[29, 29]],
    goals: "any",
  };
  const { maze } = await open(t, { puzzle: tour, initScript: stubEndlessPaths });
  await maze.shows(".narration", /^Here is one path\. Still looking/);
  assert.equal(await maze.element.getByLabel("Path number").inputValue(), "");
  const moves = await maze.element.locator(".moves").textContent();
  assert.equal(moves.split(" ").length, 899);
});

test("trials that cannot be trusted give only a lower bound", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [70, 70] } });
  await maze.shows(".count .note", /Probably at least .* and perhaps far more/);
});
