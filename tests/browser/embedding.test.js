import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink, init } from "../../dist/mazeways.js";
import { BUDGETS } from "../../www/core/solver/pool.js";
import { ENDLESS, stubEndlessCount } from "./endless.js";
import { hears, host } from "./host.js";
import { Maze, useSite } from "./site.js";

await init();
const open = useSite();
const script = () => `<script src="${open.url}maze-ways.js"></script>`;
const framed = (page) => new Maze(page.frameLocator("iframe").locator("maze-ways"));

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`an iframe ${sandbox} fits its height, asks for the height that it needs, and reports a solution`, async (t) => {
    const challenge = { kind: "sculpt", walls: 1, paths: 2n };
    const link = encodeLink({ size: [3, 3] }, { title: "Two", challenge });
    const body = `<iframe ${sandbox} width="343" height="600" src="${open.url}#${link}"></iframe>`;
    const { page } = await open(t, { url: await host(t, body) });
    const maze = framed(page);
    await maze.shows(".standing", "12 now: 10 too many");
    const fits = () => document.documentElement.scrollHeight <= innerHeight;
    assert.ok(await maze.element.evaluate(fits));
    const { height } = await hears(page, "lti.frameResize");
    const needed = await maze.element.evaluate((element) => element.offsetHeight);
    assert.ok(Math.abs(height - needed) <= 1, `${height} for ${needed}`);
    await page.locator("iframe").evaluate((frame) => {
      window.heard.length = 0;
      Object.assign(frame, { width: 360, height: 380 });
    });
    assert.ok((await hears(page, "lti.frameResize")).height > 500, "a short frame asks for more");
    await page
      .locator("iframe")
      .evaluate((frame) => Object.assign(frame, { width: 700, height: 400 }));
    await page.frames()[1].waitForFunction(() => innerHeight === 400);
    assert.ok(await maze.element.evaluate(fits));
    await maze.drag([1, 1]);
    const subject = "mazeways.solved";
    assert.deepEqual(await hears(page, subject), { subject, kind: "sculpt", title: "Two", link });
    await maze.shows(".standing", "Solved!");
  });
}

test("the dialog's snippets carry the author's choices, as its preview does", async (t) => {
  const title = `"><img src=x onerror="throw 1"> {{ a }} &amp;`;
  const { maze } = await open(t, { puzzle: { size: [4, 4], moves: "right-down" } });
  await maze.press("Share");
  await maze.type("Title", title);
  await maze.unfold("Embed in a page");
  for (const name of ["Paths and views", "The board", "The rules"])
    await maze.element.getByRole("checkbox", { name, exact: true }).uncheck();
  const [frame, tag] = [
    await maze.output("the iframe snippet"),
    await maze.output("the script snippet"),
  ];
  assert.match(tag, /moves="right-down".*>\nS\.\.\.\n/);

  async function assertAsChosen(embed) {
    await embed.element.scrollIntoViewIfNeeded();
    await embed.counts(20);
    assert.equal(await embed.element.locator(".caption b").textContent(), title);
    assert.equal(await embed.element.getByRole("group", { name: "View" }).count(), 0);
    assert.equal(await embed.element.getByRole("combobox").count(), 0);
    await embed.stage.press("ArrowDown");
    await embed.stage.press("Space");
    assert.deepEqual(await embed.grid(), Array(4).fill("...."));
  }
  await assertAsChosen(new Maze(maze.element.locator("maze-ways")));
  await assertAsChosen((await open(t, { url: await host(t, tag) })).maze);
  await assertAsChosen(framed((await open(t, { url: await host(t, frame) })).page));

  await maze.setPuzzle({
    size: [2, 2],
    fences: [[0, 0, "R"]],
    numbers: [
      [2, 1],
      [1, 1],
    ],
  });
  await maze.press("Share");
  await maze.unfold("Embed in a page");
  const fenced = await open(t, { url: await host(t, await maze.output("the script snippet")) });
  await fenced.maze.counts(1);
});

test("ten elements share one module, leave the page alone, and idle off screen", async (t) => {
  const spy = `<script>
    window.compiled = 0;
    WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Real, bytes) => (compiled++, new Real(...bytes)) });
    WebAssembly.compile = new Proxy(WebAssembly.compile, { apply: (real, _, bytes) => (compiled++, real(...bytes)) });
    window.heights = new Set();
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.question?.puzzle) heights.add(message.question.puzzle.grid.length);
      postMessage.call(this, message);
    };
    addEventListener("keydown", ({ key }) => heard.push({ subject: "key", key }));
  </script>`;
  // Two rows of n cells have n ways right and down.
  const element = (n) =>
    `<maze-ways id="m${n}" moves="right-down">\n  S${".".repeat(n - 1)}\n  ${".".repeat(n - 1)}G\n</maze-ways>`;
  const widths = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  const slow = `<maze-ways id="slow">${`${".".repeat(ENDLESS.size[0])}\n`.repeat(ENDLESS.size[1])}</maze-ways>`;
  const style = "<style>p, button { display: none } body { text-transform: uppercase }</style>";
  const blank = '<div style="height: 200vh"></div>';
  const url = await host(t, spy + style + script() + widths.map(element).join("") + slow + blank);
  const { page, maze } = await open(t, { url: `${url}#chapter`, initScript: stubEndlessCount });
  await maze.counts(2);
  const last = new Maze(page.locator("#slow"));

  await maze.drag([0, 1]);
  await maze.counts(1);
  await maze.element.getByRole("textbox", { name: "rows" }).press("n");
  assert.deepEqual(await page.evaluate(() => [...window.heights]), [2]);
  for (const n of widths.slice(1)) {
    const each = new Maze(page.locator(`#m${n}`));
    await each.stage.scrollIntoViewIfNeeded();
    await each.counts(n);
  }
  await last.stage.scrollIntoViewIfNeeded();
  await last.element.getByRole("progressbar", { name: "Counting" }).waitFor();
  const helpers = await page.evaluate(() => navigator.hardwareConcurrency - 1);
  assert.ok(page.workers().length <= BUDGETS.computer.length + helpers);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  while (page.workers().length > 0)
    await Promise.race(page.workers().map((each) => each.waitForEvent("close")));
  await page.evaluate(() => scrollTo(0, 0));
  await maze.counts(1);

  const [compiled, heard] = await page.evaluate(() => [window.compiled, window.heard]);
  assert.equal(compiled, 1);
  assert.deepEqual(
    heard.filter(({ id }) => id === "m2").map(({ count }) => count),
    [2n, 1n],
  );
  assert.deepEqual(
    heard.filter(({ subject }) => subject === "key"),
    [],
  );
  assert.deepEqual([page.url(), await page.title()], [`${url}#chapter`, "A course"]);
});

test("typing in a field or a menu does not set off the host page's shortcuts", async (t) => {
  const body = `${script()}<maze-ways>S..\n...\n..G</maze-ways>`;
  const { page, maze } = await open(t, { url: await host(t, body) });
  await maze.counts(12);
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ["keydown", "keypress", "keyup"])
      document.addEventListener(type, ({ key }) => window.keys.push(`${type} ${key}`));
  });
  await maze.element.getByRole("combobox").first().press("z");
  await maze.command("Share");
  await maze.dialog.getByLabel("Title", { exact: true }).pressSequentially("fs/");
  await maze.press("Close");
  await maze.stage.press("q");
  const heard = await page.evaluate(() => window.keys);
  assert.deepEqual(heard, ["keydown q", "keypress q", "keyup q"]);
});

test("bad markup names its cause, and mending it opens the maze", async (t) => {
  const body = `${script()}<maze-ways moves="sideways">S..\n...\n..G</maze-ways>`;
  const { maze } = await open(t, { url: await host(t, body) });
  const set = (name, value) =>
    maze.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await maze.shows(".notice", /sideways/);
  await set("moves", "[[1, 0], [0, 1]]");
  await maze.counts(6);
  await set("controls", "count vews");
  await maze.shows(".notice", /vews/);
  await set("controls", "count");
  await set("edit-board", "never");
  await maze.shows(".notice", /edit-board="never" must be true or false/i);
});

test("under a strict CSP it names the directive to add, and works once that is done", async (t) => {
  const under = async (additions) => {
    const policy = `default-src 'none'; script-src 'self' ${open.url} ${additions}`;
    const body = `${script()}<maze-ways>S..\n...\n..G</maze-ways>`;
    const url = await host(t, body, { "content-security-policy": policy });
    return (await open(t, { url })).maze;
  };
  await (await under("")).shows(".notice", /'wasm-unsafe-eval' to script-src/);
  await (await under("'wasm-unsafe-eval'")).shows(".notice", /worker-src blob:/);
  const maze = await under("'wasm-unsafe-eval'; worker-src blob:");
  await maze.counts(12);
  await maze.drag([1, 1]);
  await maze.paints([1, 1], "wall");
});
