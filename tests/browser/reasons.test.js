// What if, the parts of a count, and why there is no path.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useSite } from "./site.js";

const open = useSite();

const RING = { grid: ["S..", ".#.", "..G"] };
/** Two rooms of 2x3 and 2x2 cells, which have 4 and 2 ways through them. */
const ROOMS = { grid: ["S..###", "......", "####.G"] };

test("What if names the wall and the cell that matter most, and a tap flips one", async (t) => {
  const { maze } = await open(t, { ...PHONE, puzzle: RING });
  await maze.press("Heat map");
  await maze.press("What if");
  await maze.shows(
    ".narration",
    /Opening the framed wall adds 10\. Blocking the dashed cell loses 1\./,
  );
  await maze.shows(
    ".what-if",
    /row 2, column 2\.\s+Opening it gives 12 paths, 10 more.*row 1, column 2, tied with 5 others/s,
  );
  await maze.page.touchscreen.tap(...(await maze.pointAt([1, 1])));
  await maze.counts(12);
  await maze.shows(".narration", /No single flip adds/);
  await maze.press("Undo");
  await maze.counts(2);
  await maze.press("Block it");
  await maze.counts(1);
});

test("What if is read and flipped by keyboard, and a link and a reload keep it", async (t) => {
  const { page, maze } = await open(t, { puzzle: RING });
  await maze.press("Why this count?");
  await maze.press("Which wall matters most?");
  await maze.shows(".narration", /framed wall/);
  await maze.stage.focus();
  await maze.keys("ArrowDown", "ArrowRight");
  await maze.shows(
    ".board [aria-live]",
    "Row 2, column 2: wall, opening it gives 12 paths, 10 more",
  );
  await maze.keys(" ");
  await maze.counts(12);
  await maze.command("Share");
  const url = await maze.output("the link");
  await page.reload();
  const linked = await open(t, { url });
  for (const each of [maze, linked.maze]) await each.shows(".narration", /No single flip adds/);
});

test("What if ranks the fences of a maze of thin walls", async (t) => {
  const fences = [
    [0, 0, "D"],
    [1, 1, "R"],
  ];
  const { maze } = await open(t, { puzzle: { size: [2, 3], fences } });
  await maze.counts(1);
  await maze.press("Heat map");
  await maze.press("What if");
  await maze.shows(
    ".what-if",
    /the fence below row 1, column 1, tied with 1 other\.\s+Removing it gives 2 paths, 1 more/,
  );
  await maze.press("Remove it");
  await maze.counts(2);
  assert.deepEqual((await maze.puzzle()).fences, fences.slice(1));
});

test("a slow What if fills in, and keeps what it has when it is stopped", async (t) => {
  const grid = Array.from({ length: 301 }, (_, row) =>
    row % 2 ? "#".repeat(300).concat(".") : ".".repeat(301),
  );
  const { maze } = await open(t, { puzzle: { grid } });
  await maze.press("Heat map");
  await maze.press("What if");
  await maze.hover([0, 150]);
  await maze.shows(".narration", /blocking it gives 0 paths/);
  await maze.press("Stop flipping");
  await maze.shows(".narration", /^Stopped with [\d,]+ of 90,601 flips still to count/);
});

test("a count is split by its first move and into a product, and each part is shown", async (t) => {
  const { maze } = await open(t, { puzzle: ROOMS });
  await maze.counts(8);
  await maze.press("Why this count?");
  await maze.shows(
    "dialog .about",
    /By the first move.*4 go down.*4 go right.*As a product.*4 ways from the start to row 2, column 3.*2 ways from row 2, column 3 to the goal.*How it is counted/s,
  );
  await maze.press("Show: 4 go right");
  await maze.shows(".narration", /^4 of the 8 paths go right first: 50%/);
  await maze.paints([0, 0.3], "accent");
  await maze.keys("ArrowRight");
  await maze.shows(".equation", "8 = 4 × 2");
  await maze.press("Previous part");
  await maze.press("Show the first of these paths");
  await maze.showsMoves(/^R/);
  await maze.shows(".narration", /^Path 5 /);
});

test("a part is no longer shown once the maze has changed", async (t) => {
  const { maze } = await open(t, { puzzle: ROOMS });
  await maze.press("Why this count?");
  await maze.press("Show: 4 go down");
  await maze.drag([0, 2]);
  await maze.shows(".narration", /^Path 1 /);
  await maze.press("Undo");
  await maze.counts(8);
  await maze.shows(".narration", /^Path 1 /);
});

test("with no path, the board shows what is reached and the fewest walls to remove", async (t) => {
  const puzzle = {
    grid: ["S.##.", "..#..", "###.G"],
    fences: [
      [2, 3, "R"],
      [1, 4, "D"],
    ],
  };
  const { maze } = await open(t, { puzzle });
  await maze.shows(
    ".narration",
    /The start reaches 4 shaded cells\. A path needs 1 wall and 1 fence removed/,
  );
  await maze.paints([1, 2.2], "star");
  await maze.press("Remove 1 wall and 1 fence");
  await maze.shows(".narration", /^Path 1 /);
  await maze.press("Undo");
  await maze.counts(0);
  assert.deepEqual(await maze.grid(), ["..##.", "..#..", "###.."]);
});

test("parity and a blocked star are shown on the board", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [4, 4], paths: "cover" } });
  await maze.shows(".narration", /“dark” ones of a chessboard/);
  await maze.stage.focus();
  await maze.keys("ArrowRight");
  await maze.shows(".board [aria-live]", /open, dark$/);
  await maze.press("What if…");
  await maze.shows(".narration:focus", /^\s*Blocking the framed cell adds 4\./);
  await maze.press("Paths");
  await maze.setPuzzle({ grid: ["S..", "#.#", "..G"], visits: [[2, 0]] });
  await maze.shows(".narration", /dashed frame is the cause\. A path needs 1 wall removed/);
  await maze.shows(".why-details", /the wall in row 2, column 1/);
});
