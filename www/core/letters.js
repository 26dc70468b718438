// Keys, doors and portals: finding them, placing them, and choosing the letter of the next one.

/** @import { LetteredKind } from "./state.js" */
import { sameCell } from "./board.js";
import { detailsOn } from "./marks.js";
import { paint, withKeys } from "./maze.js";
import { settingsOf } from "./state.js";

export const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** @type {Record<LetteredKind, string>} */
const NOUNS = { keys: "key", doors: "door", portals: "portal" };

/** @type {(kind: LetteredKind, letter: string) => string} As in "key a". */
export const nameOf = (kind, letter) => `${NOUNS[kind]} ${letter}`;

/** @type {(maze: Maze, kind: LetteredKind, cell: Cell) => string[]} */
export const lettersOn = (maze, kind, cell) => detailsOn(maze[kind], cell);

/** @type {(maze: Maze, from: Cell, to: Cell) => string | undefined} The letter of the portals that join two cells, if any do. */
export const portalBetween = (maze, from, to) =>
  sameCell(from, to)
    ? undefined
    : lettersOn(maze, "portals", from).find((it) => lettersOn(maze, "portals", to).includes(it));

/** @type {(maze: Maze, kind: LetteredKind) => string} The first letter that completes a pair, or else the first that is least used. */
export function nextLetter(maze, kind) {
  /** @type {(of: LetteredKind, letter: string) => number} */
  const uses = (of, letter) => maze[of]?.filter((mark) => mark[2] === letter).length ?? 0;
  const partner = kind === "keys" ? "doors" : "keys";
  /** @param {string} letter */
  const isUnpaired = (letter) =>
    kind === "portals" ? uses(kind, letter) === 1 : uses(partner, letter) && !uses(kind, letter);
  return (
    ALPHABET.find(isUnpaired) ?? ALPHABET.reduce((a, b) => (uses(kind, b) < uses(kind, a) ? b : a))
  );
}

/** @type {(state: State, kind: LetteredKind) => string | undefined} The letter that the user has fixed for a tool. */
export const fixedLetter = (state, kind) =>
  settingsOf(state, "letters", /** @type {Record<string, string | undefined>} */ ({}))[kind];

/**
 * Puts a key, door or portal on a cell, in place of any other of its kind, or removes it if it is
 * there already. Without a letter, it removes whichever is there, or else adds the next. A wall on
 * the cell is opened.
 * @type {(maze: Maze, kind: LetteredKind, cell: Cell, letter?: string) => Maze}
 */
export function toggleLetter(maze, kind, cell, letter) {
  const present = lettersOn(maze, kind, cell);
  const others = maze[kind]?.filter(([row, column]) => !sameCell([row, column], cell)) ?? [];
  if (letter ? present.includes(letter) : present[0]) return withKeys(maze, { [kind]: others });
  const added = [...cell, letter ?? nextLetter(maze, kind)];
  return withKeys(paint(maze, [cell], false), { [kind]: [...others, added] });
}
