// The puzzle room on a small phone, and by keyboard. Its logic is tested in tests/page/room.test.js.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findPath, init } from "../../dist/mazeways.js";
import { linesOf } from "../../www/core/pairs.js";
import { becomes, outOfSight } from "./sight.js";
import { ANIMATED, PHONE, useSite } from "./site.js";

await init();
const open = useSite();

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 }, deviceScaleFactor: 2 };

/** Keeps only a line's corners, since a quick swipe reports no touch between them. */
const cornersOf = (cells) =>
  cells.filter((_, at) => {
    const [before, after] = [cells[at - 1], cells[at + 1]];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });

/** The lines that solve the puzzle. Only Flow has more than one. */
async function solutionOf(maze) {
  const puzzle = await maze.puzzle();
  const { cells } = findPath(puzzle);
  if (puzzle.pairs) return linesOf(puzzle, cells);
  return [puzzle.shape === "loop" ? [...cells, cells[0]] : cells];
}

async function thumb(maze, ...lines) {
  const touch = await maze.fingers();
  for (const cells of lines) {
    await touch("touchStart", cells[0]);
    for (const cell of cornersOf(cells).slice(1)) await touch("touchMove", cell);
    await touch("touchEnd");
  }
}

async function solve(maze) {
  await thumb(maze, ...(await solutionOf(maze)));
  await maze.shows(".standing", "Solved!");
}

for (const kind of ["Trail", "Stroke", "Loop", "Ice", "Flow"]) {
  test(`${kind} is explained, begun, left, resumed and solved, all in sight`, async (t) => {
    const { page, maze } = await open(t, SMALL_PHONE);
    const title = `Easy ${kind.toLowerCase()}`;
    const inSight = async (...parts) => assert.deepEqual(await outOfSight(maze, ...parts), []);
    await maze.press("Puzzles");
    await maze.element.getByRole("button", { name: `${kind} No. 1` }).click();
    await maze.shows(".guide h3", `How to play ${kind}`);
    await inSight(".guide", ".guide button");
    await maze.press("Got it");

    const board = await maze.stage.boundingBox();
    assert.ok(board.width >= 350, `${board.width} px`);
    const [first, ...others] = await solutionOf(maze);
    await thumb(maze, first.slice(0, 3));
    await maze.press("Hint");
    await maze.shows(".remark", /^(The hint|Line \d) [^.]+\. \w/);
    await inSight("h2", ".clock", ".rule", ".stage", ".remark", ".actions > *");
    await maze.press("Undo");

    await maze.press("All puzzles");
    await page.reload();
    await maze.element.getByRole("button", { name: new RegExp(`^${title} 1.*Continue`) }).click();
    await thumb(maze, first.slice(2), ...others);
    await maze.shows(".result", /Solved!.*Hints\s*1/s);
    await inSight(".result", ".actions > *");
    assert.deepEqual(await maze.stage.boundingBox(), board);
    assert.equal(await maze.element.locator(".confetti").isVisible(), false);
    await maze.press("Next puzzle");
    await maze.shows("h2", `\\s*${title} 2\\s*`);
    await maze.stage.waitFor();
  });
}

test("today's puzzle is timed, celebrated, marked in the calendar and shared", async (t) => {
  const { page, maze } = await open(t, {
    ...SMALL_PHONE,
    ...ANIMATED,
    timezoneId: "Pacific/Auckland",
  });
  await page.clock.install({ time: "2027-01-10T20:00:00Z" });
  await page.reload();
  await maze.openPuzzle("Today’s puzzle");
  await maze.shows("h2 small", "Easy flow");
  await page.clock.runFor(60_000);
  await maze.shows(".time", /^1:\d\d/);
  await maze.element.getByRole("button", { name: "Hide the clock" }).click();
  await maze.button("Show the clock").waitFor();
  const unsolved = await maze.puzzle();
  await solve(maze);
  assert.ok(await maze.element.locator(".confetti").isVisible());
  await maze.press("Share result");
  const [, effort, url] = (await maze.output("the result")).split("\n");
  assert.match(effort, /^Solved in \d:\d\d, with no hints\.$/);
  assert.equal(url, `${open.url}#puzzles/2027-01-11`);
  await maze.press("Close");
  await maze.enterRoom();
  await maze.shows(".streak b", "1 day");
  await maze.element
    .getByRole("button", { name: "Monday, January 11: Easy flow, solved on the day" })
    .waitFor();

  const friend = await open(t, SMALL_PHONE);
  await friend.page.clock.setFixedTime("2027-01-12T12:00:00Z");
  await friend.page.goto(url);
  await friend.maze.press("Got it");
  await friend.maze.shows(".standing", /^0 of \d+ pairs/);
  assert.deepEqual(await friend.maze.puzzle(), unsolved);
});

test("the keyboard reaches a past day, and Back returns through the lobby to the maze", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [3, 3] } });
  await page.clock.setFixedTime("2027-01-05T12:00:00");
  await maze.enterRoom();
  assert.deepEqual(await outOfSight(maze, ".today", ".kinds", ".calendar", ".on-paper"), []);
  await maze.press("Hard");
  await maze.element.locator("[aria-current=date]").focus();
  await maze.keys("ArrowUp", "ArrowLeft", "Enter");
  await maze.shows("h2", /Dec 28, 2026/);
  await maze.press("Got it");
  await becomes(() => maze.stage.evaluate((stage) => stage.matches(":focus")), true);
  await maze.keys("?");
  await maze.shows(".guide h3", /^How to play/);
  await page.goBack();
  await maze.shows(".series [aria-pressed=true]", "Hard");
  await page.goBack();
  await maze.counts(12);

  await page.goto(`${open.url}#puzzles/easy-chess-1`);
  await maze.shows(".lobby .refusal", /does not name a puzzle/);
});

test("a shared result opens its puzzle when it is pasted", async (t) => {
  const { maze } = await open(t, SMALL_PHONE);
  await maze.paste("Mazeways: Easy flow 7\nSolved.\nhttps://example.org/m/#puzzles/easy-flow-7\n");
  await maze.shows(".room h2", "Easy flow 7");
});

test("the keys work at once on each screen, and after a reload or Back", async (t) => {
  const { page, maze } = await open(t, { url: `${open.url}#puzzles/easy-ice-1` });
  const focuses = (selector) => maze.element.locator(`${selector}:focus`).waitFor();
  await focuses(".guide button");
  await maze.keys("Escape");
  await focuses('[aria-label="Easy ice 1"] .stage');
  await page.reload();
  await focuses(".stage");
  await maze.drag(...(await solutionOf(maze))[0]);
  await maze.button("Next puzzle").press("Enter");
  await focuses('[aria-label="Easy ice 2"] .stage');
  await maze.keys("?");
  await focuses(".guide button");
  await page.goBack();
  await focuses('[aria-label="Easy ice 1"] .stage');
});

test("a puzzle is shared by its short link, or by a code from a file", async (t) => {
  const { maze } = await open(t, SMALL_PHONE);
  await maze.openPuzzle("Flow");
  await maze.press("More");
  await maze.press("Share this puzzle");
  assert.equal(await maze.output("the link"), `${open.url}#puzzles/easy-flow-1`);
  assert.equal(await maze.dialog.locator("input, select").count(), 0);
  await maze.element.evaluate((element) => element.setAttribute("site", "file:///mazeways.html"));
  await maze.unfold("For teachers");
  assert.equal(await maze.output("the code"), "#puzzles/easy-flow-1");
  assert.match(await maze.output("the full code"), /^#mw/);
  await maze.press("Build a set");
  await maze.button("Add this challenge").waitFor();
});

test("Back returns from a puzzle in the editor to the user's maze, even after a reload", async (t) => {
  const { page, maze } = await open(t, { ...SMALL_PHONE, puzzle: { size: [3, 3] } });
  await maze.openPuzzle("Stroke");
  await solve(maze);
  await maze.press("More");
  await maze.press("Open in the editor");
  await maze.counts(1);
  await page.reload();
  await maze.counts(1);
  await page.goBack();
  await maze.counts(12);
});
