/** @import { Display } from "../ui/page.js" */
import { walksOf } from "./route.js";

/** How long the head of a player's path takes to catch up, and a solved path to be run through. */
const [STEP_MS, ROLL_MS, LAP_MS] = [70, 160, 900];

/**
 * A player's path grows smoothly to each new cell, and runs a lap of honour once it is solved.
 * @returns {(maze: Maze, display: Display) => { walked?: number, moving?: boolean }} How much of it to draw now.
 */
export function createGlide() {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let glide = { from: 0, to: 0, solved: false, began: 0, ms: 0 };
  /** @param {number} now */
  function movesAt(now) {
    const { from, to, began, ms } = glide;
    return now - began >= ms || calm.matches ? to : from + ((to - from) * (now - began)) / ms;
  }
  return (maze, { path, walked, played }) => {
    const now = performance.now();
    const to = path && played ? walksOf(maze, path)[0].length - 1 : 0;
    const solved = played === "solved";
    if (to !== glide.to || solved !== glide.solved) {
      const ms = solved ? LAP_MS : maze.stride === "step" ? STEP_MS : ROLL_MS;
      glide = { from: solved ? 0 : Math.min(movesAt(now), to), to, solved, began: now, ms };
    }
    if (!played) return { walked };
    const moves = movesAt(now);
    if (moves < to) return { walked: moves / to, moving: true };
    return { walked: solved ? undefined : 1 };
  };
}
