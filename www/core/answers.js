// The answers that several features show.

/** @import { Asks } from "../../build/solver/solver.js" */
/** @import { Scene } from "./state.js" */
/** @import { Store } from "./store.js" */
import { traceOf } from "./attempt.js";
import { isLoop, picksBest } from "./maze.js";
import { attemptOf, caseOf, isTried, mazeOf, modulusOf } from "./state.js";

/** @typedef {Pick<Store, "state" | "ask">} Asker */

/** @param {Asker} store */
export const askCount = (store) =>
  store.ask("count", { puzzle: mazeOf(store.state), mod: modulusOf(store.state) });

/** @type {(store: Asker) => bigint | undefined} The number of paths, if known. A remainder is not. */
export const countOf = (store) =>
  modulusOf(store.state) ? undefined : askCount(store).value?.count;

/** @param {Asker} store */
export const askLength = (store) => store.ask("wholeLength", { puzzle: caseOf(store.state) });

/** @type {(scene: Scene) => Asks} What a challenge that a number answers asks for. */
export function asksOf({ doc: { challenge } }) {
  if (challenge?.kind === "hand-in") return challenge.asks ?? "count";
  return challenge?.kind === "length" ? "length" : "count";
}

/** @type {(store: Asker) => bigint | undefined} That number, if known. */
export const answerOf = (store) =>
  asksOf(store.state) === "count" ? countOf(store) : askLength(store).value;

/** @param {Asker} store */
export function askSculpture(store) {
  const { state } = store;
  const { challenge } = state.doc;
  if (challenge?.kind !== "sculpt") return undefined;
  return store.ask("checkSculpt", {
    puzzle: caseOf(state),
    challenge,
    added: attemptOf(state).cells,
  });
}

/** @type {(store: Asker) => boolean} */
export function isSolved(store) {
  const { guess } = attemptOf(store.state);
  if (guess !== undefined) return BigInt(guess) === answerOf(store);
  return Boolean((traceOf(store.state) ?? askSculpture(store)?.value)?.solved);
}

/** @typedef {"open" | "solved" | "missed"} Standing */

/** @type {(store: Asker) => Standing} Of the present attempt. It is open while the solver is judging it. */
export function outcomeOf(store) {
  const attempt = attemptOf(store.state);
  if (!isTried(attempt)) return "open";
  if (isSolved(store)) return "solved";
  return attempt.guess !== undefined && answerOf(store) !== undefined ? "missed" : "open";
}

/** @type {(store: Asker) => boolean} A guess ends its challenge, right or wrong. */
export const isUnderWay = (store) =>
  Boolean(store.state.doc.challenge) &&
  attemptOf(store.state).guess === undefined &&
  !isSolved(store);

/** @type {(maze: Maze) => string} */
export const measureOf = ({ length }) => (length === "cost" ? "least cost" : "shortest length");

const MEASURES = {
  moves: "Length is the number of moves.",
  distance: "A straight move has length 1, and a diagonal one √2.",
  cost: "Cost is the sum of the numbers on a path’s cells, the start included.",
};
const SAME_LOOP = "A loop’s two directions count as one, and where it begins does not matter.";

/** @type {(scene: Scene) => string} What a challenge's answer depends on, and its question leaves unsaid. */
export function conventionsOf(scene) {
  const [maze, counts] = [caseOf(scene), asksOf(scene) === "count"];
  return [
    counts && isLoop(maze) && SAME_LOOP,
    (!counts || picksBest(maze)) && MEASURES[maze.length],
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(maze: Maze, longest?: boolean) => string} */
export const bestWord = ({ length }, longest) =>
  (length === "cost" ? ["cheapest", "costliest"] : ["shortest", "longest"])[longest ? 1 : 0];

/** @type {(maze: Maze, count?: bigint) => string} What is counted, as in "3 shortest paths". */
export function unitOf(maze, count) {
  const { paths, shape = "path" } = maze;
  const s = count === 1n ? "" : "s";
  const units = {
    all: `${shape}${s}`,
    shortest: `${bestWord(maze)} ${shape}${s}`,
    longest: `${bestWord(maze, true)} ${shape}${s}`,
    cover: `${shape}${s} over every cell`,
    meet: `way${s} to meet`,
  };
  return units[paths];
}
