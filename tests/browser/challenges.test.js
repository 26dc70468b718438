import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, encodeLink, init } from "../../dist/mazeways.js";
import { hears, host } from "./host.js";
import { ANIMATED, useSite } from "./site.js";

await init();
const open = useSite();

async function assertConcealed(maze) {
  await maze.element.locator(".challenge .standing").waitFor();
  for (const part of [".count", ".judge", ".driver", ".details"])
    assert.equal(await maze.element.locator(part).count(), 0, part);
}

test("Guess: the count and its explanation are hidden until the guess is made", async (t) => {
  const link = encodeLink(
    { size: [4, 4] },
    { challenge: { kind: "guess" }, view: { name: "heat" } },
  );
  const body = `<script src="${open.url}maze-ways.js"></script><maze-ways link="${link}"></maze-ways>`;
  const { page, maze } = await open(t, { url: await host(t, body) });
  await assertConcealed(maze);
  await maze.drag([1, 1]);
  await maze.keys("r", "p");
  assert.deepEqual(await maze.grid(), Array(4).fill("...."));
  assert.deepEqual([page.workers(), await page.evaluate(() => window.heard)], [[], []]);

  await maze.type("Your guess", "1,84");
  await maze.shows(".refused", "This is not a whole number.");
  await maze.type("Your guess", "100");
  await maze.shows(".standing", "100 is too few: it is 184.");
  await maze.shows(".challenge .remark", /92/);
  await maze.press("Start over");
  await assertConcealed(maze);
  await maze.type("Your guess", "184");
  assert.equal((await hears(page, "mazeways-solved")).kind, "guess");
  await maze.shows(".challenge .remark", /first guess of 100 stays your result/);
});

test("Trace: refusals have reasons, hints help, and a reload keeps the path", async (t) => {
  const puzzle = { grid: ["S#..", "....", ".#.G"], paths: "shortest" };
  const url = `${open.url}#${encodeLink(puzzle, { challenge: { kind: "trace" } })}`;
  const { page, maze } = await open(t, { url, ...ANIMATED });
  await assertConcealed(maze);
  await maze.drag([0, 1]);
  await maze.shows(".refused", "A wall is in the way.");
  await maze.drag([0, 0], [1, 0], [1, 2], [0, 2], [0, 3], [2, 3]);
  await maze.shows(".challenge .remark", /2 moves longer/);
  await assertConcealed(maze);
  await maze.drag([0, 2]);
  await maze.press("Hint");
  await maze.shows(".challenge .remark", /took back 1 move and moved down/);
  await page.reload();
  await maze.shows(".standing", "4 moves");
  await maze.paints([1, 1], "accent");

  await maze.stage.focus();
  await maze.keys("PageDown", "End", "Space");
  await maze.shows(".standing", "Solved!");
  assert.equal(page.url(), url);
  await maze.press("Explore this maze");
  await maze.counts(2);
});

test("the built-in challenges lead from one to the next", async (t) => {
  const { maze } = await open(t);
  await maze.openChallenge("City blocks");
  await maze.type("Your guess", "6");
  await maze.shows(".standing", /Solved/);
  await maze.press("Next puzzle");
  await maze.shows(".caption b", "The short way");
  await assertConcealed(maze);
});

test("Sculpt: an author places walls, and a player who is not shown them finds others", async (t) => {
  const author = (
    await open(t, { puzzle: { grid: ["...#", "....", "....", "#..."], moves: "right-down" } })
  ).maze;
  await author.press("Share");
  await author.pick("Challenge", "Sculpt: add walls to hit a count");
  await author.press("Place the walls");
  await author.drag([1, 2]);
  await author.shows(".challenge .remark", /1 wall to leave exactly this many/);
  await author.press("Share");
  for (const kind of ["Trace a path", "Sculpt: add walls to hit a count"])
    await author.pick("Challenge", kind);
  await author.press("Place the walls");
  await author.shows(".standing", "9 paths");
  await author.press("Set this challenge");
  const url = await author.output("the link");
  const { puzzle, challenge } = decodeLink(url);
  assert.deepEqual([puzzle.walls.length, challenge], [2, { kind: "sculpt", walls: 1, paths: 9n }]);

  const { page, maze } = await open(t, { url });
  await maze.shows(".standing", "18 now: 9 too many");
  await maze.drag([0, 3]);
  await maze.shows(".refused", /already a wall at row 1, column 4/);
  await maze.drag([1, 1]);
  await maze.shows(".standing", "6 now: 3 too few");
  await maze.drag([2, 1]);
  await maze.shows(".refused", /Only 1 wall may be added/);
  await assertConcealed(maze);
  await maze.drag([1, 1]);
  await maze.drag([2, 1]);
  await maze.shows(".standing", "Solved!");
  assert.equal(page.url(), url);
  await maze.shows(".challenge .remark", /\b9 paths/);
});

test("Space does what a tap does, from the end of the path, and the focus survives the last hint", async (t) => {
  const trace = (puzzle) => `${open.url}#${encodeLink(puzzle, { challenge: { kind: "trace" } })}`;
  const { page, maze } = await open(t, { url: trace({ grid: ["G...", "....", "S..."] }) });
  await maze.ready();
  await maze.stage.press("ArrowRight");
  await maze.keys("ArrowRight", "Space");
  await maze.shows(".standing", "2 moves");

  await page.goto(trace({ grid: ["G...", "....", "S..."], stride: "roll" }));
  await maze.shows(".standing", "Swipe to slide");
  await maze.keys("ArrowRight", "Space", "ArrowUp", "Space");
  await maze.shows(".standing", "2 moves");
  await maze.button("Hint").press("Enter");
  await maze.shows(".standing:focus", "Solved!");
  await maze.shows(".remark", "Your result: solved with hints.");
});

test("the author of a challenge can go back to the plain maze without opening Share", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [3, 3] } });
  await maze.command("Share");
  await maze.pick("Challenge", "Guess the count");
  await maze.press("Close");
  await assertConcealed(maze);
  await maze.command("Back to my maze");
  await maze.counts(12);
});
