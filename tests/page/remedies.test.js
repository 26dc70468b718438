import assert from "node:assert/strict";
import { test } from "node:test";
import { stepAt } from "../../build/solver/solver.js";
import { sameRules, withRules } from "../../www/core/rules.js";
import { caseOf } from "../../www/core/state.js";
import { ALGORITHMS } from "../../www/features/steps/names.js";
import { algorithmFor, changeFor } from "../../www/features/steps/remedies.js";
import { stateOf } from "./states.js";

function runs(maze, name) {
  try {
    return Boolean(stepAt(maze, { name }));
  } catch {
    return false;
  }
}

const numbers = Array(3).fill([1, 2, 3]);
const mazes = ["four", "right-down"].flatMap((moves) =>
  ["all", "shortest", "longest", "cover", "meet"].flatMap((paths) =>
    [{}, { length: "cost" }, { length: "distance" }, { visits: [[1, 1]] }].map((rule) =>
      caseOf(stateOf({ size: [3, 3], numbers, moves, paths, ...rule })),
    ),
  ),
);

/** The maze and the algorithm after each button that a refusal offers. */
function offers([maze, name]) {
  const [other, [, rules = {}] = []] = [algorithmFor(name, maze), changeFor(name, maze)];
  const changed = withRules(maze, rules);
  return [
    other && other !== name && [maze, other],
    !sameRules(maze, changed) && [changed, name],
  ].filter(Boolean);
}

test("each remedy for a refused algorithm runs, or leads to one that does", () => {
  const refusals = mazes
    .flatMap((maze) => ALGORITHMS.map(([name]) => [maze, name]))
    .filter((choice) => !runs(...choice));
  const offered = refusals.flatMap(offers);
  assert.ok(offered.length > 100);
  const deadEnds = offered.filter(
    (choice) => ![choice, ...offers(choice)].some((next) => runs(...next)),
  );
  assert.deepEqual(deadEnds, []);
});
