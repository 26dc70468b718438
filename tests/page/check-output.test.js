import assert from "node:assert/strict";
import { test } from "node:test";
import { checkOutput } from "../../www/core/check-output.js";
import "./states.js";

// Two rows of n cells have n ways right and down.
const cases = [2, 3, 4].map((columns) => ({ size: [2, columns], moves: "right-down" }));
const check = (text) => checkOutput({ puzzle: cases[1], cases, index: 1, text }, {});

test("one answer is for the case on show, and a line for each case is the whole output", () => {
  assert.equal(check("3").message, "Case 2: That is right.");
  assert.equal(check("2\r\n3\r\n\r\n4\r\n").message, "All 3 cases are right.");
  const { correct, expected, message } = check("2\n3\n5");
  assert.deepEqual([correct, expected, message.slice(0, 7)], [false, "4", "Case 3:"]);
});
