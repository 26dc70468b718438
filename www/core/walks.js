// Changing a question about paths into one about walks.

/** @import { Rules } from "./rules.js" */
import { bestWord } from "./answers.js";
import { isWalk } from "./maze.js";

/** @type {(maze: Maze) => boolean} Whether it has a rule under which there are only so many walks. */
export const limitsWalks = ({ paths, within }) =>
  paths === "shortest" || (paths === "all" && typeof within?.[1] === "number");

/** @type {(maze: Maze) => [label: string, rules: Partial<Rules>]} The least change that lets a maze have keys, doors and the other rules of walks. */
export function changeToWalk(maze) {
  const paths = limitsWalks(maze) ? maze.paths : "shortest";
  const label = paths === "all" ? "Count the walks" : `Count the ${bestWord(maze)} walks`;
  const stepping = isWalk(maze) ? "Move one step at a time" : `${label}, one step at a time`;
  return [maze.stride === "step" ? label : stepping, { shape: "walk", stride: "step", paths }];
}
