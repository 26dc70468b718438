// The playground on other people's pages, and in browsers that lack something.
import assert from "node:assert/strict";
import { test } from "node:test";
import { challenges, encodeLink, init } from "../../dist/mazeways.js";
import { host } from "./host.js";
import { outOfSight } from "./sight.js";
import { Maze, PHONE, useSite } from "./site.js";

await init();
const open = useSite();

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';
const script = () => `<script src="${open.url}maze-ways.js"></script>`;
const element = (attributes = "") => `<maze-ways ${attributes}>S..\n...\n..G</maze-ways>`;
const framed = (page) => new Maze(page.frameLocator("iframe").locator("maze-ways"));
const visit = async (t, body, options) =>
  open(t, { url: await host(t, VIEWPORT + body), ...options });

async function assertWorks(maze) {
  await maze.counts(12);
  await maze.drag([0, 1]);
  await maze.paints([0, 1], "wall");
  await maze.counts(4);
}

const BOXES = {
  "a flex row": `<div style="display: flex">${element()}</div>`,
  "a flex row beside text": `<div style="display: flex"><p>Try it:</p>${element()}</div>`,
  "a centred column": `<div style="display: flex; flex-direction: column; align-items: center">${element()}</div>`,
  "a table cell": `<table><tr><td>${element()}</td></tr></table>`,
};

for (const [name, box] of Object.entries(BOXES)) {
  test(`in ${name} it takes the width that there is, and no more`, async (t) => {
    const { page, maze } = await visit(t, script() + box);
    await assertWorks(maze);
    for (const width of [1280, 375]) {
      await page.setViewportSize({ width, height: 800 });
      const { width: taken } = await maze.element.boundingBox();
      assert.ok(taken > 0.75 * width, `${taken} of ${width}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}

test("a tiny root font and a right-to-left page move nothing in it", async (t) => {
  const places = [];
  for (const style of ["", "<style>html { font-size: 10px }</style>", '<body dir="rtl">']) {
    const { maze } = await visit(t, style + script() + element());
    await assertWorks(maze);
    const boxes = (all) => all.map((each) => each.getBoundingClientRect().toJSON());
    places.push(await maze.element.locator(".screen button, .stage, .ends b").evaluateAll(boxes));
  }
  assert.deepEqual(places, Array(3).fill(places[0]));
});

test("on a dark page that does not declare itself so, its text can be read", async (t) => {
  for (const colours of ["background: #111; color: #eee", "background: #111"]) {
    const { maze } = await visit(t, `<body style="${colours}">${script()}${element()}`);
    await maze.counts(12);
    const [ink, paper] = await maze.element.locator(".figure").evaluate((figure) => {
      let behind = figure;
      while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)")
        behind = behind.parentElement ?? document.body;
      const green = (colour) => Number(colour.match(/\d+/g)[1]);
      return [getComputedStyle(figure).color, getComputedStyle(behind).backgroundColor].map(green);
    });
    assert.ok(Math.abs(ink - paper) > 150, `${colours}: ${ink} on ${paper}`);
    if (colours.includes("color:")) assert.ok(ink > paper);
  }
});

test("a player's progress survives a reload, in an element and in an iframe", async (t) => {
  const link = encodeLink({ size: [4, 4] }, { challenge: { kind: "trace" } });
  const body = `${script()}${element('challenge="trace"')}
    <iframe width="700" height="600" src="${open.url}#${link}"></iframe>`;
  const { page, maze } = await visit(t, body, { viewport: { width: 800, height: 1600 } });
  await maze.drag([0, 1], [0, 2]);
  await framed(page).drag([1, 0], [3, 0]);
  await framed(page).shows(".standing", "3 moves");
  await page.reload();
  await maze.shows(".standing", "2 moves");
  await framed(page).shows(".standing", "3 moves");
});

test("on a phone, the 600 px iframe holds all of every Guess", async (t) => {
  for (const { puzzle, ...extras } of challenges()) {
    if (extras.challenge.kind !== "guess") continue;
    const src = `${open.url}#${encodeLink(puzzle, extras)}`;
    const body = `<iframe width="100%" height="600" style="border: 0" src="${src}"></iframe>`;
    const maze = framed((await visit(t, body, PHONE)).page);
    await maze.shows(".standing", /^How many/);
    assert.deepEqual(await outOfSight(maze, ".stage", ".caption", ".actions > *"), []);
  }
});

test("a 500 by 400 iframe holds the board and the card of each kind of challenge", async (t) => {
  for (const { puzzle, ...extras } of challenges().slice(0, 3)) {
    const src = `${open.url}#${encodeLink(puzzle, extras)}`;
    const body = `<iframe width="500" height="400" style="border: 0" src="${src}"></iframe>`;
    const maze = framed((await visit(t, body)).page);
    await maze.shows(".standing", /^How many|^Draw|now/);
    assert.deepEqual(await outOfSight(maze, ".stage", ".challenge", ".actions > *"), []);
  }
});

test("a browser that is too old gets a plain notice", async (t) => {
  const notice = /Safari 16\.4, Firefox 115, Chrome 109/;
  const older = "<script>delete Document.prototype.adoptedStyleSheets</script>";
  const embedded = await visit(t, older + script() + element());
  assert.match(await embedded.maze.element.evaluate((it) => it.shadowRoot.textContent), notice);
  assert.ok(await embedded.maze.element.isVisible());

  const { page } = await open(t);
  const shown = page.getByText(notice).filter({ visible: true });
  assert.equal(await shown.count(), 0);
  // A browser that cannot even parse the script behaves as if the script were empty.
  await page.route("**/site-*.js", (route) =>
    route.fulfill({ body: "", contentType: "text/javascript" }),
  );
  await page.reload();
  await shown.waitFor();
});

test("the board shows before the script has come, and before the solver is ready", async (t) => {
  const { page, maze } = await open(t);
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    const held = new Promise((release) => Object.assign(window, { release }));
    WebAssembly.compile = (bytes) => held.then(() => compile(bytes));
  });
  const asked = new Promise((hold) => page.route("**/site-*.js", hold));
  await page.reload({ waitUntil: "commit" });
  await page.locator(".first-board g").first().waitFor();
  await (await asked).continue();

  const hasWalls = (stage) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.fillStyle = getComputedStyle(stage).getPropertyValue("--wall");
    context.fillRect(0, 0, 1, 1);
    const pixelsOf = (it) =>
      new Uint32Array(it.getImageData(0, 0, it.canvas.width, it.canvas.height).data.buffer);
    const [wall] = pixelsOf(context);
    const canvases = [...stage.querySelectorAll("canvas")];
    return canvases.some((canvas) => pixelsOf(canvas.getContext("2d")).includes(wall));
  };
  const stage = maze.element.locator(".content[inert] .stage");
  await stage.waitFor();
  await page.waitForFunction(hasWalls, await stage.elementHandle());
  await page.evaluate(() => window.release());
  await maze.shows(".narration", /^Path 7 /);
});

test("it starts where a large module may not be compiled synchronously, as in Chrome 109", async (t) => {
  const refusal = `<script>
    for (const name of ["Module", "Instance"])
      WebAssembly[name] = new Proxy(WebAssembly[name], {
        construct() { throw new RangeError("It is disallowed on the main thread."); },
      });
  </script>`;
  await assertWorks((await visit(t, refusal + script() + element())).maze);

  const early = `<script>document.querySelector("maze-ways").puzzle = { size: [4, 4] }</script>`;
  const { maze } = await visit(t, refusal + script() + element() + early);
  await maze.counts(184);
});

test("an attribute that is set as the element moves is followed", async (t) => {
  const { maze } = await visit(t, `${script()}${element()}<div></div>`);
  await maze.counts(12);
  await maze.element.evaluate((element) => {
    element.nextElementSibling.append(element);
    element.setAttribute("moves", "right-down");
  });
  await maze.counts(6);
});
