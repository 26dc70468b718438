// Challenges and steps, as they cross between JavaScript and the solver.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  challenges,
  checkPath,
  checkSculpt,
  compareSteps,
  hint,
  init,
  stepAt,
  tableTerms,
  whyCount,
  whyNoTrace,
  whyNoWalls,
} from "mazeways";

await init();

const square = { size: [2, 2], moves: "right-down" };
const END = Number.MAX_SAFE_INTEGER;

test("hints alone solve each built-in trace challenge", () => {
  const traces = challenges().filter(({ challenge }) => challenge.kind === "trace");
  assert.ok(traces.length >= 4);
  for (const { puzzle, title } of traces) {
    const cells = [];
    for (let { next } = hint(puzzle, cells); next; { next } = hint(puzzle, cells)) cells.push(next);
    assert.ok(checkPath(puzzle, cells).solved, title);
  }
});

test("attempts are judged", () => {
  assert.deepEqual(checkPath(square, "RL"), {
    path: {
      cells: [
        [0, 0],
        [0, 1],
      ],
      moves: "R",
    },
    legal: false,
    refused: [0, 0],
    complete: false,
    solved: false,
    message: "Move 2, from row 1, column 2, is not allowed: these rules have no such move.",
  });
  assert.deepEqual(checkSculpt(square, { kind: "sculpt", walls: 1, paths: 1n }, [[0, 1]]), {
    legal: true,
    count: 1n,
    solved: true,
    message: "Exactly 1 path, with 1 wall.",
  });
  assert.equal(whyCount(square), "The 2 paths branch at the start: 1 going D and 1 going R.");
  assert.match(checkPath(square, [[1, 0]]).message, /begins at \(1, 0\)/);
  assert.equal(checkPath(square, [[1, 0]], { drawn: true }).message, "Begin on S.");
  assert.throws(() => checkPath(square, [[0]]), { code: "bad-input", message: /the path/ });
});

test("each algorithm's picture has its numbers", () => {
  assert.deepEqual(stepAt(square, { name: "table", step: 3 }).ways, [
    [1n, 1n],
    [1n, undefined],
  ]);
  assert.deepEqual(tableTerms(square, { name: "table", direction: "to-goal" }, [0, 0]), [
    [1, 0],
    [0, 1],
  ]);
  const { distances, ways, path, answer } = stepAt(square, { name: "bfs", step: END });
  assert.deepEqual(
    [distances, ways[1][1], path.length, answer],
    [
      [
        [0, 1],
        [1, 2],
      ],
      2n,
      3,
      2n,
    ],
  );
  assert.throws(() => stepAt(square, { name: "heat" }), { code: "bad-input" });
});

test("the searches give g, h and f, and two can be compared", () => {
  const puzzle = {
    ...square,
    numbers: [
      [1, 5],
      [2, 1],
    ],
    length: "cost",
  };
  const { name, g, h, f, frontier } = stepAt(puzzle, { name: "astar", weight: 1.5, step: 3 });
  assert.deepEqual(
    [name, ...[g, h, f].map((numbers) => numbers.flat()), frontier],
    [
      "astar",
      [1, 6, 3, undefined],
      [2, 1, 1, undefined],
      [4, 7.5, 4.5, undefined],
      [
        [1, 0],
        [0, 1],
      ],
    ],
  );
  const { sides } = stepAt(puzzle, { name: "compare", first: "dfs", second: "bfs", step: END });
  const outcomes = sides.map(({ name, explored, length, optimal }) => [
    name,
    explored,
    length,
    optimal,
  ]);
  assert.deepEqual(outcomes, [
    ["dfs", 3, 7, false],
    ["bfs", 4, 4, true],
  ]);
  assert.deepEqual(stepAt(puzzle, { name: "cost-table", step: END }).least.flat(), [1, 6, 3, 4]);
  assert.equal(
    tableTerms({ ...puzzle, paths: "shortest" }, { name: "cost-table" }, [1, 1]).length,
    2,
  );
  assert.deepEqual(stepAt(square, { name: "bfs", ways: false, step: END }).ways, []);
  for (const wrong of [{ weight: 1.25 }, { heuristic: "taxi" }, { first: "table" }]) {
    const message = new RegExp(Object.keys(wrong)[0]);
    assert.throws(() => stepAt(puzzle, { name: "compare", ...wrong }), {
      code: "bad-input",
      message,
    });
  }
});

test("a search remembers its end, but never mistakes one run for another", () => {
  const search = (puzzle, view) => stepAt(puzzle, { name: "backtracking", ...view });
  assert.equal(search(square, { step: 2 }).last, undefined);
  const { last, answer } = search(square, { step: END });
  assert.deepEqual([answer, search(square, { step: 2 }).last], [2n, last]);
  assert.deepEqual(search(square, { step: 2 }).tried, [1, 0]);
  assert.deepEqual(search(square, { step: 2, order: ["R", "D"] }).tried, [0, 1]);
  assert.equal(search({ size: [3, 3] }, { step: END }).answer, 12n);

  assert.deepEqual(compareSteps(square), { plain: last, pruned: last, table: 5 });
  const { plain, pruned, table } = compareSteps({ size: [4, 4] });
  assert.ok(pruned < plain && table === undefined);
  assert.deepEqual(compareSteps({ size: [4, 4] }, { limit: pruned }), { pruned });
});

test("a move or a challenge that is not allowed has its reason", () => {
  assert.equal(whyNoWalls(square, [[0, 1]]), undefined);
  assert.equal(whyNoWalls(square, [[0, 1]], 1), undefined);
  assert.equal(whyNoWalls(square, [[0, 0]], 0), "A wall cannot go on a start or a goal.");
  const both = tableTerms(square, { name: "table" }, [1, 1]);
  assert.equal(whyNoWalls(square, both), undefined);
  assert.match(whyNoWalls(square, both, 1), /Only 1 wall may be added. Take one of yours back/);
  assert.throws(() => whyNoWalls(square, [[2, 0]]), { code: "bad-input", message: /outside/ });
  assert.equal(whyNoTrace(square), undefined);
  assert.equal(whyNoTrace({ grid: ["S#G"] }), "This maze has no path to draw.");
});
