// Animates a player's path: it grows smoothly to each new cell, and is replayed once when solved.

/** @import { Display } from "../ui/page.js" */
import { walksOf } from "./route.js";

/** The time taken by a step, by a roll or jump, and by the replay of a solved path. */
const [STEP_MS, ROLL_MS, LAP_MS] = [70, 160, 900];

/**
 * The result is called for each frame.
 * @returns {(maze: Maze, display: Display) => { walked?: number, moving?: boolean }} The share of the path to draw, and whether more frames follow.
 */
export function createGlide() {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let glide = { from: 0, to: 0, solved: false, began: 0, ms: 0 };
  /** @param {number} now */
  function movesAt(now) {
    const { from, to, began, ms } = glide;
    return now - began >= ms || reducedMotion.matches
      ? to
      : from + ((to - from) * (now - began)) / ms;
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
