// What the user has said about a picture, and the maze that follows from that and from the solver's reading.

/** @import { PictureReading, Shade } from "../../../../build/solver/solver.js" */
/** @import { Spot } from "../../../core/maze.js" */
import { setDraft } from "../../../core/actions.js";
import { hasCell } from "../../../core/board.js";
import { flipped, markedEnds, paint } from "../../../core/maze.js";
import { memo } from "../../../core/memo.js";
import { GARDEN } from "../../../core/opening.js";
import { findPart } from "../../../ui/focus.js";

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box In the picture's pixels. */

/**
 * @typedef {object} PictureDraft
 * @property {HTMLCanvasElement} canvas The picture, to draw.
 * @property {ImageData} pixels The picture, to read.
 * @property {Box} [crop]
 * @property {Box} [cropping] The crop while it is being changed.
 * @property {number} [rows]
 * @property {number} [columns]
 * @property {Shade} [wallColour]
 * @property {boolean} [isBare] Only the picture is shown, without the maze over it.
 * @property {Mending} [mending]
 *
 * @typedef {object} Mending The changes that were made by hand. They belong to one reading.
 * @property {PictureReading} reading
 * @property {Maze} maze
 * @property {Spot[]} doubtful Those that have not been flipped.
 * @property {Spot} [cursor]
 * @property {Mending} [before] What Undo goes back to.
 */

/** @type {(page: Page) => PictureDraft} */
export const draftOf = ({ state }) => /** @type {PictureDraft} */ (state.moment.dialog?.draft);

/** @type {(draft: PictureDraft) => Box} */
export const wholeOf = ({ pixels }) => [0, 0, pixels.width, pixels.height];

/** @type {(page: Page, change: Partial<PictureDraft>, focus: string) => void} The pressed button goes, so another gets the focus. */
export function switchControls(page, change, focus) {
  page.act(setDraft, change);
  findPart(page, `dialog ${focus}`)?.focus();
}

/** @param {Page} page */
export function askReading(page) {
  const { pixels, crop, rows, columns, wallColour } = draftOf(page);
  const cells = rows && columns ? { rows, columns } : {};
  return page.ask("picture", { pixels, crop, wallColour, ...cells });
}

/** @type {(reading: PictureReading) => Mending} */
const unmended = memo((reading) => ({
  reading,
  maze: /** @type {Maze} */ ({ ...GARDEN, starts: [], goals: [], ...reading.puzzle }),
  doubtful: [...reading.doubtfulCells, ...reading.doubtfulFences],
}));

/** @type {(reading: PictureReading) => string} Equal for two readings of the same cells, as when a swap is taken back. */
const keyOf = ({ bounds, wallColour, puzzle: { grid = [] } }) =>
  String([bounds, wallColour, grid.length, grid[0].length]);

/** @type {(page: Page) => Mending | undefined} */
export function mendingOf(page) {
  const [{ mending }, reading] = [draftOf(page), askReading(page).value];
  return (
    reading && (mending && keyOf(mending.reading) === keyOf(reading) ? mending : unmended(reading))
  );
}

/** @type {(page: Page, fields: Partial<Mending>) => void} */
export const mend = (page, fields) =>
  page.act(setDraft, { mending: { ...mendingOf(page), ...fields } });

/** @type {(page: Page, edit: (maze: Maze) => Maze, before?: Mending) => void} Edits the maze, as one step to undo from `before`. */
export function change(page, edit, before = mendingOf(page)) {
  const maze = before && edit(before.maze);
  if (maze !== mendingOf(page)?.maze) mend(page, { maze, before });
}

/** @type {(page: Page) => void} */
export function undoChange(page) {
  const { before, cursor } = mendingOf(page) ?? {};
  if (before) page.act(setDraft, { mending: { ...before, cursor } });
}

/** @type {(page: Page, spot: Spot) => void} Adds a wall or a fence, or removes the one that is there. */
export function flip(page, spot) {
  change(page, (maze) => flipped(maze, spot));
  mend(page, {
    doubtful: mendingOf(page)?.doubtful.filter((other) => String(other) !== String(spot)),
  });
}

/** @type {(maze: Maze, kind: "starts" | "goals", cell: Cell) => Maze} Opens any wall there. If the other end is there, the two are swapped. */
export function withEnd(maze, kind, cell) {
  const other = kind === "starts" ? "goals" : "starts";
  const isTaken = hasCell(markedEnds(maze, other), cell);
  return paint(
    { ...maze, [kind]: [cell], [other]: isTaken ? maze[kind] : maze[other] },
    [cell],
    false,
  );
}
