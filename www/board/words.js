// The board's text: the hint under it, and descriptions of cells for a pointer or a screen reader.

/** @import { Tool } from "../core/state.js" */
/** @import { Display } from "../ui/page.js" */
import { nounOf } from "../core/answers.js";
import { hasCell, isInside, isWall, sameCell, sizeOf } from "../core/board.js";
import { arrowsOn, headingInWords } from "../core/marks.js";
import { endAt, hasEnds, hasNumbers, isWalk, numberOn } from "../core/maze.js";
import { cellInWords, percent } from "../core/numbers.js";
import { drawnOf, floodOf, inChallenge, mayEditBoard, mazeOf, toolOf } from "../core/state.js";
import { fencedSides } from "./keyboard.js";
import { late } from "./late.js";
import { isSwiped } from "./route.js";

/** @typedef {"mouse" | "finger" | "keys"} Input */
/** @typedef {Pick<Page, "state" | "display">} Seen */

/** @type {(end: string, key: string) => Record<Input, string>} */
const hintsForEnd = (end, key) => ({
  mouse: `Pick a cell to add or remove a ${end}.`,
  finger: `Tap a cell to add or remove a ${end}.`,
  keys: `Arrows move. Shift+${key} adds or removes a ${end}.`,
});

/** @type {(noun: string) => Record<Input, string>} */
const hintsForBrush = (noun) => ({
  mouse: `Draw to paint this ${noun}, and again to wipe it.`,
  finger: "Draw to paint, and again to wipe.",
  keys: `Arrows move, Space paints, digits set the ${noun}.`,
});

/** @type {(stop: string, rule: string) => Record<Input, string>} */
const hintsForWaypoint = (stop, rule) => ({
  mouse: `Pick a cell to add or remove a ${stop}. ${rule}`,
  finger: `Tap to add or remove a ${stop}.`,
  keys: `Arrows move. Space adds or removes a ${stop}. ${rule}`,
});

/** @type {(noun: string, rule: string) => Record<Input, string>} */
const hintsForLetter = (noun, rule) => ({
  ...hintsForWaypoint(noun, rule),
  keys: `Arrows move. Space adds or removes a ${noun}, and so does typing its letter.`,
});

/** @type {Record<Exclude<Tool, "pairs">, Record<Input, string>>} */
const HINTS = {
  walls: {
    mouse: "Draw on the board to add or erase walls. Drag S and G.",
    finger: "One finger draws. Two scroll and zoom.",
    keys: "Arrows move, Space flips a wall, S and G place the ends.",
  },
  fences: {
    mouse: "Draw along the lines between cells to add or erase fences.",
    finger: "Draw along the lines between cells.",
    keys: "Arrows move. With Shift, an arrow flips a fence.",
  },
  numbers: {
    mouse: "Pick a cell and type its number. Clear removes them all.",
    finger: "Tap a cell and type its number.",
    keys: "Arrows move, and digits set the number.",
  },
  costs: hintsForBrush("cost"),
  heights: hintsForBrush("height"),
  visits: hintsForWaypoint("star", "Paths must visit them all."),
  checkpoints: hintsForWaypoint("checkpoint", "Paths take them in order."),
  keys: hintsForLetter("key", "It opens the doors of its letter."),
  doors: hintsForLetter("door", "It needs the key of its letter."),
  portals: hintsForLetter("portal", "Those of one letter are joined."),
  arrows: {
    mouse: "Drag the way that paths must go. Click a cell to turn its arrow.",
    finger: "Drag to draw an arrow. Tap to turn it.",
    keys: "Arrows move. Space turns the cell’s arrow, and Shift+arrow flips one.",
  },
  starts: hintsForEnd("start", "S"),
  goals: hintsForEnd("goal", "G"),
  move: {
    mouse: "Ctrl+scroll zooms, and a drag moves the board.",
    finger: "One finger scrolls, or moves a zoomed board.",
    keys: "Arrows move, + and − zoom.",
  },
  trace: {
    mouse: "Drag or click from cell to cell. Click the path to go back.",
    finger: "Drag to draw, and drag back to undo.",
    keys: "Arrows move, Space picks the cell.",
  },
  sculpt: {
    mouse: "Click a cell to add a wall, or to take yours back.",
    finger: "Tap to add a wall, or take yours back.",
    keys: "Arrows move, Space adds a wall or takes yours back.",
  },
};

/** @type {Record<Input, string>} */
const SWIPE_HINTS = {
  mouse: "Drag or click the way to slide. Drag back to undo.",
  finger: "Swipe to slide, and swipe back to undo.",
  keys: "Arrows move, Space picks the cell to stop on.",
};

/** @type {Record<Input, string>} A walk may go back the way that it came, so going back cannot undo. */
const WALK_HINTS = {
  mouse: "Drag or click to walk. Going back is a move too, and Undo takes one back.",
  finger: "Going back is a move too. Undo takes one back.",
  keys: "Arrows move, Space walks there. Ctrl+Z takes a move back.",
};

/** @type {Record<Input, string>} */
const LINE_HINTS = {
  mouse: "Drag from a number or a line. Crossing another line cuts it.",
  finger: "Drag from a number or a line.",
  keys: "Arrows move. Space picks up a line, or takes it there.",
};

/** @type {(seen: Seen, input: Input, cramped?: boolean) => string} The hint for the current tool and input device. */
export function hintFor({ state, display }, input, cramped) {
  const tool = toolOf(state);
  if (!mayEditBoard(state) && tool === "move") {
    return inChallenge(state)
      ? "This board is the puzzle, so it stays as it is."
      : "This board is fixed.";
  }
  if (tool === "pairs") return late.hintsForPairs?.(state)[input] ?? "";
  const reads = input === "finger" && display.readable && tool === "walls";
  if (reads && cramped) return "Tap to read, and again to flip.";
  if (reads) return "Tap a cell to read it, and again to flip its wall.";
  if (display.played === "solved") return "";
  const { forced, barred } = display.overlay ?? {};
  if (forced?.length || barred?.length) return "Dots are forced steps. Crosses are ruled out.";
  if (tool === "trace" && mazeOf(state).pairs) return LINE_HINTS[input];
  if (tool === "trace" && isWalk(mazeOf(state))) return WALK_HINTS[input];
  if (tool === "trace" && isSwiped(mazeOf(state))) return SWIPE_HINTS[input];
  // The zoom buttons leave room for only a few words.
  if (cramped && input === "finger" && tool === "walls") return "Two fingers scroll and zoom.";
  const hint = HINTS[tool][input];
  // A loop, pairs, a flood fill or a path that may end anywhere has no G to speak of.
  return !hasEnds(mazeOf(state)) || floodOf(state) || mazeOf(state).goals === "any"
    ? hint.replace(/ Drag S and G\.|, S and G place the ends/, "")
    : hint;
}

/** @type {(maze: Maze, display: Display, cell: Cell) => string | undefined} What the heat map or the overlay knows about a cell. */
function readCell(maze, { heat, overlay }, cell) {
  const count = heat?.counts[cell[0]][cell[1]];
  if (!heat || count === undefined) return overlay?.describe(cell);
  if (count === 0n) return isWall(maze, ...cell) ? undefined : `no ${nounOf(maze)} lands here`;
  if (heat.repeats) {
    const mean = heat.shares[cell[0] * sizeOf(maze)[1] + cell[1]];
    return `${Number(mean.toPrecision(3))} landings per walk`;
  }
  if (count === heat.total) return `every ${nounOf(maze)} lands here`;
  return `${percent(count, heat.total)} of ${nounOf(maze)}s land here`;
}

/** @type {(cell: Cell, facts: unknown[]) => string} */
const about = (cell, facts) =>
  [cellInWords(cell).replace("r", "R"), facts.filter(Boolean).join(", ")]
    .filter(Boolean)
    .join(": ");

/** @type {(seen: Seen) => string | undefined} Describes the cell pointed at, leaving out what can be seen anyway. */
export function describePointed({ state, display }) {
  const [maze, { cell }] = [mazeOf(state), state.moment];
  if (!cell || !isInside(sizeOf(maze), cell)) return undefined;
  const isReached = display.heat?.counts[cell[0]][cell[1]] || display.overlay?.reaches?.(cell);
  const isSolid = isWall(maze, ...cell) && !isReached;
  const known = display.readable && (isSolid ? "wall" : readCell(maze, display, cell));
  return known || !maze.grid ? about(cell, [known]) : undefined;
}

/** @type {(seen: Seen, cell: Cell) => string} What a screen reader says of a cell. */
export function describeCell({ state, display }, cell) {
  const maze = drawnOf(state);
  const end = endAt(maze, cell);
  const checkpoint = 1 + (maze.checkpoints?.findIndex((at) => sameCell(at, cell)) ?? -1);
  const number = maze.length === "cost" ? "cost" : maze.climb ? "height" : "number";
  return about(cell, [
    end && { starts: "start", goals: "goal", pairs: "" }[end.kind],
    isWall(maze, ...cell) ? "wall" : !end && "open",
    hasNumbers(maze) && `${number} ${numberOn(maze, cell)}`,
    maze.visits && hasCell(maze.visits, cell) && "star",
    checkpoint && `checkpoint ${checkpoint}`,
    ...(late.describeLetters?.(maze, cell) ?? []),
    ...arrowsOn(maze, cell).map((heading) => `arrow ${headingInWords(heading)}`),
    ...fencedSides(maze, cell).map((side) => `fence ${side}`),
    readCell(maze, display, cell),
    late.describePair?.(state, display, cell),
    !end && !maze.pairs && display.path && hasCell(display.path.cells, cell) && "on the path",
  ]);
}
