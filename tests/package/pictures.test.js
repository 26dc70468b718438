import assert from "node:assert/strict";
import { test } from "node:test";
import { count, generate, init, readPicture, whatIf } from "mazeways";
import { bordered, draw } from "../pictures.js";

await init();

const maze = generate({ kind: "loops", size: [11, 15], loops: 6, seed: 1 });
const grid = bordered(maze.grid);

test("readPicture finds blocks and thin walls, with the gaps as the ends", () => {
  const blocks = readPicture(draw(grid, { wall: 6, margin: 9 }));
  assert.deepEqual(blocks.puzzle, { grid, starts: [[0, 1]], goals: [[12, 15]] });
  assert.deepEqual(blocks.bounds.map(Math.round), [9, 9, 111, 87]);
  assert.deepEqual([blocks.doubts, blocks.endsDoubt], [[], null]);
  const thin = readPicture(draw(grid, { wall: 2, passage: 13 }));
  assert.equal(thin.puzzle.grid.length, 6);
  assert.equal(count(thin.puzzle), count(maze));
});

test("readPicture names what is wrong with its arguments", () => {
  const picture = draw(grid, { wall: 3 });
  for (const [values, code, message] of [
    [["maze.png"], "bad-input", /expected `width`, `height`/],
    [[{ ...picture, width: 7 }], "bad-input", /bytes/],
    [[{ ...picture, width: 1e6 }], "too-large", /16,000,000 pixels/],
    [[picture, { cell: [3, 3] }], "bad-input", /cell/],
  ])
    assert.throws(() => readPicture(...values), { code, message });
});

test("whatIf keeps the ends where they are", () => {
  assert.deepEqual(whatIf({ grid: ["S#", ".G"] }), [
    [0n, 2n],
    [0n, 0n],
  ]);
  assert.throws(() => whatIf({ size: [1e6, 1e6] }), { code: "too-large" });
});
