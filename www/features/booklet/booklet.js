// The dialog that prints a booklet: of a set if its draft has one, and otherwise of new puzzles.

/** @import { PuzzleKind } from "../../../build/solver/solver.js" */
/** @import { Collection } from "../../core/state.js" */
/** @import { Dialog } from "../../ui/page.js" */
/** @import { Order } from "./made.js" */
/** @import { Paper } from "./pages.js" */
/** @import { Contents } from "./paging.js" */
/** @import { Wording } from "../../play/words.js" */
import { html, nothing } from "lit-html";
import { setDraft, setMoment } from "../../core/actions.js";
import { memo } from "../../core/memo.js";
import { counted, readInteger } from "../../core/numbers.js";
import { KINDS, LEVELS, PUZZLE_KINDS } from "../../play/supply.js";
import { button, checkbox, formRow, menuRow, textInput } from "../../ui/controls.js";
import { refusal } from "../../ui/output.js";
import { progress } from "../../ui/results.js";
import { contentsOfOrder, newSeed, recipesOf } from "./made.js";
import { showBooklet } from "./pages.js";
import { pagesOf } from "./paging.js";
import { contentsOfSet } from "./set.js";

/**
 * @typedef {Omit<Order, "count"> & { set?: Collection, title: string, count: string, perPage: number, paper: Paper, withSolutions: boolean }} BookletDraft
 */
/** @typedef {{ fields?: Markup, contents?: Contents, standing?: Markup, action?: Markup }} Source What differs between a set and new puzzles. It has no `contents` while a field is wrong. */

const [MOST_PUZZLES, MOST_TITLE_LETTERS] = [60, 100];
const USUAL_TITLE = "Path puzzles";

/** The regions that use Letter, according to the Unicode CLDR. */
const LETTER_REGIONS = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/i;

const DIFFICULTIES = /** @type {Choice<Order["difficulty"]>[]} */ ([
  ["mixed", "Mixed, from easy to hard"],
  ...Object.entries(LEVELS),
]);
/** @type {Choice<number>[]} */
const PER_PAGE = [1, 2, 4, 6].map((count) => [count, counted(count, "puzzle")]);
/** @type {Choice<Paper>[]} */
const PAPERS = [
  ["A4", "A4"],
  ["Letter", "Letter"],
];

/** @type {(state: State, set?: Collection) => State} Fills in the defaults. The user has now asked for the work, so the solver need not stop to be asked. */
const begin = (state, set) =>
  setDraft(setMoment(state, { unasked: false }), {
    title: set ? set.title || "A set of challenges" : USUAL_TITLE,
    ...{ kinds: PUZZLE_KINDS, difficulty: "mixed", count: "12", seed: newSeed() },
    perPage: set ? 4 : 6,
    paper: LETTER_REGIONS.test(navigator.language) ? "Letter" : "A4",
    withSolutions: true,
  });

/** The same order must give the identical list, or typing a title would make the puzzles again. */
const recipesFor = memo(
  /** @type {(kinds: PuzzleKind[], difficulty: Order["difficulty"], count: number, seed: number) => ReturnType<typeof recipesOf>} */
  (kinds, difficulty, count, seed) => recipesOf({ kinds, difficulty, count, seed }),
);

/** @type {(page: Page, draft: BookletDraft) => Markup} */
function orderFields(page, { kinds, difficulty, count }) {
  /** @param {PuzzleKind} kind */
  const box = (kind) =>
    checkbox(KINDS[kind].name, kinds.includes(kind), (on) => {
      const chosen = PUZZLE_KINDS.filter((each) => (each === kind ? on : kinds.includes(each)));
      page.act(setDraft, { kinds: chosen });
    });
  const name = `How many, up to ${MOST_PUZZLES}`;
  return [
    formRow(
      "Kinds",
      html`<div class="kinds" role="group" aria-label="Kinds">${PUZZLE_KINDS.map(box)}</div>`,
    ),
    menuRow("Difficulty", DIFFICULTIES, difficulty, (difficulty) =>
      page.act(setDraft, { difficulty }),
    ),
    formRow("How many", [
      textInput(name, count, (count) => page.act(setDraft, { count }), { inputmode: "numeric" }),
      html`<span class="aside" aria-hidden="true">up to ${MOST_PUZZLES}</span>`,
    ]),
  ];
}

/** @type {(page: Page, draft: BookletDraft) => Source} */
function newPuzzles(page, draft) {
  const [{ kinds, difficulty, seed }, fields] = [draft, orderFields(page, draft)];
  const { value, fault } = readInteger(draft.count, { least: 1, most: MOST_PUZZLES });
  if (!kinds[0]) return { fields, standing: refusal("Tick at least one kind.") };
  if (fault) return { fields, standing: refusal(`How many: ${fault}`) };
  const count = Number(value);
  const query = page.ask("makeDistinct", { recipes: recipesFor(kinds, difficulty, count, seed) });
  return {
    fields,
    contents: contentsOfOrder({ kinds, difficulty, count, seed }, query.value),
    standing: query.error
      ? refusal(query.error.message)
      : progress(query, "Making puzzles", "Make the puzzles"),
    action: button("Other puzzles", () => page.act(setDraft, { seed: newSeed() })),
  };
}

/** @type {(page: Page, set: Collection, wording: Wording, withSolutions: boolean) => Source} */
function challenges(page, set, wording, withSolutions) {
  const { lacks, queries, ...contents } = contentsOfSet(page, set, wording, withSolutions);
  const listed = lacks.map(([number, lack]) => html`<li>Challenge ${number}: ${lack}</li>`);
  const bars = queries.map(([number, query]) => {
    const bar = progress(query, `Solving challenge ${number}`, `Try challenge ${number} again`);
    const advice = `Solving challenge ${number}. If you stop, its answer is left out.`;
    return bar && html`<p class="aside">${query.working ? advice : nothing}</p>${bar}`;
  });
  return { contents, standing: [bars, listed[0] && html`<ul class="lacks aside">${listed}</ul>`] };
}

/** @type {(pages: ReturnType<typeof pagesOf>, perPage: number) => string} */
function pagesInWords({ puzzles, solutions, total }, perPage) {
  const back = solutions[0] ? `, ${solutions.length} of solutions` : "";
  const isRoomier = puzzles.some(({ slots }) => slots < perPage);
  return `${counted(total, "page")}: the rules, ${puzzles.length} of puzzles${back}.${isRoomier ? " A large board or a long text gets more room." : ""}`;
}

/** @type {(wording: Wording) => Dialog<BookletDraft>} */
export const bookletDialog = (wording) => (page, draft) => {
  if (!draft.seed) return void page.act(begin, draft.set);
  const { set, title, perPage, paper, withSolutions } = draft;
  const { fields, contents, standing, action } = set
    ? challenges(page, set, wording, withSolutions)
    : newPuzzles(page, draft);
  const pages = contents && pagesOf(contents, perPage, withSolutions);
  const titleFits = [...title].length <= MOST_TITLE_LETTERS;
  const usable = Boolean(contents?.ready) && titleFits;
  const print = () => pages && showBooklet(title.trim() || USUAL_TITLE, paper, contents, pages);
  return {
    title: "Print a booklet",
    body: html`<div class="booklet">
        ${formRow(
          "Title",
          textInput("Title of the booklet", title, (title) => page.act(setDraft, { title })),
        )}
        ${titleFits ? nothing : refusal(`A title can have at most ${MOST_TITLE_LETTERS} characters.`)}
        ${fields}
        ${menuRow("On a page", PER_PAGE, perPage, (perPage) => page.act(setDraft, { perPage }))}
        ${menuRow("Paper", PAPERS, paper, (paper) => page.act(setDraft, { paper }))}
        ${checkbox("Solutions at the back", withSolutions, (withSolutions) => page.act(setDraft, { withSolutions }))}
        <p class="message" role="status">${pages && pagesInWords(pages, perPage)} ${usable ? "Ready." : nothing}</p>
        <div class="buttons">${button("Open to print", print, { usable, look: "primary" })}${action}</div>
        ${standing}
      </div>`,
  };
};
