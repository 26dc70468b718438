// Loads the solver as a worker does, and makes states to act on.
import { readFileSync } from "node:fs";
import { initSync, readings } from "../../build/solver/solver.js";
import { edit, openInView } from "../../www/core/actions.js";
import { paint, toMaze } from "../../www/core/maze.js";
import { initialState, sceneOf } from "../../www/core/state.js";
import { docOfReading } from "../../www/features/open/readings.js";

initSync({ module: readFileSync(new URL("../../build/solver/solver_bg.wasm", import.meta.url)) });

export const JUTGE = "jutge-p88921";
/** Its judge prints 2, 3 and 0. */
export const FILE = "2 2\n..\n..\n\n2 4\n....\nX...\n\n2 3\n.X.\n.X.\n\n0 0\n";

function frozen(value) {
  if (typeof value !== "object" || !value || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

export const stateOf = (puzzle, doc, place) =>
  initialState(sceneOf({ cases: [toMaze(puzzle)], ...doc }, place));

/** Takes each `[action, ...values]` in turn. An action that writes to its state throws. */
export const after = (state, ...steps) =>
  steps.reduce((now, [action, ...values]) => action(frozen(now), ...values), state);

export const wall = (cell, stroke) => [edit, (maze) => paint(maze, [cell], true), stroke];

export const paste = (text, judge) => [
  (state) => openInView(state, docOfReading(state, readings(text, { judge })[0], text, judge)),
];
