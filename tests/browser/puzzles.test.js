// The library's puzzles on a phone, and giving one's own maze a unique solution.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, decodeLink, enumerate, findPath, init } from "../../dist/mazeways.js";
import { becomes, outOfSight } from "./sight.js";
import { PHONE, useSite } from "./site.js";

await init();
const open = useSite();

/** Keeps only a path's corners, since a quick swipe reports no touch between them. */
const cornersOf = (cells) =>
  cells.filter((_, at) => {
    const [before, after] = [cells[at - 1], cells[at + 1]];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });

async function solutionOf(maze) {
  const puzzle = await maze.puzzle();
  const { cells } = findPath(puzzle);
  return puzzle.shape === "loop" ? [...cells, cells[0]] : cells;
}

async function thumb(maze, cells) {
  const touch = await maze.fingers();
  await touch("touchStart", cells[0]);
  for (const cell of cornersOf(cells).slice(1)) await touch("touchMove", cell);
  await touch("touchEnd");
}

async function solve(maze) {
  await thumb(maze, await solutionOf(maze));
  await maze.shows(".standing", "Solved!");
}

for (const kind of ["Trail", "Stroke", "Loop", "Ice"]) {
  test(`${kind}: a thumb draws, draws back and solves, and the next follows a reload`, async (t) => {
    const { page, maze } = await open(t, PHONE);
    await maze.openPuzzle(kind);
    const [first, cells] = [await maze.puzzle(), await solutionOf(maze)];
    assert.equal(count(first), 1n);
    assert.equal(await maze.button("Undo").getAttribute("aria-disabled"), "true");
    await thumb(maze, cells.slice(0, 4));
    await maze.shows(".standing", /^3 moves|^4 of/);
    await thumb(maze, [cells[3], cells[2]]);
    await maze.shows(".standing", /^2 moves|^3 of/);
    await thumb(maze, cells.slice(2));
    await maze.shows(".remark", /with no hints/);
    assert.deepEqual(await outOfSight(maze, ".stage", ".caption", ".actions > *"), []);

    await page.reload();
    await maze.press("Next puzzle");
    await maze.shows(".caption b", `Easy ${kind.toLowerCase()} 2`);
    assert.notDeepEqual(await maze.puzzle(), first);
  });
}

test("the puzzle of the day follows the local date, and its mark says whether hints were used", async (t) => {
  const { page, maze } = await open(t, { ...PHONE, timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime("2027-01-03T20:00:00Z");
  const mark = async () => {
    await maze.command("Library");
    const text = await maze.dialog.locator(".today em").textContent();
    await maze.press("Close");
    return text;
  };
  await maze.openPuzzle("Puzzle of the day");
  await maze.shows(".caption b", "Puzzle of the day, 2027-01-04");
  await maze.press("Hint");
  await maze.shows(".remark", /^The hint moved [^.]+\. \w/);
  await maze.press("Start over");
  await page.reload();
  await maze.openPuzzle("Ice");
  await maze.openPuzzle("Puzzle of the day");
  await solve(maze);
  await maze.shows(".remark", /with 1 hint/);
  assert.equal(await mark(), "Solved with hints");

  await maze.openPuzzle("Ice");
  await maze.openPuzzle("Puzzle of the day");
  await maze.shows(".remark", /^Your result: .* with 1 hint/);
  await maze.press("Start over");
  await solve(maze);
  await maze.shows(".remark", /with 1 hint/);
  assert.equal(await mark(), "Solved with hints");
});

test("a shared result holds the time and an unsolved puzzle", async (t) => {
  const { page, maze } = await open(t, PHONE);
  await page.clock.install();
  await page.reload();
  await maze.openPuzzle("Ice");
  const unsolved = await maze.puzzle();
  await page.clock.runFor(60_000);
  await maze.command("Share");
  await maze.type("Note", "Beat my time");
  await maze.press("Close");
  await solve(maze);
  await maze.press("Share result");
  const [title, effort, url, ...rest] = (await maze.output("the result")).split("\n");
  assert.deepEqual([title, rest], ["Mazeways: Easy ice 1", []]);
  assert.match(effort, /^Solved in 1:\d\d, with no hints\.$/);

  const friend = (await open(t, { url, ...PHONE })).maze;
  await friend.shows(".standing", "Draw your path");
  assert.deepEqual(await friend.puzzle(), unsolved);
  await solve(friend);
  await friend.button("Next puzzle").waitFor();
  await friend.command("Share");
  await friend.output("the link");
  assert.equal(await friend.dialog.locator(".solutions").count(), 0);
});

test("an author sees two solutions, and clues keep the current one", async (t) => {
  const puzzle = { size: [5, 5], paths: "cover" };
  const [kept] = enumerate(puzzle, { from: 40n, limit: 1 });
  const { maze } = await open(t, { puzzle });
  await maze.counts(104);
  await maze.type("Path number", "41");
  await maze.showsMoves(kept.moves);
  await maze.press("Share");
  await maze.shows(".badge", "More than one");
  await maze.press("Show two, and keep one");
  await becomes(() => maze.dialog.locator(".solutions canvas").count(), 2);
  await becomes(() => outOfSight(maze, ".solutions canvas", ".solutions button"), []);
  await maze.pick("Kind of clue", "with walls");
  await maze.press("Make it unique");
  await maze.shows(".refusal", /fences, checkpoints or arrows would do it/);
  await becomes(() => outOfSight(maze, ".solutions .refusal"), []);
  await maze.pick("Kind of clue", "with checkpoints");
  await maze.press("Make it unique");
  await maze.shows(".badge", "✓ One solution");
  await maze.shows("figcaption", /^Added \d+ checkpoints/);
  await becomes(() => outOfSight(maze, ".badge", ".solutions canvas", ".solutions button"), []);
  assert.deepEqual(enumerate(decodeLink(await maze.output("the link")).puzzle), [kept]);

  await maze.press("Take them away");
  await maze.shows(".badge", "More than one");
  await maze.press("Close");
  await maze.counts(104);
  await maze.showsMoves(kept.moves);

  // The chosen path is the one kept even while a Trace hides it.
  await maze.press("Share");
  await maze.pick("Challenge", "Trace a path");
  await maze.press("Make it unique");
  await maze.shows(".badge", "✓ One solution");
  assert.deepEqual(enumerate(decodeLink(await maze.output("the link")).puzzle), [kept]);
});

test("a unique maze is shared as a puzzle, and then its clues are not offered to undo", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [3, 3] } });
  await maze.press("Share");
  await maze.press("Show two, and keep one");
  await maze.press("Make it unique");
  await maze.button("Take them away").waitFor();
  await maze.press("Share as a puzzle");
  assert.deepEqual(decodeLink(await maze.output("the link")).challenge, { kind: "trace" });
  assert.deepEqual(await outOfSight(maze, "dialog .copied"), []);
  await maze.shows(".card", /./s);
  await maze.shows(".badge", "✓ One solution");
  assert.equal(await maze.button("Take them away").count(), 0);
});

test("nothing in Share moves when the solutions are found", async (t) => {
  const boards = [
    [{ size: [4, 4] }, "More than one"],
    [{ grid: ["S.", "#G"] }, "✓ One solution"],
  ];
  for (const [puzzle, verdict] of boards) {
    const { page, maze } = await open(t, { puzzle, ...PHONE });
    await maze.counts(count(puzzle));
    await maze.element.evaluate(({ shadowRoot }) => {
      window.places = new Set();
      new MutationObserver(() => {
        const buttons = [...shadowRoot.querySelectorAll("dialog[open] button:not(.solutions *)")];
        const tops = buttons.map((button) => button.getBoundingClientRect().top);
        if (tops.length > 0) window.places.add(String(tops));
      }).observe(shadowRoot, { childList: true, subtree: true });
    });
    await maze.command("Share");
    await maze.shows(".badge", verdict);
    assert.equal(await page.evaluate(() => window.places.size), 1);
  }
});
