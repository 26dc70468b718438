import assert from "node:assert/strict";
import { test } from "node:test";
import { checkPath, makePuzzle } from "../../build/solver/solver.js";
import { makeDistinct } from "../../www/core/solver/distinct.js";
import { contentsOfOrder, newSeed, recipesOf } from "../../www/features/booklet/made.js";
import { pagesOf } from "../../www/features/booklet/paging.js";
import { PUZZLE_KINDS } from "../../www/play/supply.js";
import "./states.js";

test("no puzzle is made twice, even from the same recipe, and each comes with its solution", () => {
  const recipe = { kind: "ice", difficulty: "easy", size: 5, seed: 1 };
  const made = makeDistinct(Array(4).fill(recipe), {});
  assert.deepEqual(made[0].puzzle, makePuzzle(recipe).puzzle);
  assert.equal(new Set(made.map(({ puzzle }) => String(puzzle.grid))).size, 4);
  for (const { puzzle, solution } of made) assert.ok(checkPath(puzzle, solution.cells).solved);
});

test("the kinds take turns from easy to hard, with seeds beyond those of the daily puzzles", () => {
  const order = { kinds: ["loop", "ice"], difficulty: "mixed", count: 6, seed: newSeed() };
  assert.deepEqual(
    contentsOfOrder(order).puzzles.map(({ heading }) => heading),
    ["Easy loop", "Easy ice", "Medium loop", "Medium ice", "Hard loop", "Hard ice"],
  );
  for (const { seed } of recipesOf(order).slice(2)) assert.ok(seed > 9999_12_31);
  const names = contentsOfOrder({ ...order, count: 1 }).rules.map(({ name }) => name);
  assert.deepEqual(names, ["Loop"]);
});

test("made puzzles of every kind and difficulty fill their pages", () => {
  const contents = contentsOfOrder({
    kinds: PUZZLE_KINDS,
    difficulty: "mixed",
    count: 60,
    seed: 1,
  });
  for (const perPage of [1, 2, 4, 6]) {
    assert.equal(pagesOf(contents, perPage, false).total, 1 + 60 / perPage);
    assert.equal(pagesOf(contents, perPage, true).solutions.length, 4);
  }
});

test("a large board or a long note gets a page with fewer puzzles, and the order is kept", () => {
  const small = { size: [4, 4] };
  const shapes = [small, { size: [30, 30] }, small, { ...small, note: "a\n".repeat(9) }];
  const puzzles = [...shapes, small, small, small].map((it, at) => ({
    number: at + 1,
    heading: "Guess",
    ...it,
  }));
  const leaves = pagesOf({ puzzles }, 6, false).puzzles;
  assert.deepEqual(
    leaves.map(({ slots, items }) => `${items.map(({ number }) => number)} of ${slots}`),
    ["1 of 6", "2 of 1", "3,4,5,6 of 4", "7 of 6"],
  );
});
