// The types that connect features to the playground: the `Page` that each feature is given, and the
// views, commands and dialogs that it can provide.

/** @import { Fence } from "../../build/solver/solver.js" */
/** @import { Spot } from "../core/maze.js" */
/** @import { Heat } from "../core/solver/heat.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Theme } from "./theme.js" */

/**
 * One playground: its store, its element, its colours, and what its board now shows.
 * @typedef {Store & { host: HTMLElement, theme: Theme, display: Display }} Page
 */

/**
 * What is drawn on top of the maze, both on the board and in a saved picture.
 * @typedef {object} Display
 * @property {Path} [path] With pairs, a solution or its beginning, which is drawn as one line for each pair.
 * @property {Cell[][]} [lines] A player's lines between pairs, in place of a path. Each begins on a cell of its pair.
 * @property {number} [walked] The share of the path walked, while it is played.
 * @property {"under-way" | "solved"} [played] Set if a player is drawing the path.
 * @property {Heat} [heat]
 * @property {Overlay} [overlay]
 * @property {boolean} [readable] Cells have information to show, so a finger's first tap reads a cell instead of editing it.
 * @property {string} [caption]
 * @property {boolean} [hidesCount] A challenge is under way, so the host page must not be told the count.
 * @property {Markup} [strip] Goes under the stage, and takes its room from it.
 * @property {ComparedBoard[]} [sides] If set, the maze is shown once for each of these, and the other fields are not drawn.
 */

/** @typedef {Display & { name: string, score: string[], outdated?: boolean }} ComparedBoard One of two boards that are compared. */

/**
 * What an algorithm, a check or a challenge marks on the board.
 * @typedef {object} Overlay
 * @property {(cell: Cell) => string | undefined} describe Describes a cell's marks in words.
 * @property {(cell: Cell) => bigint | number | undefined} [label] A cell's number.
 * @property {(cell: Cell) => bigint | number | undefined} [note] A smaller number in its lower left corner.
 * @property {(cell: Cell) => number | undefined} [guess] A heuristic's estimate, in the lower right corner.
 * @property {(cell: Cell) => number} [shade] From 0 to 1.
 * @property {Cell} [focus] Gets a solid frame.
 * @property {Cell[]} [ringed] Get dashed frames.
 * @property {[from: Cell, to: Cell][]} [arrows]
 * @property {Cell} [crossed]
 * @property {Cell[][]} [stretches] Parts of a walk, each drawn as a path is.
 * @property {(cell: Cell) => boolean} [reaches] Whether a walk gets to a cell. A wall that it gets to is drawn broken.
 * @property {string} [keys] The letters of the keys held, whose doors are drawn open.
 * @property {{ walls: Cell[], fences: Fence[] }} [removable] Each gets a mark that says to take it away.
 * @property {Changes} [changes]
 * @property {[Cell, Cell][]} [forced] Steps that a hint knows to be taken.
 * @property {[Cell, Cell][]} [barred] Steps that a hint has ruled out.
 */

/**
 * What flipping each cell would do to the count.
 * @typedef {object} Changes
 * @property {Float32Array} strengths For each cell in reading order and then for each fence, from -1 for a great loss to 1 for a great gain.
 * @property {(cell: Cell, isRoomy: boolean) => string} text
 * @property {Spot} [framed] Gets a bold frame.
 * @property {Spot} [dashed] Gets a bold dashed frame.
 */

/** @typedef {unknown} Markup What lit-html can draw: a template, text, a node, a list of them, or nothing. */

/**
 * A tab: one way of looking at the maze.
 * @typedef {object} View
 * @property {(page: Page) => void} [follow] Runs before each draw, to record in the state anything that has become known.
 * @property {(page: Page) => Display} display
 * @property {(page: Page) => Markup} driver The main controls, which sit next to the board in a box of fixed height.
 * @property {(page: Page) => Markup} details
 * @property {(page: Page, by: number) => void} [step] What the arrow keys do, and a presenter's clicker.
 * @property {(page: Page, by: number) => void} [click] What the clicker does instead, unless Shift is down.
 * @property {(page: Page) => { step: number, last?: number } | undefined} [position] The current step, and the last if that is known.
 * @property {Record<string, (page: Page) => void>} [keys]
 * @property {(page: Page) => boolean} [hidesAnswer]
 * @property {(page: Page, text: string) => string | undefined} [fieldFor] If a pasted text is meant for one of the view's fields, that field's selector.
 */

/**
 * A part of a view that is a feature of its own.
 * @typedef {Pick<View, "follow" | "display" | "driver" | "details" | "fieldFor"> & { isInUse: (page: Page) => boolean }} Pane
 */

/**
 * A button of the top bar. Those that are not `always` there move into a menu on a small screen,
 * and `rare` ones are only in the menu.
 * @typedef {object} Command
 * @property {string} label
 * @property {"always" | "roomy" | "rare"} place
 * @property {(page: Page) => void} run
 * @property {string} [part]
 */

/**
 * A dialog's content. It may return undefined to stay closed for now.
 * @template [Draft=any]
 * @typedef {(page: Page, draft: Draft) => { title: string, body: Markup, wide?: boolean } | undefined} Dialog
 */

/** @type {(page: Page) => boolean} Whether the playground is the whole page. */
export const isStandalone = ({ host }) => host.hasAttribute("standalone");

/** @type {(page: Page) => boolean} Whether that page is inside someone else's iframe. */
export const isFramed = (page) => isStandalone(page) && parent !== window;

/** @type {(page: Page) => HTMLElement} Where to listen for keys and pastes: the whole document on the site, and only the element in an embed. */
export const inputRootOf = (page) => (isStandalone(page) ? document.documentElement : page.host);

/** @type {(event: Event, selector: string) => boolean} */
export function happensIn(event, selector) {
  const [target] = event.composedPath();
  return target instanceof Element && Boolean(target.closest(selector));
}

/** @type {(event: Event) => boolean} Whether the event is in a text field, which has its own undo and paste. */
export const isTyping = (event) =>
  happensIn(event, "textarea, input:not([type=checkbox], [type=range]), [contenteditable]");
