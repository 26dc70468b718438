// Pairs, Numberlink grids and puzz.link addresses, through the built package.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as mazeways from "mazeways";

await mazeways.init();
const { checkLines, count, drawLine, format, formatWarning, hintLines, normalize, parse } =
  mazeways;

const GRID = "1 . 2\n. . .\n1 . 2\n";
const ADDRESS = "https://puzz.link/p?numlin/3/3/1g2i1g2";
const puzzle = { size: [3, 3], pairs: JSON.parse("[[[0, 0], [2, 0]], [[0, 2], [2, 2]]]") };

test("the questions are about whole solutions", () => {
  assert.equal(count(puzzle), 7n);
  const [last] = mazeways.enumerate(puzzle, { from: 6n });
  assert.equal(last.moves, "RDLD / DD");
  assert.equal(mazeways.lengthOf(puzzle, last.cells), 6);
  assert.deepEqual(mazeways.lengths(puzzle), [0n, 0n, 0n, 0n, 1n, 0n, 6n]);
  assert.deepEqual([mazeways.shortestLength(puzzle), mazeways.longestLength(puzzle)], [4, 6]);
  assert.deepEqual(mazeways.heatmap(puzzle)[0], [7n, 4n, 7n]);
  assert.deepEqual(mazeways.whatIf(puzzle)[0], [0n, 3n, 0n]);
  assert.ok(mazeways.checkPath(puzzle, last.moves).solved);
  assert.throws(() => count({ ...puzzle, shape: "loop" }), { code: "bad-input", message: /pairs/ });
});

test("pairs come back from a grid, an address and a link", () => {
  for (const text of [GRID, ADDRESS, mazeways.encodeLink(puzzle)]) {
    assert.deepEqual(normalize(parse(text)[0]), normalize(puzzle));
  }
  assert.deepEqual(parse(GRID.replaceAll(".", "0"), { numberlink: true })[0].pairs, puzzle.pairs);
  assert.equal(mazeways.isLink(ADDRESS), false);
  assert.equal(format(puzzle, "text"), GRID);
  assert.equal(format(puzzle, "puzz.link").trim(), ADDRESS);
  assert.equal(formatWarning(puzzle, "puzz.link"), undefined);
  assert.match(formatWarning({ ...puzzle, paths: "cover" }, "puzz.link"), /every cell/);
});

test("the lines that hints give solve a made puzzle", () => {
  const { puzzle } = mazeways.makePuzzle({ kind: "flow", size: 5, seed: 1 });
  let lines = [];
  for (let hints = 0; hints < 25 && !checkLines(puzzle, lines).solved; hints++) {
    lines = drawLine(puzzle, lines, hintLines(puzzle, lines).line);
  }
  const { solved, joined, filled } = checkLines(puzzle, lines);
  assert.deepEqual([solved, joined, filled], [true, puzzle.pairs.length, 25]);
  assert.equal(hintLines(puzzle, lines).line, undefined);
});
