import assert from "node:assert/strict";
import { test } from "node:test";
import { stepAt } from "../../build/solver/solver.js";
import { sameRules, withRules } from "../../www/core/rules.js";
import { algorithmOf, caseOf } from "../../www/core/state.js";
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
const portals = [
  [0, 1, "a"],
  [2, 1, "a"],
];
const walksAndPortals = ["four", "right-down"].flatMap((moves) =>
  [
    { portals, paths: "all" },
    { portals, paths: "shortest" },
    { portals, paths: "shortest", length: "cost" },
    { shape: "walk", paths: "all", within: [null, 6] },
    ...[{ breaks: 1 }, { turn: 2 }, { length: "cost" }, { visits: [[1, 1]] }].map((rule) => ({
      shape: "walk",
      paths: "shortest",
      ...rule,
    })),
  ].map((rules) => stateOf({ size: [3, 3], numbers, moves, ...rules })),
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

test("on walks and portals, Steps opens on an algorithm that runs, and every remedy runs", () => {
  for (const state of walksAndPortals) {
    const maze = caseOf(state);
    assert.ok(runs(maze, algorithmOf(state)), JSON.stringify(maze));
    for (const [name] of ALGORITHMS.filter(([name]) => !runs(maze, name))) {
      const offered = offers([maze, name]);
      const works = offered.length > 0 && offered.every((choice) => runs(...choice));
      assert.ok(works, `${name} on ${JSON.stringify(maze)}`);
    }
  }
});
