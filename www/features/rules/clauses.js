// The rules in force, as clauses of the question. Each clause can be clicked to change its rule or
// remove it.

/** @import { Interval } from "../../../build/solver/solver.js" */
/** @import { CellMark } from "../../core/state.js" */
import { html } from "lit-html";
import { changeRules, chooseTool, edit, keepLengths } from "../../core/actions.js";
import { MARKS, withKeys } from "../../core/maze.js";
import { counted, grouped } from "../../core/numbers.js";
import { caseOf, mayEditBoard } from "../../core/state.js";
import { wordsFor } from "../../ui/controls.js";
import { findPart } from "../../ui/focus.js";
import { icon } from "../../ui/icons.js";
import { RULE_MENUS, showRule } from "./more-rules.js";

/** @typedef {{ words: string, change?: () => void, remove?: () => void, look?: string }} Clause */

/** @type {Record<CellMark, (count: number) => string>} */
const MARK_WORDS = {
  arrows: (count) => `following the arrow${count > 1 ? "s" : ""}`,
  visits: (count) => `through ${count > 1 ? counted(count, "star") : "the star"}`,
  checkpoints: (count) =>
    count > 1 ? `by checkpoints 1 to ${grouped(count)}` : "by the checkpoint",
};

/** @type {(range: Interval) => string} */
function withinInWords([least, most]) {
  if (most === null) return `in at least ${counted(least ?? 0, "move")}`;
  const from = least === null ? "at most" : least === most ? "exactly" : `${grouped(least)} to`;
  return `in ${from} ${counted(most, "move")}`;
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

/** @type {(page: Page, editable: boolean) => Clause[]} */
function clausesOf(page, editable) {
  const maze = caseOf(page.state);
  const { within, climb } = maze;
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
  for (const key of MARKS.filter((each) => maze[each])) {
    const change = () => page.act(chooseTool, key);
    const remove = () => page.act(edit, (each) => withKeys(each, { [key]: undefined }));
    const words = MARK_WORDS[key](maze[key]?.length ?? 0);
    clauses.push(mayEditBoard(page.state) ? { words, change, remove } : { words });
  }
  // In the Lengths view this clause is always shown, so that choosing a bar does not move the
  // histogram.
  const held = editable && page.state.place.view === "lengths";
  const words = within ? withinInWords(within) : "of any length";
  const remove = within && (() => page.act(keepLengths, undefined));
  const change = () => showRule(page, "within");
  if (within || held) clauses.push({ words, change, remove, look: held ? "held" : "" });
  return clauses;
}

/** @type {(page: Page, editable: boolean) => Markup[]} */
export const clauses = (page, editable) =>
  clausesOf(page, editable).map(({ words, change, remove, look }) => {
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
  });
