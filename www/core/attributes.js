// The names of the element's attributes that describe its maze. markup.js reads and writes their values.

import { ENDS, MARKS } from "./maze.js";
import { RULES } from "./rules.js";

/** How an algorithm is set: each key of a view, by its attribute. */
export const SETTINGS = new Map(
  "direction order pruning memo ways heuristic weight first second secondHeuristic secondWeight"
    .split(" ")
    .map((key) => [key.replace(/[A-Z]/, "-$&").toLowerCase(), key]),
);

export const ATTRIBUTES = [
  ...RULES,
  ...MARKS,
  ...ENDS,
  ...SETTINGS.keys(),
  ..."link wall judge mod heading note view panel step rank path".split(" "),
  ..."challenge asks max-walls target controls edit-board edit-rules".split(" "),
];
