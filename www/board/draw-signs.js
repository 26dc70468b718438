// Draws all that lies above the path: numbers, ends, the marks on cells, and any overlay.

/** @import { Display } from "../ui/page.js" */
/** @import { Pen } from "./layer.js" */
import { hasCell } from "../core/board.js";
import { drawEnds, drawNumbers, showsNumbers } from "./draw-marks.js";
import { drawArrowMarks, drawWaypoints } from "./draw-rules.js";
import { late } from "./late.js";

/**
 * @param {Pen} pen
 * @param {Maze} maze
 * @param {Path} [path]
 * @param {Display["overlay"]} [overlay]
 * @param {Display["heat"]} [heat]
 * @param {number} [moves] How many of the path's moves have been made, while it is played.
 */
export function drawSigns(pen, maze, path, overlay, heat, moves) {
  /** @param {Cell | undefined} cell */
  const hasKey = (cell) => cell && maze.keys && hasCell(maze.keys, cell);
  /** @param {boolean} [labelled] The overlay has written its own numbers on the cells. */
  function drawBadges(labelled) {
    // A heat map writes the numbers itself, in an ink that shows on each colour.
    if (!labelled && !heat) drawNumbers(pen, maze, path);
    const crowded = labelled || showsNumbers(pen.view, maze);
    // An overlay's path may be unfinished, so its end is no goal. A key would cover the goal's badge.
    // A path that fills the board stops where the cells run out, and a G there would look like a clue.
    const hidesEnd =
      maze.goals === "any" && (overlay || hasKey(path?.cells.at(-1)) || maze.paths === "cover");
    drawEnds(pen, hidesEnd ? { ...maze, goals: [] } : maze, path, labelled);
    late.drawPairs?.(pen, maze, crowded, Boolean(heat));
    // A star on a key only says that the key must be picked up, so it is drawn small.
    /** @param {boolean} onKey */
    const stars = (onKey) => maze.visits?.filter((cell) => hasKey(cell) === onKey);
    drawWaypoints(pen, maze.keys ? { ...maze, visits: stars(false) } : maze, crowded);
    if (maze.keys) drawWaypoints(pen, { ...maze, visits: stars(true), checkpoints: [] }, true);
    late.drawLetters?.(pen, maze, crowded, path, moves, overlay?.keys);
    drawArrowMarks(pen, maze, crowded);
  }
  if (heat) late.drawHeatOnWalls?.(pen, maze, heat);
  if (overlay) late.drawOverlay?.(pen, maze, path, overlay, drawBadges);
  else drawBadges();
}
