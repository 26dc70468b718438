// Shares out a booklet's puzzles and solutions among its pages. The pages are decided here and not
// by the browser, so that they can be counted beforehand and numbered in every browser.

/**
 * One puzzle, or one solution, as it is printed.
 * @typedef {object} Item
 * @property {number} number
 * @property {string} heading
 * @property {string} [words] The task, or the answer.
 * @property {string} [note] The author's own text.
 * @property {[number, number]} [size] The rows and columns of its picture, which may be known before the maze is.
 * @property {Maze} [maze]
 * @property {Path} [path]
 * @property {boolean} [blank] It ends with a line to write the answer on.
 */

/** @typedef {{ name: string, text: string, example?: { maze: Maze, path: Path } }} Rule */

/**
 * All that a booklet holds. Until it is `ready`, some mazes and answers are missing.
 * @typedef {{ summary: string, rules: Rule[], puzzles: Item[], solutions: Item[], ready: boolean }} Contents
 */

/** @typedef {{ slots: number, items: Item[] }} Leaf One printed page, which has room for `slots` items. */

/** @type {Record<number, [rows: number, columns: number]>} The grid of a page with so many slots. */
const GRIDS = { 1: [1, 1], 2: [2, 1], 4: [2, 2], 6: [3, 2], 16: [4, 4] };
const SLOTS = Object.keys(GRIDS).map(Number);

// These are in millimetres, and follow pages.css on Letter, which is the shorter paper.
const [WIDTH, HEIGHT, GAP] = [180, 223, 6];
const [LINE, LETTER, BLANK] = [4.7, 2, 9];
/** The smallest cell that can be drawn in with a pencil, and the smallest that shows a solution. */
const [PENCIL_CELL, SOLUTION_CELL] = [6, 1.8];
const LEAST_PICTURE = 30;

/** @type {(text: string, width: number) => number} A generous estimate. East Asian letters and emoji are twice as wide as others. */
const linesOf = (text, width) =>
  text
    .replace(/[\u2e80-\u{10ffff}]/gu, "xx")
    .split("\n")
    .reduce((lines, { length }) => lines + Math.max(1, Math.ceil((length * LETTER) / width)), 0);

/** @type {(item: Item, width: number) => number} */
function heightOfText({ number, heading, words, note, blank }, width) {
  const text = [`${number}. ${heading}`, words, note].filter(Boolean).join("\n");
  return LINE * linesOf(text, width) + (blank ? BLANK : 0);
}

/** @type {(item: Item) => boolean} Whether its text would take over half of a whole page. */
export const isTooWordy = (item) => heightOfText(item, WIDTH) > HEIGHT / 2;

/** @type {(item: Item, slots: number, cell: number) => boolean} */
function fits(item, slots, cell) {
  const [height, width] = [HEIGHT, WIDTH].map(
    (side, axis) => (side + GAP) / GRIDS[slots][axis] - GAP,
  );
  const [high, wide] = item.size?.map((cells) => Math.max(cells * cell, LEAST_PICTURE)) ?? [0, 0];
  return wide <= width && high + heightOfText(item, width) <= height;
}

/** @type {(items: Item[], most: number, cell: number) => Leaf[]} A page holds fewer than `most` items if one of them needs the room. */
function paginate(items, most, cell) {
  /** @type {Leaf[]} */
  const leaves = [];
  /** @param {Item[]} together */
  const slotsFor = (together) =>
    SLOTS.filter((slots) => slots <= most && together.every((it) => fits(it, slots, cell))).at(
      -1,
    ) ?? 1;
  for (const item of items) {
    const together = [...(leaves.at(-1)?.items ?? []), item];
    const slots = slotsFor(together);
    if (together.length > slots) leaves.push({ slots: slotsFor([item]), items: [item] });
    else leaves.splice(-1, 1, { slots, items: together });
  }
  return leaves;
}

/** @type {(contents: Contents, perPage: number, withSolutions: boolean) => { puzzles: Leaf[], solutions: Leaf[], total: number }} `total` counts the front page too. */
export function pagesOf(contents, perPage, withSolutions) {
  const puzzles = paginate(contents.puzzles, perPage, PENCIL_CELL);
  const solutions = withSolutions ? paginate(contents.solutions, Infinity, SOLUTION_CELL) : [];
  return { puzzles, solutions, total: 1 + puzzles.length + solutions.length };
}
