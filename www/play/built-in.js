// The challenges that come with Mazeways.

/** @import { Doc, Scene } from "../core/state.js" */
import { challenges } from "../../build/solver/solver.js";
import { toMaze } from "../core/maze.js";
import { sceneOf } from "../core/state.js";
import { idOf } from "../core/work/work.js";

/** @type {Scene[] | undefined} */
let scenes;

/** @type {() => Scene[]} From easy to hard. */
export function builtIns() {
  scenes ??= challenges().map(({ puzzle, title, note, challenge }) =>
    sceneOf({ cases: [toMaze(puzzle)], title, note, challenge, borrowed: true }),
  );
  return scenes;
}

/** @type {(doc: Doc) => number} The challenge's position among the built-in ones, or -1. */
export const builtInIndex = (doc) => builtIns().findIndex((scene) => idOf(scene.doc) === idOf(doc));

/** @type {(doc: Doc) => Scene | undefined} */
export const builtInAfter = (doc) =>
  builtInIndex(doc) < 0 ? undefined : builtIns()[builtInIndex(doc) + 1];
