// Puzzles with one solution.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  count,
  enumerate,
  hint,
  init,
  makePuzzle,
  makeUnique,
  normalize,
  uniqueness,
} from "mazeways";

await init();

test("a seed makes the same puzzle as on the command line, and it has one path", () => {
  const golden = JSON.parse(
    readFileSync(new URL("../fixtures/made.json", import.meta.url), "utf8"),
  );
  assert.deepEqual(Object.keys(golden), ["trail", "stroke", "loop", "ice", "flow"]);
  for (const [kind, wanted] of Object.entries(golden)) {
    const { puzzle, challenge } = makePuzzle({ kind, size: [6, 7], seed: 1, difficulty: "hard" });
    assert.deepEqual(normalize(puzzle), normalize(wanted));
    assert.deepEqual([count(puzzle), challenge], [1n, { kind: "trace" }]);
  }
});

test("one number is a square, and the difficulty is medium unless given", () => {
  assert.deepEqual(
    makePuzzle({ kind: "trail", size: 6, seed: 2n }),
    makePuzzle({ kind: "trail", size: [6, 6], seed: 2, difficulty: "medium" }),
  );
});

test("a bad recipe is refused with its cause", () => {
  for (const [change, code, message] of [
    [{ kind: "sudoku" }, "bad-input", /sudoku/],
    [{ difficulty: "evil" }, "bad-input", /evil/],
    [{ size: [2, 9] }, "bad-input", /at least 5 rows/],
    [{ size: 6.5 }, "bad-input", /size/],
    [{ size: 1000 }, "too-large", /at most 10 rows/],
    [{ seed: -1 }, "bad-input", /seed/],
    [{ sede: 1 }, "bad-input", /sede/],
  ]) {
    assert.throws(() => makePuzzle({ kind: "ice", size: 6, seed: 1, ...change }), {
      code,
      message,
    });
  }
});

test("two solutions are shown with where they differ, and clues leave the chosen one", () => {
  const puzzle = { grid: ["S...", "#..G"], moves: "right-down" };
  const [early, , late] = enumerate(puzzle);
  const found = uniqueness(puzzle, { first: late.cells });
  assert.deepEqual(found.solutions, [late, early]);
  assert.deepEqual(found.differing.map(String), ["0,1", "0,2", "0,3", "1,3", "1,1", "1,2"]);

  const made = makeUnique(puzzle, late.cells, "walls");
  assert.deepEqual([enumerate(made.puzzle), made.added], [[late], 1]);
  assert.deepEqual(uniqueness(made.puzzle).solutions, [late]);
  assert.throws(() => makeUnique(puzzle, late.cells, "mines"), { message: /kind of clue/ });
});

test("a hint says why, and shows the forced steps that it rests on", () => {
  const ring = { size: [3, 4], shape: "loop", paths: "cover", fences: [[0, 1, "R"]] };
  const { next, reason } = hint(ring, "(1, 0) (2, 0) (2, 1)");
  assert.deepEqual(
    [String(next), reason.text],
    ["2,2", "Going up would finish the loop too soon."],
  );
  assert.deepEqual(reason.forced.map(String).sort(), ["0,0,0,1", "0,1,1,1"]);
});
