// Walks and portals, as a user draws, shares and plays them.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { encodeLink, init } from "../../dist/mazeways.js";
import { host } from "./host.js";
import { PHONE, useSite } from "./site.js";

await init();
const open = useSite();

/** The key is behind S, and the door is the only way to G. */
const grid = ["###..", ".S..G", "###.."];
const LOCKED = {
  grid,
  shape: "walk",
  paths: "shortest",
  keys: [[1, 0, "a"]],
  doors: [[1, 3, "a"]],
};

test("a key and a door are drawn, shared as a puzzle, and solved by finger", async (t) => {
  const { page, maze } = await open(t, { puzzle: { grid }, ...PHONE });
  await maze.pick("Drawing tool", "Keys");
  await page.touchscreen.tap(...(await maze.pointAt([1, 0])));
  await maze.shows(".sentence", /ignoring 1 key/);
  await maze.counts(3);
  const [board, offer] = await Promise.all(
    [maze.stage, maze.element.locator(".walk-offer")].map((part) => part.boundingBox()),
  );
  assert.ok(offer.y >= board.y + board.height - 1, "the offer is under the board");
  await maze.press("Count the shortest walks");
  await maze.pick("Drawing tool", "Doors");
  await page.touchscreen.tap(...(await maze.pointAt([1, 3])));
  await maze.showsMoves("LRRRR");

  await maze.command("Share");
  await maze.press("Share as a puzzle");
  const { page: other, maze: played } = await open(t, {
    url: await maze.output("the link"),
    ...PHONE,
  });
  const touch = await played.fingers();
  await touch("touchStart", [1, 1]);
  await touch("touchMove", [1, 0]);
  await touch("touchMove", [1, 2]);
  await touch("touchEnd");
  await played.shows(".standing", "3 moves You have key a");
  await played.press("Undo");
  await other.reload();
  await played.shows(".standing", "2 moves You have key a");
  await other.touchscreen.tap(...(await played.pointAt([1, 4])));
  await played.shows(".standing", "Solved!");
});

test("portals are placed and heard by keyboard, and a rule that clashes is mended by a button", async (t) => {
  const { maze } = await open(t, { puzzle: { grid: ["S.#.G"] } });
  await maze.pick("Drawing tool", "Portals");
  await maze.stage.focus();
  await maze.keys("ArrowRight", "g", "ArrowRight", "ArrowRight", "Space");
  await maze.shows(".board [aria-live]", /column 4: open, portal g/);
  await maze.counts(1);

  await maze.unfold("More rules");
  await maze.type("Walls to break", "1");
  await maze.shows("[role=alert]", /Only walks.* break\. Nothing was changed/);
  assert.equal(await maze.element.getByLabel("Walls to break").inputValue(), "");
  await maze.press("Count the shortest walks");
  await maze.shows(".sentence", /breaking up to 1 wall/);
  await maze.type("Cost of a turn", "7");
  await maze.press("Remove the portals");
  await maze.pick("Start facing", "left");
  // Four moves, and twice the cost for turning round.
  await maze.shows(".count .note", /scores 18 /);
});

test("a link to a walk waits for the full solver, and then every view shows it", async (t) => {
  const { page, maze } = await open(t, { url: await host(t, "") });
  const held = new Promise((resolve) => page.route("**/site/rest-*", resolve));
  await page.goto(`${open.url}#${encodeLink(LOCKED)}`);
  const rest = await held;
  await maze.shows(".loading", /Loading…/);
  assert.equal(await maze.element.locator(":is(.count, canvas, .notice):visible").count(), 0);
  await rest.continue();

  await maze.shows(".narration", "Walk 1 takes 5 moves.");
  const [file] = await Promise.all([page.waitForEvent("download"), maze.command("Save as SVG")]);
  assert.equal((await readFile(await file.path(), "utf8")).match(/>a<\/text>/g).length, 2);
  await maze.press("Heat map");
  await maze.shows(".share", /^Point at a cell/);
  await maze.hover([1, 1]);
  await maze.shows(".hint", /2 landings per walk/);
  await maze.press("Lengths");
  await maze.shows(".axis b", "5 moves: 1 walk");
});
