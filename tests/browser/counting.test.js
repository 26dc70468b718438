import assert from "node:assert/strict";
import { test } from "node:test";
import { allPaths } from "./brute-force.js";
import { CLIPBOARD, useSite } from "./site.js";

const open = useSite();

test("the page opens counted, with a path drawn", async (t) => {
  const { maze } = await open(t);
  const paths = allPaths(await maze.grid());
  await maze.counts(paths.length);
  const number = await maze.element.getByLabel("Path number").inputValue();
  const moves = paths[Number(number.replaceAll(",", "")) - 1];
  await maze.showsMoves(moves);
  await maze.paints(moves[0] === "D" ? [0.7, 0] : [0, 0.7], "accent");
});

test("the three founding problems give their published answers", async (t) => {
  const { maze } = await open(t);
  await maze.openExample("Up and left");
  await maze.shows(".judge samp", "!!!");
  await maze.press("Next case");
  await maze.counts(7);
  await maze.shows(".judge samp", "7");
  await maze.showsMoves(/^[LU]{9}$/);

  await maze.openExample("Two children and the sweets");
  await maze.counts(104);
  await maze.showsMoves("DDDDRRRULLURRULLURRRDDDD");
  await maze.shows(".narration", "Path 1 takes 12 moves each, to row 3, column 3.");
  await maze.paints([2, 0], "accent");
  await maze.paints([2, 4], "goal");
  await maze.paints([2, 2], "on-accent");
  await maze.drag([2, 0], [2, 3]);
  await maze.counts(1);

  await maze.openExample("Rat in a maze");
  await maze.counts(4);
  await maze.press("All as letters");
  await maze.shows(".path-list", /^\s*1RDDLDDRRRR2RDDLDDRRRURD3RDRRDDDR4RDRRDDRD\s*$/);
});

test("the sentence's menus set the rules", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [5, 5] } });
  // OEIS A007764, A001184, and 8 choose 4.
  await maze.counts(8512);
  await maze.pick("Which paths count", "paths that visit every cell");
  await maze.counts(104);
  await maze.pick("Which paths count", "shortest paths");
  await maze.counts(70);
  await maze.pick("Moves", "only up and left");
  await maze.showsMoves("LLLLUUUU");
  await maze.counts(70);
  await maze.pick("Moves", "only right and down");
  await maze.showsMoves("DDDDRRRR");
});

test("ends that the user placed stay put when the moves change", async (t) => {
  const { maze } = await open(t, { puzzle: { grid: [".S.", "...", "..G"] } });
  await maze.pick("Moves", "only up and left");
  await maze.counts(0);
  await maze.shows(".count .note", /\w+ \w+/);
  assert.deepEqual((await maze.puzzle()).starts, [[0, 1]]);
});

test("a long count is shortened, and copied whole", async (t) => {
  const puzzle = { size: [41, 41], moves: "right-down" };
  const { page, maze } = await open(t, { puzzle, ...CLIPBOARD });
  const eightyChooseForty = "107507208733336176461620";
  await maze.counts(eightyChooseForty);
  await maze.shows(".figure", /^≈\s1\.08\s×\s10²³$/);
  await maze.press("Why this count?");
  await maze.press("Copy the count");
  await maze.shows("dialog .copy", /Copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), eightyChooseForty);
});

test("clearing the opening maze gives the published count of an empty 11 x 11 board", async (t) => {
  const { maze } = await open(t);
  await maze.press("Clear");
  // OEIS A007764.
  await maze.counts(1568758030464750013214100n);
});
