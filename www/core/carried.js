// What a walk carries as it goes: its keys, and the walls that it may still break.

import { carriedAlong } from "../../build/solver/solver.js";
import { allowsWalkRules } from "./maze.js";
import { memo } from "./memo.js";
import { counted } from "./numbers.js";

const along = memo((/** @type {Cell[]} */ cells, /** @type {Maze} */ maze) =>
  allowsWalkRules(maze) && (maze.keys || maze.breaks) ? carriedAlong(maze, cells) : [],
);

/** @type {(maze: Maze, cells: Cell[], moves: number) => { keys: string, breaks: number } | undefined} The keys held and the walls broken after so many moves. It is undefined if the rules have neither. */
export const carriedAfter = (maze, cells, moves) => along(cells, maze)[Math.floor(moves)];

const list = new Intl.ListFormat("en-GB");

/** @type {(maze: Maze, cells: Cell[], moves: number) => string | undefined} As in "keys a and b, and 1 break left". */
export function carriedInWords(maze, cells, moves) {
  const carried = carriedAfter(maze, cells, moves);
  if (!carried) return undefined;
  const letters = [...carried.keys];
  const keys = letters[0] ? `key${letters[1] ? "s" : ""} ${list.format(letters)}` : "no key";
  const breaks = maze.breaks && `${counted(maze.breaks - carried.breaks, "break")} left`;
  return [maze.keys && keys, breaks].filter(Boolean).join(", and ");
}
