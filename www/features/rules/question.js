// The question at the top of the page: one sentence that states the rules, and whose words are
// menus.

/** @import { MoveSet } from "../../../build/solver/solver.js" */
/** @import { Scene } from "../../core/state.js" */
import { html, nothing, render } from "lit-html";
import { offsets } from "#small-solver";
import { changeRules, setSettings } from "../../core/actions.js";
import { asksOf, bestWord, unitOf } from "../../core/answers.js";
import { isLoop } from "../../core/maze.js";
import { counted, grouped } from "../../core/numbers.js";
import { toShortest, withRules } from "../../core/rules.js";
import { caseOf, mayEditRules, sceneOf, settingsOf, shows } from "../../core/state.js";
import { fold, menu, wordsFor } from "../../ui/controls.js";
import { withLinks } from "../../ui/linked.js";
import { MOVE_SETS, movesInWords } from "../../ui/moves.js";
import { clauses, pairsClause } from "./clauses.js";
import { showRule } from "./rule-menus.js";

/** @typedef {Pick<Maze, "paths" | "shape">} PathKind */

/** @type {[PathKind, words?: string][]} A kind without words of its own uses the unit of its count, such as "shortest paths". */
const KINDS = [
  [{ paths: "all" }, "paths that never revisit a cell"],
  [{ paths: "shortest" }],
  [{ paths: "longest" }],
  [{ paths: "cover" }, "paths that visit every cell"],
  [{ paths: "meet" }, "pairs of paths that meet"],
  [{ paths: "all", shape: "loop" }],
  [{ paths: "shortest", shape: "loop" }],
  [{ paths: "longest", shape: "loop" }],
  [{ paths: "cover", shape: "loop" }, "loops that visit every cell"],
  [{ paths: "shortest", shape: "walk" }],
  [{ paths: "all", shape: "walk" }, "walks that may revisit cells"],
];

/** @type {(maze: Maze, kind: PathKind) => string | undefined} The words for a kind that can go with pairs, if the maze has any. */
function waysToJoin(maze, { paths, shape }) {
  if (!maze.pairs || shape || paths === "meet") return undefined;
  if (paths === "all") return "ways";
  return `${paths === "cover" ? "board-filling" : bestWord(maze, paths === "longest")} ways`;
}

/** @type {Choice<MoveSet | "own">[]} */
const MOVES = [...MOVE_SETS, ["own", "in ways you pick"]];

/** @type {(maze: Maze) => Markup} */
const moveWords = ({ moves }) =>
  html`<b>${typeof moves === "string" ? wordsFor(MOVES, moves) : movesInWords(moves)}</b>`;

/** @type {(page: Page, maze: Maze) => Markup} How one moves in any maze, as in "in four directions, rolling until stopped". */
export function movement(page, maze) {
  const shown = /** @type {Page} */ ({ state: { ...page.state, ...sceneOf({ cases: [maze] }) } });
  return [moveWords(maze), clauses(shown, false).map((clause) => [", ", clause])];
}

/** @type {(ends: Maze["starts"], look: string, letter: string) => Markup} */
const end = (ends, look, letter) =>
  ends === "any" ? html`<b>anywhere</b>` : html`<b class=${look}>${letter}</b>`;

/** @type {(page: Page, maze: Maze, editable: boolean, isOrder: boolean) => Markup} Where the paths go. */
function routeOf(page, maze, editable, isOrder) {
  const [{ pairs }, meeting] = [maze, maze.paths === "meet"];
  if (isLoop(maze)) return `${isOrder ? "on this board" : "are there"},`;
  if (pairs)
    return html`${isOrder ? "" : "are there"} to join
      ${pairsClause(page, editable, pairs.length)}${pairs[1] ? " with no cell shared" : ""},`;
  return html`${isOrder ? "from" : meeting ? "cover the board from" : "go from"}
      <span class="ends">${end(maze.starts, "start", "S")} ${meeting ? "and" : "to"}
        ${end(maze.goals, "goal", "G")},</span>`;
}

/** @type {(page: Page, maze: Maze, pairs: number) => Markup} The opening words of a Trace with pairs. */
function joinOrder(page, maze, pairs) {
  const best =
    maze.paths === "all" ? "" : ` in the ${bestWord(maze, maze.paths === "longest")} way`;
  const aim = maze.paths === "cover" ? " and fill every cell" : best;
  return html`Join ${pairsClause(page, false, pairs)}<b>${aim}</b>,${pairs > 1 ? " with no cell shared," : ""}`;
}

/** @type {(state: State) => string | undefined} The opening words for a challenge that gives an instruction instead of asking "How many". */
function orderOf(state) {
  const { challenge } = state.doc;
  if (asksOf(state) === "length")
    return `Find the ${caseOf(state).length === "cost" ? "cost" : "length"} of the`;
  if (challenge?.kind === "trace") return "Draw one of the";
  if (challenge?.kind !== "sculpt") return undefined;
  const { walls, paths } = challenge;
  return `Add at most ${counted(walls, "wall")} to leave exactly ${grouped(paths)} of the`;
}

/** @type {(page: Page, moves: MoveSet | "own") => void} */
function chooseMoves(page, chosen) {
  const { moves: now } = caseOf(page.state);
  // The moves that were picked are there again when the menu comes back to them.
  if (typeof now !== "string") page.act(setSettings, "rules", { own: now });
  const { own } = settingsOf(page.state, "rules", { own: offsets(now) });
  const moves = chosen === "own" ? own : chosen;
  page.act(changeRules, (maze) => withRules(maze, { moves }));
  // The user's own moves are picked under More rules.
  if (chosen === "own") showRule(page, "moves");
}

/** @type {(page: Page, moreRules?: (page: Page) => Markup) => Markup} The rules as one sentence, with the rarer ones folded away. */
function sentence(page, moreRules) {
  const maze =
    asksOf(page.state) === "length" ? toShortest(caseOf(page.state)) : caseOf(page.state);
  const editable = mayEditRules(page.state) && !page.state.moment.presenting;
  const { open } = settingsOf(page.state, "rules", { open: false });
  const order = orderOf(page.state);
  const named = typeof maze.moves === "string" ? maze.moves : "own";
  /** @type {Choice<PathKind>[]} */
  const kinds = KINDS.map(([kind, words]) => [
    kind,
    waysToJoin(maze, kind) ?? words ?? unitOf({ ...maze, shape: undefined, ...kind }),
  ]);
  const [[kind]] = KINDS.filter(
    ([{ paths, shape }]) => paths === maze.paths && shape === maze.shape,
  );
  /** @param {PathKind} kind */
  const choosePaths = ({ paths, shape }) =>
    page.act(changeRules, (each) => withRules(each, { paths, shape }));
  const paths = editable
    ? menu("Which paths count", kinds, kind, choosePaths)
    : html`<b>${wordsFor(kinds, kind)}</b>`;
  const moves = editable
    ? menu("Moves", MOVES, named, (chosen) => chooseMoves(page, chosen))
    : moveWords(maze);
  const parts = [moves, ...clauses(page, editable)];
  /** @type {(part: Markup, at: number) => Markup} Keeps a clause together with its punctuation, so that no line begins with a comma. */
  const stopped = (part, at) =>
    html`${at ? " " : ""}<span class=${editable ? "ends" : ""}>${part}${at < parts.length - 1 ? "," : order ? "." : "?"}</span>`;
  const more = fold("More rules", open, (on) =>
    page.act(setSettings, "rules", { open: on, sought: undefined }),
  );
  const opening =
    maze.pairs && page.state.doc.challenge?.kind === "trace"
      ? joinOrder(page, maze, maze.pairs.length)
      : html`${order ?? "How many"} ${paths} ${routeOf(page, maze, editable, Boolean(order))}`;
  return html`<p class="sentence">
      ${opening}
      moving ${parts.map(stopped)}
      ${editable ? more : nothing}
    </p>
    ${editable && open ? (moreRules?.(page) ?? html`<div class="rules card aside">Loading…</div>`) : nothing}`;
}

/** @type {(page: Page, scene: Scene) => string} A challenge's sentence, as plain text. */
export function questionInWords(page, scene) {
  const [box, state] = [document.createElement("div"), { ...page.state, ...scene }];
  render(sentence(/** @type {Page} */ ({ state })), box);
  return String(box.textContent).replace(/\s+/g, " ").trim();
}

/** @type {(page: Page, moreRules?: (page: Page) => Markup, instead?: Markup) => Markup} `instead` replaces the sentence about paths. */
export function question(page, moreRules, instead) {
  const { title, challenge } = page.state.doc;
  // Homework's note says where to hand in, so its card shows it.
  const note = challenge?.kind === "hand-in" ? undefined : page.state.doc.note;
  const heading =
    title && html`<b class=${/[.?!:…]$/.test(title) ? "" : "open-ended"}>${title}</b>`;
  return [
    shows(page.state, "rules") ? (instead ?? sentence(page, moreRules)) : undefined,
    (title || note) &&
      html`<p class="caption">${heading} <span>${note && withLinks(note)}</span></p>`,
  ];
}
