/** @import { Maze } from "../state/maze.js" */
/** @import { Pen } from "./board.js" */
import { isWall, nextWall, sizeOf } from "../state/maze.js";
import { cellAt, cornerOf, DETAILED_CELL } from "./view.js";

/** @type {(pen: Pen, maze: Maze) => void} */
export function drawCells(pen, maze) {
  const { context, view, palette } = pen;
  const [rows, columns] = sizeOf(maze);
  const detailed = view.cell >= DETAILED_CELL;

  const floor = new Path2D();
  const rounding = detailed ? Math.min(view.cell * 0.18, 10 * view.ratio) : 0;
  floor.roundRect(...cornerOf(view, [0, 0]), columns * view.cell, rows * view.cell, rounding);

  context.save();
  context.clip(floor);
  if (detailed) {
    context.fillStyle = palette.surface;
    context.fill(floor);
    drawGrid(pen, maze);
    drawWallShapes(pen, maze, rounding);
  } else {
    drawWallPixels(pen, maze);
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = palette.surface;
    context.fill(floor);
  }
  context.restore();
}

/** @type {(pen: Pen, maze: Maze) => void} */
function drawGrid({ context, view, palette }, maze) {
  const [rows, columns] = sizeOf(maze);
  const thickness = Math.max(1, Math.floor(view.ratio));
  const back = Math.floor(thickness / 2);
  context.fillStyle = palette.line;
  for (let row = 1; row < rows; row++) {
    context.fillRect(0, cornerOf(view, [row, 0])[1] - back, view.width, thickness);
  }
  for (let column = 1; column < columns; column++) {
    context.fillRect(cornerOf(view, [0, column])[0] - back, 0, thickness, view.height);
  }
}

/**
 * Neighbouring walls merge into one shape, rounded only at its outer corners.
 * @type {(pen: Pen, maze: Maze, rounding: number) => void}
 */
function drawWallShapes({ context, view, palette }, maze, rounding) {
  const [rows, columns] = sizeOf(maze);
  context.fillStyle = palette.wall;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (!isWall(maze, row, column)) continue;
      /** @type {(down: number, right: number) => number} */
      const radius = (down, right) =>
        isWall(maze, row + down, column) || isWall(maze, row, column + right) ? 0 : rounding;
      const radii = [radius(-1, -1), radius(-1, 1), radius(1, 1), radius(1, -1)];
      context.beginPath();
      context.roundRect(...cornerOf(view, [row, column]), view.cell, view.cell, radii);
      context.fill();
    }
  }
}

/**
 * Looks up the cell under each pixel, so the cost follows the screen and not the board.
 * @type {(pen: Pen, maze: Maze) => void}
 */
function drawWallPixels({ context, view, palette }, maze) {
  const { width, height } = view;
  const mask = context.createImageData(width, height);
  const columns = Int32Array.from({ length: width }, (_, x) => cellAt(view, [x + 0.5, 0])[1]);
  for (let y = 0; y < height; y++) {
    const [row] = cellAt(view, [0, y + 0.5]);
    let wall = nextWall(maze, row, 0);
    for (let x = 0; x < width && wall >= 0; x++) {
      if (wall < columns[x]) wall = nextWall(maze, row, columns[x]);
      if (wall >= 0 && wall === columns[x]) mask.data[(y * width + x) * 4 + 3] = 255;
    }
  }
  context.putImageData(mask, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = palette.wall;
  context.fillRect(0, 0, width, height);
}
