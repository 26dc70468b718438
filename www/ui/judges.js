// Choosing a judge: the menu, the searchable list that it opens, and the action that applies the
// choice.

/** @import { Dialog } from "./page.js" */
import { html } from "lit-html";
import { judges, readings } from "../../build/solver/solver.js";
import { changeQuestion, closeDialog, openDialog, setDraft } from "../core/actions.js";
import { orNothing } from "../core/errors.js";
import { commit } from "../core/history.js";
import { toMaze } from "../core/maze.js";
import { memo } from "../core/memo.js";
import { isOwnProblem, judgeById } from "../core/problems.js";
import { underJudge, withBothEnds } from "../core/rules.js";
import {
  caseOf,
  chosenJudgeOf,
  drawnCases,
  floodOf,
  mayEditRules,
  sceneOf,
  setKeysAside,
} from "../core/state.js";
import { button, wordsFor } from "./controls.js";

/**
 * @typedef {object} Search
 * @property {string} name
 * @property {Choice<unknown>[]} choices
 * @property {unknown} chosen
 * @property {(value: unknown) => void} onChoose
 * @property {string} [note] Explains what choosing a judge does.
 * @property {string} [text]
 */

/** @type {(page: Page) => Choice<string>[]} */
const judgesOf = memo(() => judges().map(({ id, title }) => [id, title]));

/**
 * A button that opens the list of judges. `others` are extra choices at the top of the list.
 * @type {<Value>(page: Page, name: string, others: Choice<Value>[], chosen: Value | string, onChoose: (value: Value | string) => void, note?: string) => Markup}
 */
export function judgeMenu(page, name, others, chosen, onChoose, note) {
  /** @type {Choice<unknown>[]} */
  const known = [...judgesOf(page)];
  const own = typeof chosen === "string" && isOwnProblem(chosen) && judgeById(chosen);
  if (own) known.unshift([chosen, own.title]);
  const choices = [...others, ...known];
  const words = wordsFor(choices, chosen);
  const search = { name, choices, chosen, onChoose, note };
  const open = () => page.act(openDialog, "judges", search, page.state.moment.dialog);
  return html`<button class="menu judge-menu bare" aria-label="${name}: ${words}" aria-haspopup="dialog" @click=${open}
    ><span>${words}</span></button>`;
}

/** @type {(page: Page, name: string, others: Choice<undefined>[]) => Markup} The menu that sets the document's judge. */
export function problemMenu(page, name, others) {
  /** @param {string | undefined} chosen */
  const choose = (chosen) => page.act(chooseJudge, chosen);
  const note = `A judge replaces the rules with its own${caseOf(page.state).pairs ? ", and removes the pairs" : ""}.`;
  return judgeMenu(page, name, others, chosenJudgeOf(page.state.doc), choose, note);
}

/** @param {string} text Drops accents and capitals, so that "komal" finds KöMaL. */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {Dialog<Search>} The list of judges. A judge is listed if its title or ID contains every word that was typed. */
export function judgesDialog(page, { name, choices, chosen, onChoose, note, text = "" }) {
  const words = plain(text).match(/\d+|\p{L}+/gu) ?? [];
  const found = choices.filter(([id = "", title]) =>
    words.every((word) => plain(`${title} ${id}`).includes(word)),
  );
  /** @param {unknown} value */
  function choose(value) {
    page.act(closeDialog);
    if (value !== chosen) onChoose(value);
  }
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function onKey(event) {
    const stops = [...event.currentTarget.querySelectorAll("input, button")];
    const at = stops.indexOf(/** @type {Element} */ (event.target));
    const next = stops[at + Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp")];
    if (event.key === "Enter" && at === 0 && text && found[0]) choose(found[0][0]);
    else if (next !== event.target && next instanceof HTMLElement) next.focus();
    else return;
    event.preventDefault();
  }
  return {
    title: name,
    body: html`<div class="judges" @keydown=${onKey}>
      <input type="search" aria-label="Search the judges" placeholder="Search by site, number or name" autocomplete="off" autofocus
        @input=${(/** @type {FieldEvent} */ { target }) => page.act(setDraft, { text: target.value })}>
      <p class="aside" role="status">${text ? `${found.length || "None"} found.` : note}</p>
      ${found.map(([value, title]) => button(title, () => choose(value), { pressed: value === chosen }))}
    </div>`,
  };
}

/** @type {(text: string, judge: string) => Maze[] | undefined} Throws if the text is not this judge's input. */
function readAsJudge(text, judge) {
  const [reading, another] = readings(text, { judge });
  return another ? undefined : reading.puzzles.map((puzzle) => toMaze(puzzle, judge));
}

/**
 * Sets the judge, or removes it. A pasted text is read again in the judge's format, so it does not
 * matter whether the user pasted first or chose the judge first.
 * @type {(state: State, judge: string | undefined) => State}
 */
export function chooseJudge(state, judge) {
  const chosen = { judge, pausedJudge: undefined };
  const { source, judge: before, mod } = state.doc;
  const drawn = drawnCases(state.doc);
  const cases = floodOf(state) ? drawn.map(withBothEnds) : drawn;
  if (!judge)
    return mayEditRules(state) ? commit(state, { ...chosen, ...setKeysAside(cases) }) : state;
  // If the judge cannot read the text, the boards stay as they were first read.
  const read = source === undefined ? undefined : orNothing(() => readAsJudge(source, judge));
  const judged =
    read ?? cases.map((maze) => underJudge(maze, judge, floodOf(state) ? undefined : before));
  // The modulus of a board too large to store was set automatically, so it does not carry over.
  const { doc } = sceneOf({ cases: judged, mod: caseOf(state).grid ? mod : undefined });
  return changeQuestion(state, {
    ...doc,
    ...setKeysAside(judged),
    ...chosen,
    understood: undefined,
  });
}

/** @type {(page: Page) => Markup} The judge's menu as More rules shows it. */
export const judgeRule = (page) => problemMenu(page, "Judge", [[undefined, "none"]]);
