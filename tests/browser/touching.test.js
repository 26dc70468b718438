import assert from "node:assert/strict";
import { test } from "node:test";
import { challenges, encodeLink, enumerate, init } from "../../dist/mazeways.js";
import { host } from "./host.js";
import { becomes } from "./sight.js";
import { Maze, PHONE, useSite } from "./site.js";

await init();
const open = useSite({ painted: true });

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

/** Pinches with one finger on the top row, and one just above the board. Either may land first. */
async function pinchAtEdge(maze, outsideFirst) {
  const session = await maze.page.context().newCDPSession(maze.page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [[x, y], box] = [await maze.pointAt([0, 0]), await maze.stage.boundingBox()];
  const on = (by) => ({ id: 0, x: x + 12 * by, y: y + (by && 70) });
  const off = { id: 1, x: box.x + box.width / 2, y: box.y - 8 };
  await touch("touchStart", outsideFirst ? off : on(0));
  if (!outsideFirst) await touch("touchMove", { ...on(0), y: y + 70 });
  await touch("touchStart", outsideFirst ? on(0) : { ...on(0), y: y + 70 }, off);
  for (let by = 1; by <= 8; by++) await touch("touchMove", on(by), off);
  await touch("touchEnd");
}

test("a pinch with one finger off the board draws nothing, on the site and in embeds", async (t) => {
  const puzzle = { size: [5, 5] };
  const linkTo = (extras) => `${open.url}#${encodeLink(puzzle, extras)}`;
  const top = '<meta name="viewport" content="width=device-width"><p>Week 3</p>';
  for (const challenge of [undefined, { kind: "trace" }]) {
    // With nothing above the board, the second finger lands on the page around the frame.
    const bare = linkTo({ challenge, embed: { controls: [] } });
    const places = {
      site: linkTo({ challenge }),
      element: await host(
        t,
        `${top}<script src="${open.url}maze-ways.js"></script>
        <maze-ways ${challenge ? 'challenge="trace"' : ""}>${".....\n".repeat(5)}</maze-ways>`,
      ),
      frame: await host(
        t,
        `${top}<iframe width="100%" height="600" style="border: 0" src="${bare}"></iframe>`,
      ),
    };
    for (const [place, url] of Object.entries(places)) {
      const { page } = await open(t, { url, ...PHONE });
      const around = place === "frame" ? page.frameLocator("iframe") : page;
      const maze = new Maze(around.locator("maze-ways"));
      if (challenge) await maze.shows(".standing", "Draw your path");
      for (const outsideFirst of [false, true]) {
        await pinchAtEdge(maze, outsideFirst);
        await page.screenshot();
        const drawn = challenge
          ? await maze.element.locator(".standing").textContent()
          : await wallsOf(maze);
        assert.equal(drawn, challenge ? "Draw your path" : 0, `${place}, ${outsideFirst}`);
      }
    }
  }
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
    await maze.openChallenge(title);
    await maze.hover(cells[0]);
    await page.mouse.down();
    for (const cell of cells) await page.mouse.move(...(await maze.pointAt(cell)), { steps: 8 });
    await page.mouse.up();
    await maze.shows(".standing", "Solved!");
  });
}
