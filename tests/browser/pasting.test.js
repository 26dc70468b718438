import assert from "node:assert/strict";
import { test } from "node:test";
import { init, judges } from "../../dist/mazeways.js";
import { allPaths } from "./brute-force.js";
import { CLIPBOARD, useSite } from "./site.js";

await init();
const open = useSite();
const puzzle = { grid: ["...", "...", "..."] };

/** Pastes through the real clipboard and keys. */
async function paste(maze, text) {
  await maze.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await maze.keys("Control+v");
}

const titleOf = (judge) => judges().find(({ id }) => id === judge).title;
const choose = (maze, name) => maze.element.getByRole("button", { name }).click();
const prints = (maze, text) => maze.shows(".judge[data-status=answered] samp", text);

test("a paste opens at once under the current rules, and can be undone", async (t) => {
  const { maze } = await open(t, {
    puzzle: { ...puzzle, moves: "right-down" },
    ...CLIPBOARD,
  });
  for (let round = 0; round < 2; round++) {
    await paste(maze, "My maze\r\n\r\n  S...\r\n  .X..\r\n  ...E\r\n");
    await maze.counts(4);
    await maze.press("Undo");
    await maze.counts(6);
  }
});

test("an embedded playground takes a paste only while it has the focus", async (t) => {
  const { page, maze } = await open(t, CLIPBOARD);
  await page.evaluate((puzzle) => {
    const element = Object.assign(document.createElement("maze-ways"), { puzzle });
    document.body.replaceChildren(element);
    window.taken = [];
    addEventListener("paste", (event) => window.taken.push(event.defaultPrevented));
  }, puzzle);
  await paste(maze, "S.\n.G");
  await maze.stage.focus();
  await paste(maze, "S..\n..G");
  await maze.counts(4);
  assert.deepEqual(await page.evaluate(() => window.taken), [false, true]);
});

test("a matrix of 0 and 1 shows both readings, and one click takes either", async (t) => {
  const { maze } = await open(t, { puzzle, ...CLIPBOARD });
  for (const [name, grid] of [
    [/^0 /, [".#.", "..#"]],
    [/^1 /, ["#.#", "##."]],
  ]) {
    await paste(maze, "[[1,0,1],[1,1,0]]");
    await maze.element.locator(".preview canvas").last().waitFor();
    const overhangs = await maze.element
      .locator(".preview canvas")
      .evaluateAll((all) =>
        all.map((canvas) => canvas.clientWidth - canvas.parentNode.clientWidth),
      );
    assert.deepEqual([...new Set(overhangs)], [0]);
    await choose(maze, name);
    assert.deepEqual(await maze.grid(), grid);
  }
});

test("bad text shows its message as text, keeps the maze, and can be mended", async (t) => {
  const { maze } = await open(t, { puzzle, ...CLIPBOARD });
  await paste(maze, "S..#\n.#\n...G");
  await maze.shows(".refusal", /^Line 2/);
  assert.deepEqual(await maze.grid(), puzzle.grid);
  const box = maze.element.getByLabel("Maze as text");
  await box.fill('{"grid": [".."], "<img src=x>": 1}');
  await maze.shows(".refusal", /<img src=x>/);
  await box.fill("S..#\n.#..\n...G");
  await choose(maze, "Open this maze");
  await maze.counts(allPaths(["...#", ".#..", "...."]).length);
});

test("a file is opened or dropped, in UTF-16 too", async (t) => {
  const { page, maze } = await open(t, { puzzle });
  await maze.press("Paste");
  const chooser = page.waitForEvent("filechooser");
  await maze.dialog.getByText("Open a file…").click();
  const buffer = Buffer.from("\ufeffS..\r\n..G\r\n", "utf16le");
  await (await chooser).setFiles({ name: "maze.txt", mimeType: "text/plain", buffer });
  await maze.counts(4);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["S...\n...G\n"], "maze.txt"));
    return transfer;
  });
  await maze.stage.dispatchEvent("drop", { dataTransfer });
  await maze.counts(8);
});

test("a judge's file is stepped through case by case, with that judge's output", async (t) => {
  const { maze } = await open(t, { puzzle });
  await maze.press("Paste");
  await maze.pick("Read as", titleOf("jutge-p88921"));
  const wide = `13 13\n${".............\n".repeat(13)}`;
  await maze.element.getByLabel("Maze as text").fill(`2 3\n...\n...\n${wide}0 0\n`);
  await choose(maze, "Open this maze");
  await maze.shows(".cases [role=status]", "Case 1 of 2");
  await prints(maze, "3");
  await maze.press("Next case");
  // 24 choose 12.
  await maze.counts(2704156);
  await prints(maze, "!!!");
  await maze.press("Previous case");
  await maze.counts(3);
  await maze.press("All cases");
  assert.equal(await maze.output("the judge’s output"), "3\n!!!\n");
});

test("choosing a judge sets its rules and ends, and other rules pause it", async (t) => {
  const { maze } = await open(t, { puzzle: { ...puzzle, paths: "cover" } });
  await maze.unfold("More rules");
  await maze.pick("Judge", titleOf("gfg-rat-paths"));
  await maze.counts(12);
  await prints(maze, allPaths(puzzle.grid).join(" "));
  await maze.pick("Judge", titleOf("leetcode-1091"));
  await prints(maze, "3");
  await maze.drag([1, 1]);
  await prints(maze, "4");
  await maze.pick("Judge", titleOf("gfg-corner-to-middle"));
  await maze.shows(".cases .menu span", /middle/i);
  assert.equal((await maze.puzzle()).starts.length, 4);
  await maze.pick("Moves", "as a knight does");
  await maze.button("Use its rules").waitFor();
  assert.equal(await maze.element.locator(".judge samp").count(), 0);
});

test("the maze is copied as text, JSON and a judge's input", async (t) => {
  const { page, maze } = await open(t, {
    puzzle: { grid: [".#", ".."] },
    ...CLIPBOARD,
  });
  const before = await maze.puzzle();
  await maze.command("Copy as text");
  assert.equal(await maze.output("the maze"), "moves: four\nS#\n.G\n");
  await maze.pick("Write as", titleOf("cses-1638"));
  assert.equal(await maze.output("the maze"), "2\n.*\n..\n");
  await maze.pick("Write as", "JSON");
  await maze.press("Copy the maze");
  await maze.shows("dialog .copy", /Copied/);
  await maze.keys("Escape");
  await maze.openExample("Knight’s tours");
  await page.keyboard.press("Control+v");
  await maze.counts(1);
  assert.deepEqual(await maze.puzzle(), before);
});

test("a seed always generates the same maze, and a perfect one has one path", async (t) => {
  const { maze } = await open(t, { puzzle });
  const generate = async (seed) => {
    await maze.command("Generate");
    await maze.pick("Kind", "a perfect maze: one path");
    await maze.type("Seed", seed);
    await choose(maze, "Open this maze");
    await maze.counts(1);
    return maze.puzzle();
  };
  const first = await generate("7");
  assert.notDeepEqual(await generate("8"), first);
  assert.deepEqual(await generate("7"), first);

  await maze.command("Generate");
  await maze.pick("Kind", "scattered walls");
  await maze.type("Walls, %", "101");
  await maze.shows(".refusal", /Walls.*100/);
  await maze.type("Walls, %", "0");
  await maze.type("Rows", "2");
  await choose(maze, "Open this maze");
  await maze.counts(2 ** 20);
});

test("unknown symbols get a menu each, and a line then says how the text was read", async (t) => {
  const { maze } = await open(t, { puzzle, ...CLIPBOARD });
  await paste(maze, "WWWW\nW@~W\nW~$W\nWWWW");
  await maze.pick("Meaning of ~", "wall");
  await maze.pick("Meaning of W", "open");
  await maze.shows(".symbol:has(code:text-is('W')) .menu > span", "open");
  await maze.element.locator(".previews:not([aria-busy=true])").waitFor();
  await choose(maze, "Open this maze");
  assert.deepEqual(await maze.grid(), ["....", "..#.", ".#..", "...."]);
  await maze.shows(".understood p", /^Read as 4 × 4, ~ is a wall, @ the start, \$ the goal\.$/);

  await maze.press("Change");
  await maze.pick("Meaning of ~", "open");
  await maze.pick("Meaning of W", "wall");
  await maze.element.locator(".previews:not([aria-busy=true])").waitFor();
  await choose(maze, "Open this maze");
  await maze.counts(2);
  await maze.press("Hide how it was read");
  assert.equal(await maze.element.locator(".understood").count(), 0);
});

test("a judge is offered for its answer before any count, and for its layout after", async (t) => {
  const { maze } = await open(t, { puzzle, ...CLIPBOARD });
  await paste(maze, "2 3\n.X.\n...\n0 0\n");
  await maze.press("Use Jutge P88921");
  await prints(maze, "1");
  await paste(maze, "Input: m = 3, n = 7\nOutput: 28");
  await choose(maze, /^LeetCode 62/);
  await maze.counts(28);
});

test("gaps in a border are offered as the ends", async (t) => {
  const { maze } = await open(t, { puzzle, ...CLIPBOARD });
  await paste(maze, "#.###\n#...#\n#...#\n###.#");
  await choose(maze, /gaps in the border/);
  await maze.counts(4);
});

test("a person says what a text holds with menus, and Change brings them back", async (t) => {
  const { maze } = await open(t, { puzzle, ...CLIPBOARD });
  await maze.press("Paste");
  await maze.element.getByLabel("Maze as text").fill("17 4 1\n...#\n#...\n1 1 4 2");
  await maze.unfold("Say what the text holds");
  const parts = ["a value to skip", "the number of columns", "the side of a square board"];
  for (const [at, part] of parts.entries()) await maze.pick(`Part ${at + 1}`, part);
  await maze.shows("dialog .message", /^Add the parts in the order/);
  await maze.pick("Part 4", "a grid, one character a cell");
  await maze.shows(".refusal", /size twice/);
  await maze.press("Remove part 3");
  await maze.pick("Part 3", "a value to skip");
  await maze.pick("Part 4", "a grid, one character a cell");
  await maze.pick("Part 5", "the start, as two numbers");
  await maze.pick("Part 6", "the goal, as two numbers");
  await maze.shows(".refusal", /outside the 2 x 4 board/);
  await maze.pick("A cell is", "x, y, from 1");
  await maze.element.locator(".previews:not([aria-busy=true])").waitFor();
  await choose(maze, "Open this maze");
  await maze.counts(allPaths(["...#", "#..."]).length);

  await maze.press("Change");
  await maze.shows(".parts .form-row:last-child .menu > span", "x, y, from 1");
});

test("ends that fit from 0 and from 1 are a question, as is a line that is not used", async (t) => {
  const { maze } = await open(t, { puzzle, ...CLIPBOARD });
  await paste(maze, "3 3\n1 1\n2 2\n...\n...\n#..");
  await choose(maze, /\(row, column\) from 1/);
  const { starts, goals } = await maze.puzzle();
  assert.deepEqual([starts, goals], [[[0, 0]], [[1, 1]]]);
  await paste(maze, "[[1,1],[0,1]]\nk = 2");
  await maze.shows("dialog .message", /^Line 2 is not used: k = 2\. This text can be read/);
});

test("another judge's input is offered to that judge, whichever is chosen", async (t) => {
  const { maze } = await open(t, { puzzle, ...CLIPBOARD });
  await maze.unfold("More rules");
  await maze.pick("Judge", titleOf("jutge-p88921"));
  await paste(maze, "2 3\n...\n.X.\n");
  await prints(maze, "1");
  await paste(maze, "2 3\nA.#\n..B\n");
  await choose(maze, titleOf("cses-1193"));
  await prints(maze, /^YES/);
});
