// The site loads in two steps: its first screen with a small solver, and then the rest.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { count, encodeLink, init } from "../../dist/mazeways.js";
import { GARDEN } from "../../www/core/opening.js";
import { host } from "./host.js";
import { Maze, useSite } from "./site.js";

await init();
const open = useSite();

/** Opens the site, and holds back each request for the rest until the test takes it with `next()`. */
async function openHolding(t, url = open.url, options = {}) {
  const { page, maze } = await open(t, { url: await host(t, ""), ...options });
  const [requests, paths] = [[], []];
  let wake = () => {};
  await page.route("**/site/rest-*", (route) => wake(requests.push(route)));
  page.on("requestfinished", (request) => {
    if (request.url().startsWith(open.url)) paths.push(new URL(request.url()).pathname);
  });
  async function next() {
    if (requests.length === 0) await new Promise((resolve) => (wake = resolve));
    return requests.shift();
  }
  await page.goto(url);
  return { page, maze, next, paths };
}

test("the first screen counts, lists and draws after at most 300 KB", async (t) => {
  const { page, maze, paths } = await openHolding(t);
  await maze.counts(count(GARDEN));
  await maze.shows(".narration", /^Path 7 /);
  const fileAt = (path) =>
    new URL(`../../dist${path.replace(/\/$/, "/index.html")}`, import.meta.url);
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(fileAt(path))).length, 0);
  assert.equal(paths.length, 2);
  assert.ok(bytes <= 300_000, `${bytes} bytes`);

  // An edit is counted and kept before the rest has come.
  await maze.setPuzzle({ size: [4, 4] });
  await maze.drag([1, 1]);
  await maze.counts(count({ size: [4, 4], walls: [[1, 1]] }));
  await page.reload();
  await maze.counts(count({ size: [4, 4], walls: [[1, 1]] }));
});

test("the small solver counts a shared maze under any rule, in an iframe too", async (t) => {
  const frame = await host(t, `<iframe width="800" height="700" src="${open.url}"></iframe>`);
  const { page } = await openHolding(t, frame, { also: frame });
  await new Maze(page.frameLocator("iframe").locator("maze-ways")).counts(count(GARDEN));

  const maze = new Maze(page.locator("maze-ways"));
  for (const [rules, extras] of [
    [{ size: [8, 8] }],
    [{ size: [30, 30], moves: "right-down" }, { view: { name: "heat" } }],
    [{ size: [3, 3], moves: "right-down" }, { judge: "cses-1638" }],
    [{ moves: "knight", paths: "shortest" }],
    [{ shape: "loop" }],
    [{ paths: "cover", checkpoints: [[2, 2]] }],
    [{ within: [10, 14], arrows: [[1, 1, "R"]] }],
    [{ walls: [[4, 4]] }],
  ]) {
    const puzzle = { size: [5, 5], ...rules };
    await page.goto(`${open.url}#${encodeLink(puzzle, extras)}`);
    await maze.counts(count(puzzle));
  }
});

test("a count that is too much for the small solver is made by the full one", async (t) => {
  const { maze, next } = await openHolding(t);
  await maze.setPuzzle({ size: [15, 15] });
  await maze.element.locator(".count[data-status=slow]").waitFor();
  await (await next()).continue();
  await maze.counts(count({ size: [15, 15] }));
});

test("a command or a paste waits for the rest, unless its dialog is closed", async (t) => {
  const { maze, next } = await openHolding(t);
  await maze.pressCommand("Library");
  await maze.shows("dialog .loading", /Loading…/);
  await maze.press("Close");
  await maze.paste("S..\n...\n..G");
  await maze.shows("dialog .loading", /Loading…/);
  await (await next()).continue();
  await maze.counts(12);
  await maze.dialog.waitFor({ state: "hidden" });
});

test("text that is pasted after pressing Paste waits in that dialog's box", async (t) => {
  const { maze, next } = await openHolding(t);
  await maze.pressCommand("Paste");
  await maze.shows("dialog .loading", /Loading…/);
  await maze.paste("S..\n...\n..G");
  await (await next()).continue();
  assert.equal(await maze.dialog.getByLabel("Maze as text").inputValue(), "S..\n...\n..G");
  assert.deepEqual(await maze.grid(), GARDEN.grid);
});

test("the notice of a failed load can be dismissed, and returns when the rest is needed", async (t) => {
  const { maze, next } = await openHolding(t);
  await (await next()).abort();
  await maze.press("Dismiss");
  await maze.element.locator(".loading").waitFor({ state: "detached" });
  await maze.press("Heat map");
  await maze.press("Try again");
  await (await next()).continue();
  await maze.shows(".share", /^Point at a cell/);
});

test("a failed or slow load says so, and can be tried again", async (t) => {
  const link = encodeLink({ size: [3, 3] }, { challenge: { kind: "guess" } });
  const { page, maze, next } = await openHolding(t, `${open.url}#${link}`);
  await maze.shows(".loading", /Loading…/);
  await (await next()).abort();
  await maze.shows(".loading", /could not be loaded/);
  assert.equal(await maze.element.locator(".count, .driver").count(), 0);

  await page.clock.install();
  await maze.press("Try again");
  await next();
  await page.clock.fastForward(10_000);
  await maze.shows(".loading", /taking long/);
  await maze.press("Try again");
  await (await next()).continue();
  await maze.shows(".standing", /^How many/);
  assert.equal(await maze.element.locator(".loading").count(), 0);
});

test("without site/, the page falls back on maze-ways.js", async (t) => {
  const { page, maze } = await open(t, { url: await host(t, "") });
  await page.route("**/site/*", (route) => route.fulfill({ status: 404 }));
  await page.goto(open.url);
  await maze.counts(count(GARDEN));
  assert.ok(await page.getByText("could not start").isHidden());
});
