// What the two boards show when two searches are compared.

/** @import { Display } from "../../ui/page.js" */
/** @import { AnySearch } from "./names.js" */
import { nounOf } from "../../core/answers.js";
import { measuresMoves } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { counted, grouped } from "../../core/numbers.js";
import { mazeOf, runOf } from "../../core/state.js";
import { wordsFor } from "../../ui/controls.js";
import { displayOfAllLayers } from "./layers.js";
import { amount, HEURISTICS, SEARCHES, SIDES } from "./names.js";
import { pathOf, searchOverlay } from "./overlays.js";
import { currentStep, staleStep } from "./player.js";

/** @type {(step: AnySearch) => Display} The cells keep showing their costs. The search's numbers appear when a cell is pointed at. */
const boardOf = memo((step) => ({
  readable: true,
  overlay: { ...searchOverlay(step), label: undefined, focus: undefined, arrows: [] },
  path: pathOf(step),
}));

/** @type {(step: AnySearch, weight?: number) => string} */
function nameOf({ name, heuristic }, weight = 1) {
  const factor = name === "astar" && weight !== 1 ? `${weight} × ` : "";
  return wordsFor(SEARCHES, name) + (heuristic ? `, ${factor}${HEURISTICS[heuristic]}` : "");
}

/** @type {(maze: Maze, step: AnySearch) => string} */
function foundBy(maze, { length, step, last }) {
  if (length === undefined) return step === last ? `no ${nounOf(maze)}` : "searching";
  if (measuresMoves(maze)) return counted(length, "move");
  return `${maze.length === "cost" ? "cost" : "length"} ${amount(length)}`;
}

/** @type {(page: Page) => Display} Both boards stay while a step is being computed, since the user may be drawing on either. */
export function displayOfComparison(page) {
  const current = currentStep(page);
  const picture = current ?? staleStep(page);
  const sides = SIDES.map(({ weight }, at) => {
    if (picture?.name !== "compare") return { name: "", score: [] };
    const step = picture.sides[at];
    return {
      ...(current && (step.layers ? displayOfAllLayers(step) : boardOf(step))),
      name: nameOf(step, runOf(page.state)[weight]),
      score: [`${grouped(step.explored)} explored`, foundBy(mazeOf(page.state), step)],
      outdated: !current,
    };
  });
  return { sides, caption: current?.sentence };
}
