// What the user has said about a picture, and the maze that follows from that and from the solver's reading.

/** @import { Fence, PictureReading, Shade } from "../../../../build/solver/solver.js" */
import { setDraft } from "../../../core/actions.js";
import { isWall } from "../../../core/board.js";
import { hasFence, paint, setFences } from "../../../core/maze.js";
import { memo } from "../../../core/memo.js";
import { GARDEN } from "../../../core/opening.js";

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box In the picture's pixels. */
/** @typedef {Cell | Fence} Spot A place where a wall can be. */

/**
 * @typedef {object} PictureDraft
 * @property {HTMLCanvasElement} canvas The picture, to draw.
 * @property {ImageData} pixels The picture, to read.
 * @property {Box} [crop]
 * @property {Box} [cropping] The crop while it is being changed.
 * @property {number} [rows]
 * @property {number} [columns]
 * @property {Shade} [wallColour]
 * @property {Mending} [mending]
 *
 * @typedef {object} Mending The changes that were made by hand. They belong to one reading.
 * @property {PictureReading} reading
 * @property {Maze} maze
 * @property {Spot[]} doubtful Those that have not been flipped.
 * @property {Spot} [cursor]
 */

/** @type {(page: Page) => PictureDraft} */
export const draftOf = ({ state }) => /** @type {PictureDraft} */ (state.moment.dialog?.draft);

/** @type {(draft: PictureDraft) => Box} */
export const wholeOf = ({ pixels }) => [0, 0, pixels.width, pixels.height];

/** @param {Page} page */
export function askReading(page) {
  const { pixels, crop, rows, columns, wallColour } = draftOf(page);
  const cells = rows && columns ? { rows, columns } : {};
  return page.ask("picture", { pixels, crop, wallColour, ...cells });
}

/** @type {(reading: PictureReading) => Mending} */
const unmended = memo((reading) => ({
  reading,
  maze: /** @type {Maze} */ ({ ...GARDEN, ...reading.puzzle }),
  doubtful: [...reading.doubtfulCells, ...reading.doubtfulFences],
}));

/** @type {(page: Page) => Mending | undefined} */
export function mendingOf(page) {
  const [{ mending }, reading] = [draftOf(page), askReading(page).value];
  return reading && (mending?.reading === reading ? mending : unmended(reading));
}

/** @type {(page: Page, change: Partial<Mending>) => void} */
export const mend = (page, change) =>
  page.act(setDraft, { mending: { ...mendingOf(page), ...change } });

/** @type {(page: Page, spot: Spot) => void} Adds a wall or a fence, or removes the one that is there. */
export function flip(page, spot) {
  const { maze, doubtful = [] } = mendingOf(page) ?? {};
  if (!maze) return;
  mend(page, {
    maze:
      spot.length === 3
        ? setFences(maze, [spot], !hasFence(maze, spot))
        : paint(maze, [spot], !isWall(maze, ...spot)),
    doubtful: doubtful.filter((other) => String(other) !== String(spot)),
  });
}
