// Playing a Sculpt, in which the player adds walls until a given number of paths is left.

/** @import { CardText } from "./card.js" */
import { unitOf } from "../../core/answers.js";
import { hasCell } from "../../core/board.js";
import { memo } from "../../core/memo.js";
import { brief, counted } from "../../core/numbers.js";
import { attemptOf, mazeOf } from "../../core/state.js";
import { askSculpture } from "../../play/outcome.js";
import { progress } from "../../ui/results.js";

export const displayOfWalls = memo((/** @type {Cell[]} */ walls) => ({
  overlay: {
    ringed: walls,
    describe: (/** @type {Cell} */ at) => (hasCell(walls, at) ? "added by you" : undefined),
  },
}));

/** @type {(page: Page, target: { walls: number, paths: bigint }) => CardText} */
export function sculpting(page, { walls, paths }) {
  const [query, maze] = [askSculpture(page), mazeOf(page.state)];
  const left = query?.value?.count;
  const task = `leave exactly ${brief(paths)} ${unitOf(maze, paths)}`;
  const placed = `${attemptOf(page.state).cells.length} of ${counted(walls, "wall")} placed.`;
  if (left === undefined) {
    const standing = query?.error ? "No count" : "Counting…";
    const actions = query && progress(query, "Counting");
    return { task, standing, remark: query?.error?.message, actions };
  }
  if (left === paths) return { task, standing: "Solved!", remark: query?.value?.message };
  const gap = left > paths ? `${brief(left - paths)} too many` : `${brief(paths - left)} too few`;
  return { task, standing: `${brief(left)} now: ${gap}`, remark: placed };
}
