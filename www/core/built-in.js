// The challenges that come with Mazeways.

/** @import { Doc, Scene } from "./state.js" */
import { challenges } from "../../build/solver/solver.js";
import { toMaze } from "./maze.js";
import { sceneOf } from "./state.js";
import { idOf } from "./work/work.js";

export const KIND_NAMES = {
  guess: "Guess",
  length: "Length",
  trace: "Trace",
  sculpt: "Sculpt",
  "hand-in": "Homework",
};

/** @type {Scene[] | undefined} */
let scenes;

/** @type {() => Scene[]} From easy to hard. */
export function builtIns() {
  scenes ??= challenges().map(({ puzzle, title, note, challenge }) =>
    sceneOf({ cases: [toMaze(puzzle)], title, note, challenge, borrowed: true }),
  );
  return scenes;
}

/** @type {(doc: Doc) => Scene | undefined} */
export function builtInAfter(doc) {
  const at = builtIns().findIndex((scene) => idOf(scene.doc) === idOf(doc));
  return at < 0 ? undefined : builtIns()[at + 1];
}
