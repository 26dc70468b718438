/** @import { Cell } from "../../build/solver/solver.js" */
/** @import { Playground } from "../playground.js" */
import { endAt, isWall, moveEnd, nearestCell, paint, sameCell, sizeOf } from "../state/maze.js";

/** @type {Record<string, Cell | undefined>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

/**
 * What a screen reader says of a cell.
 * @type {(playground: Playground, cell: Cell) => string}
 */
export function describeCell({ state: { maze }, path }, cell) {
  const end = endAt(maze, cell);
  const facts = [
    end && (end.kind === "starts" ? "start" : "goal"),
    isWall(maze, ...cell) ? "wall" : !end && "open",
    !end && path?.cells.some((step) => sameCell(step, cell)) && "on the path",
  ];
  return `Row ${cell[0] + 1}, column ${cell[1] + 1}: ${facts.filter(Boolean).join(", ")}`;
}

/**
 * Acts on a key pressed with the cursor on a cell.
 * @returns {Cell | undefined} The cursor afterwards, or nothing if the key is not the board's.
 * @param {KeyboardEvent} event
 * @param {Playground} playground
 * @param {Cell} cursor
 */
export function pressKey({ key, ctrlKey, metaKey, altKey }, playground, cursor) {
  if (ctrlKey || metaKey || altKey) return undefined;
  const step = STEPS[key];
  if (step) {
    return nearestCell(sizeOf(playground.state.maze), [cursor[0] + step[0], cursor[1] + step[1]]);
  }
  switch (key.toLowerCase()) {
    case " ":
    case "enter":
      playground.edit((maze) => paint(maze, [cursor], !isWall(maze, ...cursor)));
      return cursor;
    case "s":
      playground.edit((maze) => moveEnd(maze, { kind: "starts", index: 0 }, cursor));
      return cursor;
    case "g":
      playground.edit((maze) => moveEnd(maze, { kind: "goals", index: 0 }, cursor));
      return cursor;
  }
}
