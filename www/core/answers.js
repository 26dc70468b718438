// The count of the current maze, and the words for what is counted.

/** @import { Asks } from "../../build/solver/solver.js" */
/** @import { Scene } from "./state.js" */
/** @import { Store } from "./store.js" */
import { mazeOf, modulusOf } from "./state.js";

/** @typedef {Pick<Store, "state" | "ask">} Asker */

/** @param {Asker} store */
export const askCount = (store) =>
  store.ask("count", { puzzle: mazeOf(store.state), mod: modulusOf(store.state) });

/** @type {(store: Asker) => bigint | undefined} The number of paths. It is undefined until counted, and while counting modulo something. */
export const countOf = (store) =>
  modulusOf(store.state) ? undefined : askCount(store).value?.count;

/** @type {(scene: Scene) => Asks} Whether the challenge asks for the count or for the length. */
export function asksOf({ doc: { challenge } }) {
  if (challenge?.kind === "hand-in") return challenge.asks ?? "count";
  return challenge?.kind === "length" ? "length" : "count";
}

/** @type {(maze: Maze, longest?: boolean) => string} The adjective for the paths of least length, or of greatest. */
export const bestWord = ({ length }, longest) =>
  (length === "cost" ? ["cheapest", "costliest"] : ["shortest", "longest"])[longest ? 1 : 0];

/** @type {(maze: Pick<Maze, "shape" | "pairs">) => string} What one of the things that are counted is called. */
export const nounOf = ({ shape, pairs }) => shape ?? (pairs ? "solution" : "path");

/** @type {(maze: Maze) => string} Follows a length, to say that it is the total for several pairs. */
export const inAll = ({ pairs }) => (pairs?.[1] ? " in all" : "");

/** @type {(maze: Maze, count?: bigint) => string} What is counted, as in "3 shortest paths". */
export function unitOf(maze, count) {
  const [{ paths }, noun] = [maze, nounOf(maze)];
  const s = count === 1n ? "" : "s";
  const units = {
    all: `${noun}${s}`,
    shortest: `${bestWord(maze)} ${noun}${s}`,
    longest: `${bestWord(maze, true)} ${noun}${s}`,
    cover: `${noun}${s} over every cell`,
    meet: `way${s} to meet`,
  };
  return units[paths];
}
