// A maze for each student of a large class.
import { generate } from "../dist/mazeways.js";
import { GARDEN } from "../www/core/opening.js";
import { checked, timed } from "./report.js";
import { wasm } from "./runners.js";

/** @import { Puzzle } from "../dist/mazeways.js" */

const STUDENTS = 120;

export function variants() {
  /** @type {(side: number) => Puzzle} */
  const walled = (side) => generate({ kind: "scatter", size: [side, side], density: 0.2, seed: 3 });
  /** @type {[string, Puzzle][]} */
  const models = [
    ["6x6", walled(6)],
    ["the opening 11x11 maze", GARDEN],
    ["30x30 `right-down`", { ...walled(30), moves: "right-down" }],
    ["a 21x21 maze with loops", generate({ kind: "loops", size: [21, 21], loops: 12, seed: 1 })],
    ["an empty 10x10", { size: [10, 10] }],
  ];
  for (const [name, puzzle] of models) {
    const [timing] = wasm([{ ask: "distinctVariants", puzzle, limit: STUDENTS }]);
    timed(`${STUDENTS} variants of ${name}`, checked(timing, STUDENTS));
  }
}
