// Whether one's own puzzle has one solution, and clues that make it so.

/** @import { ClueKind, Uniqueness } from "../../../build/solver/solver.js" */
/** @import { Doc } from "../../core/state.js" */
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { preview } from "../../board/still.js";
import { choosePath, setDraft } from "../../core/actions.js";
import { traceOf } from "../../core/attempt.js";
import { areaOf, holds } from "../../core/board.js";
import { commit, undo } from "../../core/history.js";
import { replaced, toMaze } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { caseOf, mayOpen } from "../../core/state.js";
import { button, fold, menu } from "../../ui/controls.js";
import { progress, refusal, said } from "../../ui/results.js";

/** @typedef {{ message: string, doc: Doc }} Added Undo takes the clues away only from this `doc`. */
/** @typedef {{ comparing?: boolean, clues?: ClueKind, adding?: boolean, added?: Added }} Draft */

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

/** @type {(state: State, puzzle: Puzzle) => State} It is the author's own maze now, and no judge's. */
function takeClues(state, puzzle) {
  const cases = replaced(state.doc.cases, state.place.index, toMaze(puzzle));
  // An unfinished path may break the new rules.
  const attempt = traceOf(state)?.solved ? state.doc.attempt : undefined;
  return choosePath(commit(state, { cases, attempt, judge: undefined, source: undefined }), 0n);
}

const displaysOf = memo((/** @type {Uniqueness} */ { solutions, differing }) => {
  /** @param {Cell} cell */
  const shade = (cell) => Number(holds(differing, cell));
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

/** @param {Element} [element] It is not in the page yet. */
const reveal = (element) => queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));

/** @type {(part: Markup) => Markup} What a press brings up may lie below the foot of the screen. */
const inSight = (part) => html`<div class="outcome" ${ref(reveal)}>${part}</div>`;

/** @type {(page: Page, solution: Cell[], draft: Draft) => Markup} */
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
    page.act(takeClues, query.value.puzzle);
    const added = { message: query.value.message, doc: page.state.doc };
    page.act(setDraft, { adding: false, added });
  }
  /** @param {ClueKind} chosen */
  const choose = (chosen) => page.act(setDraft, { clues: chosen, adding: false });
  const query = adding ? ask() : undefined;
  const news = query?.error
    ? refusal(query.error.message)
    : query?.working
      ? progress(query, "Finding clues")
      : undefined;
  return html`<div class="row">
      ${button("Make it unique", add, { look: "primary", usable: !query?.working })}
      <span class="pill">${menu("Kind of clue", CLUES, clues, choose)}</span>
    </div>
    ${news && inSight(news)}`;
}

/** @type {(page: Page, found: Uniqueness, draft: Draft) => Markup} */
function verdict(page, found, draft) {
  const [kept, other] = found.solutions;
  if (!kept) return html`<b class="badge">No solution</b>`;
  if (!other) {
    return [
      html`<b class="badge one">✓ One solution</b>`,
      draft.added?.doc === page.state.doc
        ? inSight([
            pictures(page, found, [draft.added.message]),
            button("Take them away", () => page.act(undo), { look: "small" }),
          ])
        : undefined,
    ];
  }
  const { comparing = Boolean(page.state.doc.challenge) } = draft;
  const toggle = fold("Show two, and keep one", comparing, (on) =>
    page.act(setDraft, { comparing: on }),
  );
  const two = () => [
    pictures(page, found, ["The one to keep", "Another"]),
    html`<p class="aside">${said(found.message)} The cells are shaded.</p>`,
    remedy(page, kept.cells, draft),
  ];
  const unfolded = () => (draft.comparing ? inSight(two()) : two());
  return [html`<b class="badge">More than one</b>`, toggle, comparing ? unfolded() : undefined];
}

/**
 * The last part of the Share dialog, as it grows when the solver answers and must push no button
 * aside. A player is not shown it, and clues would spoil a challenge that a number answers.
 * @type {(page: Page) => Markup}
 */
export function solutions(page) {
  const { state, display } = page;
  const [{ challenge, authored, drafting, set }, puzzle] = [state.doc, caseOf(state)];
  const isOwn =
    mayOpen(state) && !drafting && !set && (!challenge || (authored && challenge.kind === "trace"));
  if (!isOwn || areaOf(puzzle) > MAX_CELLS) return undefined;
  const query = page.ask("uniqueness", { puzzle, first: display.path?.cells });
  const waiting = query.error
    ? said(query.error.message)
    : progress(query, "Looking for solutions");
  return html`<h3>Solutions</h3>
    <div class="solutions" role="status">${
      query.value
        ? verdict(page, query.value, state.moment.dialog?.draft ?? {})
        : html`<div class="aside">${waiting}</div>`
    }</div>`;
}
