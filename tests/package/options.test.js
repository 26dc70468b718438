// The options that all the long functions share.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as module from "mazeways";

const mazeways = { ...module };
await mazeways.init();

const puzzle = { size: [2, 2], moves: "right-down" };
const calls = {
  checkAnswer: [puzzle, "2"],
  checkLines: [
    {
      size: [1, 2],
      pairs: [
        [
          [0, 0],
          [0, 1],
        ],
      ],
    },
    [],
  ],
  checkPath: [puzzle, "DR"],
  checkSculpt: [puzzle, { kind: "sculpt", walls: 1, paths: 1 }, []],
  checkTable: [puzzle, "1 1\n1 2"],
  compareSteps: [puzzle],
  count: [puzzle],
  enumerate: [puzzle],
  estimate: [puzzle],
  explain: [puzzle],
  heatmap: [puzzle],
  hint: [puzzle, []],
  judge: ["leetcode-62", "m = 2, n = 2"],
  judgeOutput: ["leetcode-62", puzzle],
  makePuzzle: [{ kind: "ice", size: 5, seed: 1 }],
  makeUnique: [
    { size: [1, 2] },
    [
      [0, 0],
      [0, 1],
    ],
    "walls",
  ],
  sample: [puzzle],
  shortestLength: [puzzle],
  stepAt: [puzzle, { name: "table" }],
  uniqueness: [puzzle],
  whatIf: [puzzle],
  whyCount: [puzzle],
  whyNone: [{ grid: ["S#G"] }],
  whyNoTrace: [puzzle],
};

test("each takes `memory` and `onProgress`, and names a key that it does not know", () => {
  for (const [name, values] of Object.entries(calls)) {
    const call = (options) => mazeways[name](...values, options);
    call({ memory: 2 ** 26, onProgress() {} });
    assert.throws(() => call({ memroy: 1 }), { code: "bad-input", message: /memroy/ }, name);
    assert.throws(() => call({ onProgress: 1 }), { message: /onProgress: expected a f/ }, name);
  }
});

test("the memory budget holds for checking and explaining too", () => {
  const [small, refusal] = [{ memory: 1000 }, { code: "too-large" }];
  assert.throws(() => mazeways.checkAnswer({ size: [9, 9] }, "1", small), refusal);
  assert.throws(() => mazeways.whyNone({ size: [20, 20], paths: "cover" }, small), refusal);
});
