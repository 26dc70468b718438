// The rules in force, as clauses of the question. Each clause can be clicked to change its rule or
// remove it.

/** @import { Interval } from "../../../build/solver/solver.js" */
/** @import { CellMark } from "../../core/state.js" */
import { html } from "lit-html";
import { changeRules, chooseTool, edit, keepLengths } from "../../core/actions.js";
import { inAll } from "../../core/answers.js";
import { hasCell } from "../../core/board.js";
import { headingInWords } from "../../core/marks.js";
import { MARKS, withKeys, without } from "../../core/maze.js";
import { counted, grouped } from "../../core/numbers.js";
import { caseOf, drawnOf, mayEditBoard } from "../../core/state.js";
import { wordsFor } from "../../ui/controls.js";
import { findPart } from "../../ui/focus.js";
import { icon } from "../../ui/icons.js";
import { RULE_MENUS, showRule } from "./rule-menus.js";

/** @typedef {{ words: string, change?: () => void, remove?: () => void, look?: string }} Clause */

/** @type {Partial<Record<CellMark, (count: number) => string>>} */
const MARK_WORDS = {
  arrows: (count) => `following the arrow${count > 1 ? "s" : ""}`,
  visits: (count) => `through ${count > 1 ? counted(count, "star") : "the star"}`,
  checkpoints: (count) =>
    count > 1 ? `by checkpoints 1 to ${grouped(count)}` : "by the checkpoint",
  portals: (count) => `with ${counted(count, "portal")}`,
};

/** @type {(range: Interval) => string} As in "2 to 5 moves". */
function movesIn([least, most]) {
  if (most === null) return `at least ${counted(least ?? 0, "move")}`;
  const from = least === null ? "at most" : least === most ? "exactly" : `${grouped(least)} to`;
  return `${from} ${counted(most, "move")}`;
}

/** @type {Record<string, string | undefined>} */
const CLIMBS = {
  "1,": "always uphill",
  ",-1": "always downhill",
  "0,": "never downhill",
  ",0": "never uphill",
  "0,0": "staying level",
};

/** @type {(range: Interval) => string} */
function climbInWords([least, most]) {
  if (least === null && Number(most) < 0) return `dropping at least ${-Number(most)} a move`;
  if (least === null) return `climbing at most ${most} a move`;
  if (most === null)
    return `${least < 0 ? "dropping at most" : "climbing at least"} ${Math.abs(least)} a move`;
  if (least === -most) return `at most ${most} up or down a move`;
  return `climbing ${least === most ? "exactly" : `${least} to`} ${most} a move`;
}

/** @type {(maze: Maze) => boolean} Whether the stars are on the keys and nowhere else. */
const visitsKeys = ({ keys, visits = [] }) =>
  keys?.length === visits.length && keys.every(([row, column]) => hasCell(visits, [row, column]));

/** @type {(page: Page, words: string, marks: CellMark[]) => Clause} The clause of a rule that is drawn on the board. */
function drawn(page, words, marks) {
  const change = () => page.act(chooseTool, marks[0]);
  const remove = () => page.act(edit, (each) => without(each, marks));
  return mayEditBoard(page.state) ? { words, change, remove } : { words };
}

/** @type {(page: Page, editable: boolean) => Clause[]} */
function clausesOf(page, editable) {
  const maze = caseOf(page.state);
  const { within, climb, breaks, turn, facing, straight } = maze;
  /** @type {(words: string, key: keyof Maze, usual?: string) => Clause} */
  const rule = (words, key, usual) => ({
    words,
    change: () => showRule(page, key),
    remove: () => page.act(changeRules, (each) => withKeys(each, { [key]: usual })),
  });
  const clauses = RULE_MENUS.flatMap(({ key, choices: [[usual], ...others] }) => {
    const words = wordsFor(others, maze[key]);
    return words ? [rule(words, key, usual)] : [];
  });
  if (climb) clauses.push(rule(CLIMBS[String(climb)] ?? climbInWords(climb), "climb"));
  if (breaks) clauses.push(rule(`breaking up to ${counted(breaks, "wall")}`, "breaks"));
  if (turn) clauses.push(rule(`paying ${grouped(turn)} for each turn`, "turn"));
  if (facing) clauses.push(rule(`facing ${headingInWords(facing)} at first`, "facing"));
  if (straight) clauses.push(rule(`in straight runs of ${movesIn(straight)}`, "straight"));

  for (const key of MARKS) {
    const words = maze[key] && MARK_WORDS[key]?.(maze[key].length);
    if (words)
      clauses.push(
        drawn(page, key === "visits" && visitsKeys(maze) ? "picking up every key" : words, [key]),
      );
  }
  // Keys and doors are one rule, and the sentence says so if they are drawn but not counted.
  const { keys, doors } = drawnOf(page.state);
  const counts = [keys && counted(keys.length, "key"), doors && counted(doors.length, "door")];
  const verb = maze.keys || maze.doors ? "with" : "ignoring";
  if (keys || doors)
    clauses.push(drawn(page, `${verb} ${counts.filter(Boolean).join(" and ")}`, ["keys", "doors"]));
  // In the Lengths view this clause is always shown, so that choosing a bar does not move the
  // histogram.
  const held = editable && page.state.place.view === "lengths";
  const words = within ? `in ${movesIn(within)}${inAll(maze)}` : "of any length";
  const remove = within && (() => page.act(keepLengths, undefined));
  const change = () => showRule(page, "within");
  if (within || held) clauses.push({ words, change, remove, look: held ? "held" : "" });
  return clauses;
}

/** @type {(page: Page, editable: boolean, clause: Clause) => Markup} */
function written(page, editable, { words, change, remove, look }) {
  if (!editable || !change) return html`<b>${words}</b>`;
  const name = `Remove the rule: ${words}`;
  // The button goes with its rule, and the keyboard should carry on from the end of the sentence.
  function onRemove() {
    remove?.();
    findPart(page, ".asking .fold")?.focus();
  }
  const cross =
    remove &&
    html`<button class="remove bare" aria-label=${name} title=${name} @click=${onRemove}>${icon("close")}</button>`;
  return html`<span class="clause ${look}"><button class="words bare" @click=${change}>${words}</button>${cross}</span>`;
}

/** @type {(page: Page, editable: boolean) => Markup[]} */
export const clauses = (page, editable) =>
  clausesOf(page, editable).map((clause) => written(page, editable, clause));

/** @type {(page: Page, editable: boolean, count: number) => Markup} It takes the place of S and G in the sentence. */
export const pairsClause = (page, editable, count) =>
  written(
    page,
    editable,
    drawn(page, `the ${count > 1 ? counted(count, "pair") : "pair"}`, ["pairs"]),
  );
