// The answers that several features show.

/** @import { Asks } from "../../build/solver/solver.js" */
/** @import { Scene } from "./state.js" */
/** @import { Store } from "./store.js" */
import { mazeOf, modulusOf } from "./state.js";

/** @typedef {Pick<Store, "state" | "ask">} Asker */

/** @param {Asker} store */
export const askCount = (store) =>
  store.ask("count", { puzzle: mazeOf(store.state), mod: modulusOf(store.state) });

/** @type {(store: Asker) => bigint | undefined} The number of paths, if known. A remainder is not. */
export const countOf = (store) =>
  modulusOf(store.state) ? undefined : askCount(store).value?.count;

/** @type {(scene: Scene) => Asks} What a challenge that a number answers asks for. */
export function asksOf({ doc: { challenge } }) {
  if (challenge?.kind === "hand-in") return challenge.asks ?? "count";
  return challenge?.kind === "length" ? "length" : "count";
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
