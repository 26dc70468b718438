// Draws all that lies above the path: numbers, ends, the marks on cells, and any overlay.

/** @import { Display } from "../ui/page.js" */
/** @import { Pen } from "./layer.js" */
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
  /** @param {boolean} [labelled] The overlay has written its own numbers on the cells. */
  function drawBadges(labelled) {
    // A heat map writes the numbers itself, in an ink that shows on each colour.
    if (!labelled && !heat) drawNumbers(pen, maze, path);
    const crowded = labelled || showsNumbers(pen.view, maze);
    // An overlay's path may be unfinished, so its end is no goal.
    drawEnds(pen, overlay && maze.goals === "any" ? { ...maze, goals: [] } : maze, path, labelled);
    drawWaypoints(pen, maze, crowded);
    late.drawLetters?.(pen, maze, crowded, path, moves, overlay?.keys);
    drawArrowMarks(pen, maze, crowded);
  }
  if (heat) late.drawHeatOnWalls?.(pen, maze, heat);
  if (overlay) late.drawOverlay?.(pen, maze, path, overlay, drawBadges);
  else drawBadges();
}
