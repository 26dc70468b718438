// The fields of the teacher's form, in the groups that it shows them in.

/** @import { Meaning, Problem, ProblemAsks, Wording } from "../../../build/solver/solver.js" */
/** @import { Language } from "../../sandbox/worker.js" */
/** @import { Draft } from "./draft.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { __isFloodFill } from "../../../build/solver/solver.js";
import { setDraft } from "../../core/actions.js";
import { replaceAt } from "../../core/maze.js";
import { ALWAYS_ANSWERED, ASKS } from "../../ui/asks.js";
import { button, checkbox, formRow, menuRow, tabs, textInput } from "../../ui/controls.js";
import { findPart } from "../../ui/focus.js";
import { LANGUAGES } from "../../ui/languages.js";
import { layoutMenus, PROBLEM_PARTS } from "../../ui/layout-menus.js";
import { FACINGS, MOVE_SETS } from "../../ui/moves.js";
import { changeDraft, givesBreaks, hasModulus, NUMBERS, RANGES, SYMBOLS } from "./draft.js";

/** @type {Choice<Puzzle["paths"]>[]} */
const PATHS = [
  ["all", "all that never revisit a cell"],
  ["shortest", "the shortest"],
  ["longest", "the longest"],
  ["cover", "those that visit every cell"],
  ["meet", "pairs of paths that meet"],
];
/** @type {Choice<Puzzle["paths"]>[]} */
const WALKS = [
  ["all", "all, up to a number of moves"],
  ["shortest", "the shortest"],
];
const PROMISES = {
  square: "The board is square",
  openEnds: "No start or goal is on a wall",
  differentEnds: "The start is never the goal",
  path: "There is always a path",
  enclosed: "A wall runs round the board",
};

/** @type {(page: Page, draft: Draft, change: Partial<Problem>) => void} */
const set = (page, { problem }, change) =>
  page.act(changeDraft, { problem: { ...problem, ...change } });

/** @type {(name: string, text: string | undefined, onType: (text: string | undefined) => void, placeholder: string, isCode?: boolean) => Markup} */
const textArea = (name, text, onType, placeholder, isCode) =>
  html`<textarea class=${isCode ? "" : "prose"} aria-label=${name} placeholder=${placeholder} rows="5" dir="auto" wrap=${isCode ? "off" : "soft"}
    spellcheck=${!isCode} .value=${live(text ?? "")} @input=${(/** @type {FieldEvent} */ { target }) => onType(target.value || undefined)}></textarea>`;

/** @type {(page: Page, draft: Draft, key: keyof typeof NUMBERS, placeholder?: string) => Markup} */
const numberInput = (page, { numbers }, key, placeholder) =>
  textInput(
    NUMBERS[key],
    numbers[key],
    (text) => page.act(changeDraft, { numbers: { ...numbers, [key]: text } }),
    { inputmode: "numeric", placeholder },
  );

/** @type {(page: Page, draft: Draft, name: string, key: keyof typeof RANGES, placeholder?: string) => Markup} */
function rangeRow(page, draft, name, key, placeholder) {
  const [least, most] = RANGES[key].map((field) => numberInput(page, draft, field, placeholder));
  return formRow(name, html`<span class="range-fields row">${least} to ${most}</span>`);
}

/** @type {(page: Page, draft: Draft, change: Puzzle) => void} */
const setRules = (page, draft, change) =>
  set(page, draft, { rules: { ...draft.problem.rules, ...change } });

/** @type {(page: Page, draft: Draft) => Markup} */
export const statementFields = (page, draft) =>
  html`<h3>Statement</h3>
    ${formRow(
      "Title",
      textInput("Title", draft.problem.title, (title) =>
        set(page, draft, { title: title || undefined }),
      ),
    )}
    ${textArea("Statement", draft.problem.statement, (statement) => set(page, draft, { statement }), "Plain text, in any language. Without it, students get a summary in English.")}`;

/** @type {(page: Page, draft: Draft) => Markup} */
export function inputFields(page, draft) {
  const { problem, symbols } = draft;
  /** @param {[string, string]} symbol */
  function symbolInput([meaning, name]) {
    /** @param {string} text */
    const onType = (text) =>
      page.act(changeDraft, { symbols: { ...symbols, [meaning]: text.trim() } });
    return html`<label>${name}${textInput(`${name} symbol`, symbols[/** @type {Meaning} */ (meaning)], onType)}</label>`;
  }
  /** @param {string} name */
  const setFunction = (name) =>
    set(page, draft, {
      function: name ? { parameters: [], ...problem.function, names: [name] } : undefined,
    });
  const ends = problem.ends === "row-column" ? undefined : problem.ends;
  return html`<h3>The input holds</h3>
    ${layoutMenus({ layout: problem.layout, ends }, ({ layout = "", ends }) => set(page, draft, { layout, ends }), PROBLEM_PARTS)}
    <h3>Symbols</h3>
    <div class="symbol-fields">${Object.entries(SYMBOLS).map(symbolInput)}</div>
    <p class="aside">Leave out those that the board does not use. A space cannot be one. If the input gives no start or goal, they are opposite corners.
      Keys, doors and portals may be ranges, such as <code>a-f</code> and <code>A-F</code>.</p>
    ${formRow("Function", textInput("Function to call", problem.function?.names[0], setFunction, { placeholder: "none: a whole program" }))}`;
}

/** @type {(page: Page, draft: Draft, wordings: Wording[], index: number) => Markup} A problem may accept its answers in several languages. */
function wordingFields(page, draft, wordings, index) {
  const { asks } = draft.problem;
  /** @param {Wording[]} all */
  const setAll = (all) => set(page, draft, { prints: all.length > 1 ? all : all[0] });
  /** @type {(key: keyof Wording, name: string, placeholder: string) => Markup} */
  function words(key, name, placeholder) {
    // A field has one line, so a line break is written as it is in a program.
    /** @param {string} text */
    function onType(text) {
      const changed = { ...wordings[index], [key]: text.replaceAll("\\n", "\n") || undefined };
      setAll(replaceAt(wordings, index, changed));
    }
    const [label, text] = [index ? `${name} (${index + 1})` : name, wordings[index][key]];
    return formRow(name, textInput(label, text?.replaceAll("\n", "\\n"), onType, { placeholder }));
  }
  function remove() {
    setAll(wordings.filter((_, at) => at !== index));
    findPart(page, 'dialog [aria-label="Print"]')?.focus();
  }
  const none = asks === "reachable" ? "no" : asks === "count" || asks === "reach" ? "0" : "-1";
  return html`${index ? html`<p class="aside row">The wording below is accepted too. ${button("Remove it", remove, { look: "small" })}</p>` : nothing}
    ${words("answer", "Print", asks === "reachable" ? "yes" : "{}")}
    ${ALWAYS_ANSWERED.includes(asks) ? nothing : words("none", "If no path", none)}`;
}

/** @type {(page: Page, draft: Draft) => Markup} Whether a path is a walk, and the rules that only a walk has. */
function walkFields(page, draft) {
  const { problem, symbols, numbers } = draft;
  const { shape, facing, paths = "all", within } = problem.rules ?? {};
  const isWalk = shape === "walk";
  const choice = checkbox("A path is a walk, which may land on a cell again", isWalk, (on) =>
    setRules(page, draft, { shape: on ? "walk" : undefined }),
  );
  const moves = rangeRow(page, draft, "Its moves", "within", "any");
  const isNeeded = symbols.key || symbols.door || givesBreaks(problem);
  const lacksWalk = isWalk ? paths !== "shortest" && !numbers.mostMoves : isNeeded;
  const useShortest = () => setRules(page, draft, { shape: "walk", paths: "shortest" });
  const offer = html`<p class="aside row">${isWalk ? "A walk could go on for ever." : "Keys, doors and breaks need a walk."}
    ${button("Use the shortest walks", useShortest, { look: "small" })}</p>`;
  const anywhere = checkbox("It may end on any cell", problem.goals === "any", (on) =>
    set(page, draft, { goals: on ? "any" : undefined }),
  );
  // A path can have these two rules as well, and then they must not be hidden.
  const hasMoves = within || numbers.leastMoves || numbers.mostMoves;
  if (!isWalk)
    return html`${choice} ${lacksWalk ? offer : nothing} ${hasMoves ? moves : nothing}
      ${problem.goals === "any" ? anywhere : nothing}`;
  return html`${choice} ${lacksWalk ? offer : nothing} ${moves}
    ${givesBreaks(problem) ? nothing : formRow("Breaks", numberInput(page, draft, "breaks", "0 walls"))}
    ${formRow("Turn cost", numberInput(page, draft, "turn", "0"))}
    ${numbers.turn?.trim() ? menuRow("Facing", FACINGS, facing, (facing) => setRules(page, draft, { facing })) : nothing}
    ${rangeRow(page, draft, "Straight", "straight", "any")}
    ${symbols.key ? checkbox("It must pick up every key", problem.visits === "keys", (on) => set(page, draft, { visits: on ? "keys" : undefined })) : nothing}
    ${anywhere}`;
}

/** @type {(page: Page, draft: Draft) => Markup} */
export function questionFields(page, draft) {
  const { asks, prints, rules = {} } = draft.problem;
  const { moves = "four", paths = "all" } = rules;
  const [wording = {}, ...others] = [prints ?? []].flat();
  const wordings = [wording, ...others];
  const questions = /** @type {Choice<ProblemAsks>[]} */ (
    /** @type {unknown} */ (Object.entries(ASKS))
  );
  /** @type {Choice<Puzzle["moves"]>[]} */
  const ownMoves = typeof moves === "string" ? [] : [[moves, "as the maze had them"]];
  const kinds = rules.shape === "walk" && WALKS.some(([kind]) => kind === paths) ? WALKS : PATHS;
  return html`<h3>Question</h3>
    ${menuRow("Find", questions, asks, (asks) => set(page, draft, { asks }))}
    ${menuRow("Moves", [...ownMoves, ...MOVE_SETS], moves, (moves) => setRules(page, draft, { moves }))}
    ${__isFloodFill(asks) ? nothing : menuRow("Paths", kinds, paths, (paths) => setRules(page, draft, { paths }))}
    ${walkFields(page, draft)}
    ${hasModulus(draft.problem) ? formRow("Modulo", numberInput(page, draft, "modulus", "none")) : nothing}
    ${wordings.map((_, index) => wordingFields(page, draft, wordings, index))}
    ${asks === "reachable" ? nothing : html`<p class="aside">Write <code>{}</code> where the answer goes, as in <code>distance: {}</code>.</p>`}`;
}

/** @type {(page: Page, draft: Draft) => Markup} */
export function boundFields(page, draft) {
  const { problem, symbols } = draft;
  const { bounds } = problem;
  const paired = (symbols.key || symbols.portal) && {
    paired: "Each letter has one key and one door, or two portals",
  };
  const promises = Object.entries({ ...PROMISES, ...paired }).map(([key, words]) =>
    checkbox(words, Boolean(bounds[key]), (on) =>
      set(page, draft, { bounds: { ...bounds, [key]: on || undefined } }),
    ),
  );
  return html`<h3>Bounds of the tests</h3>
    ${rangeRow(page, draft, "Rows", "rows")}
    ${rangeRow(page, draft, "Columns", "columns")}
    ${bounds.numbers ? rangeRow(page, draft, "Numbers", "numbers") : nothing}
    ${symbols.visit ? rangeRow(page, draft, "Stars", "visits", "any") : nothing}
    ${symbols.key ? rangeRow(page, draft, "Keys", "keys", "any") : nothing}
    ${symbols.portal ? rangeRow(page, draft, "Portals", "portals", "any") : nothing}
    ${givesBreaks(problem) ? rangeRow(page, draft, "Breaks", "breaks") : nothing}
    ${promises}`;
}

/** @type {(page: Page, draft: Draft, language?: Language) => Markup} */
export function starterFields(page, draft, language = "cpp") {
  const { starter } = draft.problem;
  /** @param {string | undefined} code */
  const onType = (code) => set(page, draft, { starter: { ...starter, [language]: code } });
  return html`<h3>Starter code</h3>
    ${tabs("Language of the starter code", LANGUAGES, language, (language) => page.act(setDraft, { language }))}
    ${textArea("Starter code", starter?.[language], onType, "Optional. Students find it in the editor.", true)}`;
}
