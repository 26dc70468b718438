// Shows why there is no path: what the start can reach, the cell or the parity that is to blame, and the
// fewest walls to remove.

/** @import { Cause, Repair } from "../../../build/solver/solver.js" */
/** @import { Overlay, Pane } from "../../ui/page.js" */
import { html } from "lit-html";
import { edit, showWhatIf } from "../../core/actions.js";
import { askCount, nounOf } from "../../core/answers.js";
import { hasCell, isWall, sameCell, sizeOf } from "../../core/board.js";
import { markedEnds, paint, setFences } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { cellInWords, counted, fenceInWords } from "../../core/numbers.js";
import { mayEditBoard, mazeOf, shows } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { focusBoard, focusNarration } from "../../ui/focus.js";

const MAX_NAMED = 6;

/** @typedef {{ cause: Cause, reach?: Uint8Array, repair?: Repair, isSearching: boolean }} Findings */

/** @type {(page: Page) => Findings} */
function findingsOf(page) {
  const [puzzle, cause] = [
    mazeOf(page.state),
    /** @type {Cause} */ (askCount(page).value?.whyNone),
  ];
  const hasStart = markedEnds(puzzle, "starts").length > 0;
  // Without the view's controls, nothing would say what the crosses mean.
  const repair = shows(page.state, "views") ? page.ask("repair", { puzzle }) : undefined;
  return {
    cause,
    reach: hasStart && !cause.parity ? page.ask("reach", { puzzle }).value : undefined,
    repair: repair?.value,
    isSearching: repair?.status === "slow",
  };
}

/** @type {(cause: Cause, maze: Maze, reach?: Uint8Array, repair?: Repair) => Overlay} */
const overlayOf = memo(({ cell: blamed, parity }, maze, reach, repair) => {
  /** @param {Cell} cell */
  const isShaded = ([row, column]) =>
    parity ? (row + column) % 2 === 1 : reach?.[row * sizeOf(maze)[1] + column] === 1;
  const [shaded, unshaded] = parity ? ["dark", "light"] : reach ? ["reached", "not reached"] : [];
  return {
    shade: (cell) => (isShaded(cell) ? 0.8 : 0),
    ringed: blamed && [blamed],
    removable: repair,
    describe(cell) {
      if (repair && hasCell(repair.walls, cell)) return "to remove";
      if (blamed && sameCell(cell, blamed)) return "the cause";
      if (!isWall(maze, ...cell)) return isShaded(cell) ? shaded : unshaded;
    },
  };
});

const reachedCells = memo((/** @type {Uint8Array} */ reach) =>
  reach.reduce((sum, it) => sum + it, 0),
);

/** @type {(repair: Repair) => string} As in "2 walls and 1 fence". */
const inWords = ({ walls, fences }) =>
  [
    walls.length > 0 && counted(walls.length, "wall"),
    fences.length > 0 && counted(fences.length, "fence"),
  ]
    .filter(Boolean)
    .join(" and ");

/** @type {(findings: Findings, noun: string) => string} */
function marksInWords({ cause, reach, repair, isSearching }, noun) {
  const reached = reach && reachedCells(reach);
  return [
    cause.parity && "The tinted cells are the “dark” ones of a chessboard.",
    reached && `The start reaches ${counted(reached, "shaded cell")}.`,
    cause.cell && "The cell in the dashed frame is the cause.",
    repair && `A ${noun} needs ${inWords(repair)} removed (×).`,
    isSearching && "Looking for walls to remove…",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(page: Page, repair: Repair) => void} */
function remove(page, { walls, fences }) {
  page.act(edit, (maze) => setFences(paint(maze, walls, false), fences, false));
  // The button is about to go, and the keyboard should carry on from the board.
  focusBoard(page);
}

/** @type {(repair: Repair) => Markup} */
function listOf({ walls, fences }) {
  const names = [...walls.slice(0, MAX_NAMED), ...fences.slice(0, MAX_NAMED)]
    .slice(0, MAX_NAMED)
    .map((spot) => (spot.length === 3 ? fenceInWords(spot) : `the wall in ${cellInWords(spot)}`));
  const others = walls.length + fences.length - names.length;
  return html`<p>These are the fewest to remove, though there may be other choices of as many:</p>
    <ul>${[...names, ...(others > 0 ? [`and ${others} more`] : [])].map((name) => html`<li>${name}</li>`)}</ul>`;
}

/** @type {Pane} */
export const noPath = {
  isInUse: (page) => Boolean(mazeOf(page.state).grid && askCount(page).value?.whyNone),
  display(page) {
    const { cause, reach, repair } = findingsOf(page);
    return {
      overlay: overlayOf(cause, mazeOf(page.state), reach, repair),
      caption: cause.sentence,
    };
  },
  driver(page) {
    const findings = findingsOf(page);
    const { repair } = findings;
    function whatIf() {
      page.act(showWhatIf);
      focusNarration(page);
    }
    return html`<div class="why row">
        ${repair && mayEditBoard(page.state) ? button(`Remove ${inWords(repair)}`, () => remove(page, repair), { look: "remedy" }) : undefined}
        ${button("What if…", whatIf)}
      </div>
      <p class="narration" tabindex="0" role="status">${marksInWords(findings, nounOf(mazeOf(page.state))) || "There is nothing to show on the board."}</p>`;
  },
  details(page) {
    const { repair } = findingsOf(page);
    return html`<div class="why-details">
      ${repair && listOf(repair)}
      <p><b>What if</b> shows the count with each single cell flipped, and <b>Steps</b> shows how a search finds that there is no ${nounOf(mazeOf(page.state))}.</p>
    </div>`;
  },
};
