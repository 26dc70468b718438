// A Trace on a maze with pairs, in which the player joins each pair by a line.

/** @import { LineHint, Reason } from "../../../build/solver/solver.js" */
/** @import { Display } from "../../ui/page.js" */
/** @import { TraceKind } from "./trace.js" */
import { html } from "lit-html";
import { hasCell, openCellsOf, sameCell } from "../../core/board.js";
import { covers } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { counted, grouped } from "../../core/numbers.js";
import { joinsPair, pairAt } from "../../core/pairs.js";
import { caseOf } from "../../core/state.js";
import { drawnLines, judgeLines, verdictOf } from "../../play/lines.js";
import { noteHint } from "./attempt.js";
import { drawOver } from "./lines.js";

/** @type {(maze: Maze, line: Cell[]) => number} The number on the line's pair. */
const numberOf = (maze, line) => 1 + (pairAt(maze, line[0]) ?? 0);

/**
 * A solid frame marks a number that has just been picked, or where a hint has left its line. Dashed
 * frames mark the cells that the hint refers to.
 * @type {(lines: Cell[][], maze: Maze, reason: Reason | undefined) => Display}
 */
const displayOf = memo((lines, maze, reason) => {
  if (judgeLines(lines, maze).solved) return { lines, played: "solved" };
  const last = lines.at(-1);
  const head = last && !joinsPair(maze, last) ? last.at(-1) : undefined;
  const focus = reason || last?.length === 1 ? head : undefined;
  const { marked: ringed = [], forced, barred } = reason ?? {};
  /** @param {Cell} cell */
  function describe(cell) {
    const facts = [
      head && sameCell(head, cell) && "you are drawing from here",
      hasCell(ringed, cell) && "marked by the hint",
    ];
    return facts.filter(Boolean).join(", ");
  }
  return { lines, played: "under-way", overlay: { focus, ringed, forced, barred, describe } };
});

/** @type {(state: State) => string} */
function adviceOf(state) {
  const [maze, last] = [caseOf(state), drawnLines(state).at(-1)];
  if (!last) return "Begin on any number, and draw a line to the same number.";
  const number = numberOf(maze, last);
  return joinsPair(maze, last)
    ? `Pair ${number} is joined.`
    : `Take line ${number} to the other ${number}.`;
}

/** @type {(state: State, hint: LineHint) => State} Draws the hint's line, and shows what it did and why. */
export const followLinesHint = (state, { line, message, reason }) =>
  noteHint(line ? drawOver(state, drawnLines(state), line) : state, message, reason);

/** @type {TraceKind} */
export const PAIRS_TRACE = {
  display: (state) => displayOf(drawnLines(state), caseOf(state), state.moment.remark?.reason),
  progress(state) {
    const [maze, { joined, filled, message }] = [caseOf(state), verdictOf(state)];
    const pairs = maze.pairs?.length ?? 0;
    const cells = covers(maze) && `${grouped(filled)} of ${counted(openCellsOf(maze), "cell")}`;
    return {
      standing: [
        `${grouped(joined)} of ${counted(pairs, "pair")}`,
        cells ? html`<span class="carried"> ${cells} filled</span>` : undefined,
      ],
      lack: joined === pairs ? message : undefined,
      advice: adviceOf(state),
    };
  },
  askHint: (page) =>
    page.ask("hintLines", { puzzle: caseOf(page.state), lines: drawnLines(page.state) }),
  followHint: followLinesHint,
};
