// The Solutions part of the Share dialog. It says whether the user's puzzle has exactly one
// solution, and can add clues until it has.

/** @import { ClueKind, Uniqueness } from "../../../build/solver/solver.js" */
/** @import { Doc, Place } from "../../core/state.js" */
import { html } from "lit-html";
import { preview } from "../../board/still.js";
import { choosePathOf, replaceCase, setChallenge, setDraft } from "../../core/actions.js";
import { areaOf, hasCell } from "../../core/board.js";
import { undo } from "../../core/history.js";
import { toMaze, withKeys } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { caseOf, mayOpen } from "../../core/state.js";
import { isUnderWay } from "../../play/outcome.js";
import { traceOf } from "../../play/trace.js";
import { button, fold, menu } from "../../ui/controls.js";
import { findPart, scrolledTo } from "../../ui/focus.js";
import { refusal } from "../../ui/output.js";
import { asSentence, progress } from "../../ui/results.js";

/** @typedef {{ message: string, doc: Doc, before: Place }} Added The clues that were added. They can be removed only while the document is still `doc`. */
/** @typedef {{ comparing?: boolean, clues?: ClueKind, adding?: boolean, added?: Added }} ClueDraft */

/** Two solutions of a larger board could not be told apart in pictures of this size. */
const MAX_CELLS = 2500;
const PICTURE_PX = 200;

/** @type {Choice<ClueKind>[]} */
const CLUES = [
  ["fences", "with fences"],
  ["walls", "with walls"],
  ["checkpoints", "with checkpoints"],
  ["visits", "with stars"],
  ["arrows", "with arrows"],
];

/** @type {(state: State, puzzle: Puzzle) => State} */
function takeClues(state, puzzle) {
  // An unfinished path may break the new rules.
  const attempt = traceOf(state)?.solved ? state.doc.attempt : undefined;
  const unusedKeys = state.doc.unusedKeys?.[state.place.index];
  return replaceCase(state, withKeys(toMaze(puzzle), unusedKeys ?? {}), undefined, { attempt });
}

const displaysOf = memo((/** @type {Uniqueness} */ { solutions, differing }) => {
  /** @param {Cell} cell */
  const shade = (cell) => Number(hasCell(differing, cell));
  return solutions.map((path) => ({ path, overlay: { shade, describe: () => undefined } }));
});

/** @type {(page: Page, found: Uniqueness, captions: string[]) => Markup} */
const pictures = (page, found, captions) =>
  html`<div class="previews">${displaysOf(found).map(
    (display, at) =>
      html`<figure>
        ${preview(caseOf(page.state), page.theme, PICTURE_PX, display)}
        <figcaption class="aside">${captions[at]}</figcaption>
      </figure>`,
  )}</div>`;

/** @type {(page: Page, solution: Cell[], draft: ClueDraft) => Markup} */
function remedy(page, solution, draft) {
  const puzzle = caseOf(page.state);
  const { clues = "fences", adding } = draft;
  const ask = () => page.ask("makeUnique", { puzzle, solution, clues });
  async function add() {
    page.act(setDraft, { adding: true });
    const query = ask();
    if (query.halted) query.retry();
    await query.settled;
    if (!query.value || caseOf(page.state) !== puzzle) return;
    const before = page.state.place;
    page.act(takeClues, query.value.puzzle);
    const added = { message: query.value.message, doc: page.state.doc, before };
    page.act(setDraft, { adding: false, added });
  }
  /** @param {ClueKind} chosen */
  const choose = (chosen) => page.act(setDraft, { clues: chosen, adding: false });
  const kinds = CLUES.filter(([kind]) => kind !== "checkpoints" || !puzzle.pairs);
  const query = adding ? ask() : undefined;
  const news = query?.error
    ? refusal(query.error.message)
    : query?.working
      ? progress(query, "Finding clues")
      : undefined;
  return html`<div class="row">
      ${button("Make it unique", add, { look: "primary", usable: !query?.working })}
      <span class="pill">${menu("Kind of clue", kinds, clues, choose)}</span>
    </div>
    ${news && scrolledTo(news)}`;
}

/** @type {(page: Page) => Markup} Offers to share the maze as a Trace, whose link does not show the solution. */
function shareAsPuzzle(page) {
  if (page.state.doc.challenge) return undefined;
  const trace = page.ask("whyNoTrace", { puzzle: caseOf(page.state) }).value;
  if (!trace || trace.reason) return undefined;
  function share() {
    page.act(setChallenge, { challenge: { kind: "trace" } });
    // The new link is at the top of the dialog.
    findPart(page, "dialog")?.scrollTo({ top: 0 });
    findPart(page, "dialog .copyable button")?.focus();
  }
  return button("Share as a puzzle", share, { look: "primary" });
}

/** @type {(page: Page, found: Uniqueness, draft: ClueDraft) => Markup} What can be done with a maze that has one solution. */
function nextActions(page, found, { added }) {
  if (added?.doc !== page.state.doc) return shareAsPuzzle(page);
  const takeAway = () => page.act((state) => choosePathOf(undo(state), added.before));
  return scrolledTo([
    pictures(page, found, [added.message]),
    html`<div class="row">${shareAsPuzzle(page)}${button("Take them away", takeAway)}</div>`,
  ]);
}

/** @type {(page: Page, found: Uniqueness, draft: ClueDraft) => Markup} */
function verdict(page, found, draft) {
  const [kept, other] = found.solutions;
  if (!kept) return html`<b class="badge">No solution</b>`;
  if (!other)
    return [html`<b class="badge one">✓ One solution</b>`, nextActions(page, found, draft)];
  const { comparing = Boolean(page.state.doc.challenge) } = draft;
  const toggle = fold("Show two, and keep one", comparing, (on) =>
    page.act(setDraft, { comparing: on }),
  );
  const two = () => [
    pictures(page, found, ["The one to keep", "Another"]),
    html`<p class="aside">${asSentence(found.message)} The cells are shaded.</p>`,
    remedy(page, kept.cells, draft),
  ];
  const unfolded = () => (draft.comparing ? scrolledTo(two()) : two());
  return [html`<b class="badge">More than one</b>`, toggle, comparing ? unfolded() : undefined];
}

/**
 * This comes last in the dialog, so that no button moves when it grows. Players do not see it, and
 * nor do the authors of challenges answered with a number, which clues would change.
 * @type {(chosenPath: (page: Page) => Path | undefined) => (page: Page) => Markup}
 */
export const solutions = (chosenPath) => (page) => {
  const { state, display } = page;
  const [{ challenge, authored, drafting, set }, puzzle] = [state.doc, caseOf(state)];
  const isOwn =
    mayOpen(state) && !drafting && !set && (!challenge || (authored && challenge.kind === "trace"));
  if (!isOwn || areaOf(puzzle) > MAX_CELLS) return undefined;
  // An unsolved Trace hides the chosen path, which is still the one to keep.
  const kept = (isUnderWay(page) ? undefined : display.path) ?? chosenPath(page);
  const query = page.ask("uniqueness", { puzzle, first: kept?.cells });
  const waiting = query.error
    ? asSentence(query.error.message)
    : progress(query, "Looking for solutions");
  return html`<h3>Solutions</h3>
    <div class="solutions" role="status">${
      query.value
        ? verdict(page, query.value, state.moment.dialog?.draft ?? {})
        : html`<div class="aside">${waiting}</div>`
    }</div>`;
};
